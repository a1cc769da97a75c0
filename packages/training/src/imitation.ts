import type { Tensors } from "@tablert/engine";
import * as tf from "@tensorflow/tfjs-core";

/** Of the squared distance between two word vectors, beside the cross-entropies. */
const IMITATION_WEIGHT = 0.03;

/** Draws a shortened encoder's word vectors, [B, N, D], toward those of the whole encoder. */
export function imitationLoss(words: tf.Tensor3D, taught: tf.Tensor3D, { tagWeights }: Tensors): tf.Scalar {
  const squares = tf.reshape(tf.square(tf.sub(words, taught)), [-1, words.shape[2]]);
  const distances = tf.dot(squares, tf.tensor1d(Array(words.shape[2]).fill(IMITATION_WEIGHT)));
  return tf.dot(distances, tf.reshape(tagWeights, [-1])) as tf.Scalar;
}
