import "@tensorflow/tfjs";
import { seededRandom, uniform } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";
import { largestGap } from "@test/numbers.ts";
import { expect, it } from "vitest";
import { createEngine } from "./create-engine.ts";
import { trace } from "./trace.ts";

const signature = { x: { dtype: "float32", shape: ["batch", "length", 4] } };

function compute({ x }) {
  const [B, L] = x.shape;
  const halves = tf.split(tf.tanh(tf.reshape(x, [B * L, 4])), 2, 1);
  const swapped = tf.reshape(tf.concat(halves.reverse(), 1), [B, L, 4]);
  return { y: tf.softmax(tf.matMul(swapped, x, false, true)), total: tf.sum(x, [1, 2]) };
}

it("runs one compiled function at any named sizes, 1 included", async () => {
  const compiled = await (await createEngine({ threads: 1 })).compile(signature, compute);
  for (const shape of [
    [1, 1, 4],
    [3, 1, 4],
    [1, 4, 4],
    [2, 7, 4],
  ]) {
    const x = uniform(shape, 1, seededRandom(1));
    const [ours, expected] = [await compiled.run({ x }), compute({ x: tf.tensor(x.data, shape) })];
    for (const name of ["y", "total"]) {
      expect(ours[name].shape).toEqual(expected[name].shape);
      expect(largestGap(ours[name].data, expected[name].dataSync())).toBeLessThan(1e-5);
    }
  }
});

it("refuses what would bake a traced size into the graph, and leaves the caller's backend in place", async () => {
  await tf.setBackend("cpu");
  expect(() => trace(signature, ({ x }) => ({ y: tf.concat([x, x], 1) }))).toThrow(/varying size/);
  expect(() => trace(signature, ({ x }) => ({ y: tf.ones([x.shape[0]]) }))).toThrow(/varying size/);
  expect(tf.add(1, 2).dataSync()[0]).toBe(3);
});
