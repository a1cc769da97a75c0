import { createRequire } from "node:module";
import { mapValues, seededRandom, uniform } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";
import { largestGap } from "@test/numbers.ts";
import onnxProto from "onnx-proto";
import { expect, it } from "vitest";
import { createEngine } from "./create-engine.ts";
import { trace } from "./trace.ts";

const shapes = { x: [3, 4], row: [1, 4], w: [4, 5], v: [4, 5], bias: [5], other: [3, 5] };
const random = seededRandom(1);
const [signature, feeds] = [
  mapValues(shapes, (shape) => ({ dtype: "float32", shape })),
  mapValues(shapes, (shape) => uniform(shape, 1, random)),
];
const engine = await createEngine({ threads: 1 });

it.each([
  ["a bias", ({ x, w, bias }) => ({ y: tf.add(bias, tf.matMul(x, w)) }), "Gemm"],
  ["a factor", ({ x, w }) => ({ y: tf.mul(tf.matMul(x, w), 2.5) }), "Gemm"],
  [
    "two products and a bias",
    ({ x, w, v, bias }) => ({ y: tf.add(tf.add(tf.matMul(x, w), tf.matMul(x, v)), bias) }),
    "Gemm Gemm",
  ],
  ["no factor after a sum", ({ x, w, bias }) => ({ y: tf.mul(tf.add(tf.matMul(x, w), bias), 2) }), "Gemm Mul"],
  ["no second factor", ({ x, w }) => ({ y: tf.mul(tf.mul(tf.matMul(x, w), 2), 3) }), "Gemm Mul"],
  ["no second bias", ({ x, w, bias, other }) => ({ y: tf.add(tf.add(tf.matMul(x, w), bias), other) }), "Gemm Add"],
  [
    "no sum that is larger than the product",
    ({ row, w, other }) => ({ y: tf.add(tf.matMul(row, w), other) }),
    "Gemm Add",
  ],
  [
    "nothing into a product that is read twice",
    ({ x, w, bias }) => ({ y: tf.add(tf.matMul(x, w), bias), z: tf.matMul(x, w) }),
    "Gemm Add",
  ],
])("folds %s", async (_, compute, operators) => {
  const expected = await (await engine.compile(signature, compute)).run(feeds);
  const { bytes } = trace(signature, compute, { fuse: true });
  const names = onnxProto.onnx.ModelProto.decode(bytes).graph.node.map(({ opType }) => opType);
  expect(names.filter((name) => name !== "Identity").join(" ")).toBe(operators);

  const { InferenceSession, Tensor } = createRequire(import.meta.url)("onnxruntime-node");
  const session = await InferenceSession.create(bytes);
  const actual = await session.run(mapValues(feeds, ({ data, shape }) => new Tensor(data, shape)));
  for (const [name, { data }] of Object.entries(expected))
    expect(largestGap(actual[name].data, data)).toBeLessThan(1e-5);
});
