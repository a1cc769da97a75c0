import "@tensorflow/tfjs";
import * as tf from "@tensorflow/tfjs-core";
import { largestGap } from "@test/numbers.ts";
import { expect, it } from "vitest";
import { gelu, normalize } from "./activations.ts";

const [x, direction] = [1, 2].map((seed) => tf.randomUniform([3, 8], -3, 3, "float32", seed));

function plainNormalize(value) {
  const { mean, variance } = tf.moments(value, 1, true);
  return value.sub(mean).div(variance.add(1e-5).sqrt());
}

it.each([
  ["gelu", gelu, (value) => value.mul(value.div(Math.SQRT2).erf().add(1)).div(2)],
  ["normalize", (value) => normalize(value, 1e-5), plainNormalize],
])("the written-out gradient of %s is the automatic one", (_, ours, plain) => {
  expect(largestGap(ours(x).dataSync(), plain(x).dataSync())).toBeLessThan(1e-5);
  expect(largestGap(tf.grad(ours)(x, direction).dataSync(), tf.grad(plain)(x, direction).dataSync())).toBeLessThan(
    1e-5,
  );
});
