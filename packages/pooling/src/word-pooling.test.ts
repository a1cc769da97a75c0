import "@tensorflow/tfjs";
import { mapValues } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";
import { largestGap } from "@test/numbers.ts";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { wordPoolings } from "./word-pooling.ts";

const sum = (values) => values.reduce((a, b) => a + b);
const definitions = {
  max: (values) => Math.max(...values),
  first: (values) => values[0],
  mean: (values) => sum(values) / values.length,
  "mean-with-start": (values, start) => (start + sum(values)) / (values.length + 1),
};

/** Each sub-word's vector is its id, so `words` gives the vectors too. */
function pool(name, sentences) {
  const sequences = sentences.map((words) => {
    let end = 1;
    const wordPieces = words.map(({ length }) => {
      end += length;
      return { start: end - length, end };
    });
    return { pieces: [words.length, ...words.flat(), 99], wordPieces };
  });
  const pooling = wordPoolings[name](7);
  const inputs = mapValues(pooling.plan(sequences), ({ data, shape }) => tf.tensor(data, shape));
  const vectors = tf.tensor2d(sequences.flatMap(({ pieces }) => pieces.map((value) => [value])));
  return { vectors, run: (given) => pooling.pool(given, inputs) };
}

const word = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1, maxLength: 7 });
const batches = fc.array(fc.array(word, { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 3 });

it.each(Object.keys(wordPoolings))("%s pooling is what its name says, negative values included", async (name) => {
  const property = fc.property(batches, (sentences) => {
    const { vectors, run } = pool(name, sentences);
    const pooled = run(vectors).arraySync();
    sentences.forEach((words, b) => {
      const expected = words.map((values) => definitions[name](values, words.length));
      expect(largestGap(pooled[b].flat().slice(0, words.length), expected)).toBeLessThan(1e-5);
    });
  });
  await fc.assert(property, { seed: 42, numRuns: 40 });
});

it("hands a tied maximum's gradient to one sub-word only", () => {
  const { vectors, run } = pool("max", [[[5, 5, 5], [2]]]);
  const gradient = [...tf.grad(run)(vectors).dataSync()];
  expect([sum(gradient.slice(1, 4)), gradient[4], sum(gradient)]).toEqual([1, 1, 2]);
});
