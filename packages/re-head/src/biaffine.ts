import { type HostTensor, type Random, uniform, zeros } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";
import type { RelationHeadShape } from "./dot-product.ts";

/**
 * For H hidden width: a layer [D, H] and bias [H] for each side of a cell, `bilinear` [H, R, H],
 * the linear terms `leftTerm` [H, R] and `rightTerm` [R, H], and `bias` [R].
 */
export type BiaffineWeights<Tensor = tf.Tensor> = Readonly<
  Record<
    "leftKernel" | "leftBias" | "rightKernel" | "rightBias" | "bilinear" | "leftTerm" | "rightTerm" | "bias",
    Tensor
  >
>;

export function initialBiaffineWeights(
  { width, labels, hiddenWidth = 100 }: RelationHeadShape & { hiddenWidth?: number },
  random: Random,
): BiaffineWeights<HostTensor> {
  const [H, R] = [hiddenWidth, labels];
  return {
    leftKernel: uniform([width, H], width ** -0.5, random),
    leftBias: zeros([H]),
    rightKernel: uniform([width, H], width ** -0.5, random),
    rightBias: zeros([H]),
    bilinear: uniform([H, R, H], 1 / H, random),
    leftTerm: uniform([H, R], H ** -0.5, random),
    rightTerm: uniform([R, H], H ** -0.5, random),
    bias: zeros([R]),
  };
}

/** words [B, N, D] -> logits [B, N, N, R]: a deep biaffine scorer, in place of `relationLogits`. */
export function biaffineLogits(weights: BiaffineWeights, words: tf.Tensor3D): tf.Tensor4D {
  return tf.tidy(() => {
    const [[B, N, D], [H, R]] = [words.shape, (weights.bilinear as tf.Tensor3D).shape];
    const hidden = (kernel: tf.Tensor, bias: tf.Tensor) =>
      tf.relu(tf.add(tf.matMul(tf.reshape(words, [B * N, D]), kernel), bias));
    const [left, right] = [
      hidden(weights.leftKernel, weights.leftBias),
      hidden(weights.rightKernel, weights.rightBias),
    ];
    const queries = tf.add(
      tf.matMul(left, tf.reshape(weights.bilinear, [H, R * H])),
      tf.reshape(weights.rightTerm, [R * H]),
    );
    const paired = tf.matMul(tf.reshape(queries, [B, N * R, H]), tf.reshape(right, [B, N, H]), false, true);
    const leftOnly = tf.reshape(tf.add(tf.matMul(left, weights.leftTerm), weights.bias), [B, N, 1, R]);
    return tf.add(tf.transpose(tf.reshape(paired, [B, N, R, N]), [0, 1, 3, 2]), leftOnly);
  });
}
