import type { Tensors } from "@tablert/engine";
import { runningMax } from "@tablert/pooling";
import * as tf from "@tensorflow/tfjs-core";

type Sources = {
  /** [B, N, D] */
  readonly words: tf.Tensor3D;
  /** [T, L] */
  readonly labels: tf.Tensor;
  /** [B, N, T] */
  readonly tagLogits: tf.Tensor3D;
  readonly inputs: Tensors;
};

/** [rows, T] -> 1 at each row's highest, with no gradient. */
const likeliest = tf.customGrad((logits) => ({
  value: tf.cast(tf.greaterEqual(logits as tf.Tensor, tf.max(logits as tf.Tensor, -1, true)), "float32"),
  gradFunc: (dy) => tf.mul(dy, 0),
}));

/** What the relation head reads in training, [B, N, D + L]. */
export const relationInputs = {
  /** Each word, and the embedding of the tag that the entity head gives it. */
  words({ words, labels, tagLogits }: Sources): tf.Tensor3D {
    const [B, N, T] = tagLogits.shape;
    const embedded = tf.matMul(likeliest(tf.reshape(tagLogits, [B * N, T])), labels);
    return tf.concat([words, tf.reshape<tf.Rank.R3>(embedded, [B, N, -1])], 2);
  },

  /** As in prediction: words and tag embeddings, pooled over each gold span. */
  spans({ words, labels, inputs }: Sources): tf.Tensor3D {
    const tagged = tf.concat([words, tf.gather(labels, inputs.tags)], 2);
    const pooled = runningMax(tf.reshape(tagged, [-1, tagged.shape[2] as number]), inputs.spanPlan);
    return tf.gather(pooled, inputs.spanEnds) as tf.Tensor as tf.Tensor3D;
  },
};
