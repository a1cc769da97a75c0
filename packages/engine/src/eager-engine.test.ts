import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as tf from "@tensorflow/tfjs";
import { scratchFolder } from "@test/paths.ts";
import { expect, it } from "vitest";
import { eagerEngine } from "./eager-engine.ts";
import { compileGradients } from "./gradients.ts";

const signature = { x: { dtype: "float32", shape: ["rows"] } };
const vector = (...values) => ({ data: Float32Array.from(values), shape: [values.length] });

it("reads a constant from its file once, and keeps it when it is an output", async () => {
  const file = join(scratchFolder(), "weights");
  writeFileSync(file, Float32Array.of(9, 2));
  const stored = { file, offset: 4, dtype: "float32", shape: [1] };
  const scale = await eagerEngine().compile(signature, ({ x }, constant) => ({
    scaled: tf.mul(x, constant(stored)),
    factor: constant(stored),
  }));
  expect(await scale.run({ x: vector(1, 2) })).toEqual({ scaled: vector(2, 4), factor: vector(2) });
  writeFileSync(file, "");
  expect(await scale.run({ x: vector(5) })).toEqual({ scaled: vector(10), factor: vector(2) });
  await scale.dispose();
});

it("gives gradients and leaves no tensor behind", async () => {
  const [before, frozen] = [tf.memory().numTensors, vector(3)];
  const step = await compileGradients(eagerEngine(), { weight: [1] }, signature, ({ weight }, { x }, constant) =>
    tf.sum(tf.mul(tf.mul(x, weight), constant(frozen))),
  );
  const result = await step.run({ weight: vector(2) }, { x: vector(1, 4) });
  expect(result).toEqual({ loss: 30, gradients: { weight: vector(15) } });
  await step.dispose();
  expect(tf.memory().numTensors).toBe(before);
});
