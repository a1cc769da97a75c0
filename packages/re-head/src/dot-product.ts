import { type HostTensor, type Random, uniform } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";

/** Kernels [D, R, A] and biases [R, A], for D word width, R relation labels and A width per label. */
export type RelationWeights<Tensor = tf.Tensor> = Readonly<
  Record<"queryKernel" | "queryBias" | "keyKernel" | "keyBias", Tensor>
>;

export type RelationHeadShape = { readonly width: number; readonly labels: number; readonly attentionWidth?: number };

export function initialRelationWeights(
  { width, labels, attentionWidth = 20 }: RelationHeadShape,
  random: Random,
): RelationWeights<HostTensor> {
  const draw = (...leading: number[]) => uniform([...leading, labels, attentionWidth], width ** -0.5, random);
  return { queryKernel: draw(width), queryBias: draw(), keyKernel: draw(width), keyBias: draw() };
}

/** words [B, N, D] -> [B, R, N, A] */
function project(words: tf.Tensor3D, kernel: tf.Tensor, bias: tf.Tensor): tf.Tensor4D {
  const [[B, N], [D, R, A]] = [words.shape, (kernel as tf.Tensor3D).shape];
  // Both sides are 2-D because the gradient of matMul does not broadcast.
  const flat = tf.matMul(tf.reshape(words, [B * N, D]), tf.reshape(kernel, [D, R * A]));
  return tf.transpose(tf.add<tf.Tensor4D>(tf.reshape(flat, [B, N, R, A]), bias), [0, 2, 1, 3]);
}

/** words [B, N, D] -> logits [B, N, N, R]. Only cells above the diagonal mean anything. */
export function relationLogits(weights: RelationWeights, words: tf.Tensor3D): tf.Tensor4D {
  return tf.tidy(() => {
    const queries = project(words, weights.queryKernel, weights.queryBias);
    const keys = project(words, weights.keyKernel, weights.keyBias);
    return tf.transpose(tf.matMul<tf.Tensor4D>(queries, keys, false, true), [0, 2, 3, 1]); // from [B, R, N, N]
  });
}
