import "@tensorflow/tfjs";
import { mapValues, seededRandom, uniform } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { decodeSpans, overlapOf } from "./decode.ts";
import { initialSpanWeights, spanLogits } from "./logits.ts";
import { spanTargets } from "./targets.ts";

const TYPES = ["A", "B", "C"];

const keysOf = (entities) => [...new Set(entities.map(({ type, span }) => `${type} ${span.start} ${span.end}`))].sort();

const sentences = fc.integer({ min: 1, max: 12 }).chain((length) => {
  const word = fc.nat(length - 1);
  const span = fc.tuple(word, word).map((ends) => ({ start: Math.min(...ends), end: Math.max(...ends) + 1 }));
  return fc.record({
    length: fc.constant(length),
    entities: fc.array(fc.record({ type: fc.constantFrom(...TYPES), span })),
  });
});

it("recovers any set of spans from its targets, in any batch, smoothed or not", async () => {
  const roundTrip = fc.property(
    fc.array(sentences, { minLength: 1, maxLength: 3 }),
    fc.constantFrom(0, 0.1),
    (batch, smoothing) => {
      const { data, shape } = spanTargets(TYPES, batch, 12, smoothing).spanAnswers;
      const logits = data.map((answer) => Math.log(answer / (1 - answer)));
      for (const [b, { length, entities }] of batch.entries()) {
        const own = logits.subarray(b * shape[1] * 12 * 3).subarray(0, length * 12 * 3);
        expect(keysOf(decodeSpans(TYPES, own, 12))).toEqual(keysOf(entities));
      }
    },
  );
  await fc.assert(roundTrip, { seed: 42 });
});

it("counts each span of a sentence up to the longest once, except the unknown", () => {
  const batch = [
    { length: 5, entities: [{ type: "A", span: { start: 0, end: 4 } }], unknown: [{ start: 3, end: 5 }] },
    { length: 1, entities: [] },
  ];
  const { spanAnswers, spanWeights } = mapValues(spanTargets(["A"], batch, 3), ({ data }) =>
    data.reduce((a, b) => a + b),
  );
  expect([spanAnswers, spanWeights]).toEqual([0, 5 + 4 + 3 - 1 + 1]);
});

it("keeps only the overlaps that it is told of, and only adds entities as the threshold falls", () => {
  const { data: logits } = uniform([9, 4, 3], 4, seededRandom(3));
  for (const overlaps of [[], ["nested"], ["crossing", "identical"]]) {
    const [few, many] = [0.9, 0.3].map((threshold) => decodeSpans(TYPES, logits, 4, { threshold, overlaps }));
    const found = many.flatMap((a, i) => many.slice(i + 1).flatMap((b) => overlapOf(a.span, b.span) ?? []));
    expect(new Set(found)).toEqual(new Set(overlaps));
    expect(many.filter(({ probability }) => probability >= 0.9)).toEqual(few);
  }
});

it("scores a span from its own words alone", () => {
  const random = seededRandom(1);
  const weights = mapValues(initialSpanWeights({ width: 4, types: 1 }, random), ({ data, shape }) =>
    tf.tensor(data, shape),
  );
  const { data, shape } = uniform([2, 6, 4], 1, random);
  const cell = (words) => tf.sum(tf.slice(spanLogits(weights, words, 4), [1, 4, 2, 0], [1, 1, 1, 1]));
  const moves = tf.cast(tf.greater(tf.sum(tf.abs(tf.grad(cell)(tf.tensor(data, shape))), 2), 0), "int32");
  expect(moves.arraySync()).toEqual([
    [0, 0, 0, 0, 0, 0],
    [0, 0, 1, 1, 1, 0],
  ]);
});

it("asks nothing about the types that were not looked for", () => {
  const entities = ["A", "B", "unlisted"].map((type) => ({ type, span: { start: 0, end: 1 } }));
  const targets = spanTargets(TYPES, [{ length: 1, entities, labelledEntityTypes: ["A", "C"] }], 1);
  expect(mapValues(targets, ({ data }) => [...data])).toEqual({ spanAnswers: [1, 0, 0], spanWeights: [1, 0, 1] });
});
