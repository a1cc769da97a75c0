import { type Feeds, mapValues, prefixed, type Signature, type Weights } from "@tablert/core";
import type { EncoderWeights } from "@tablert/encoder/files";
import type { Constant, Tensors } from "@tablert/engine";
import {
  CASE_EMBEDDINGS,
  type Distribution,
  frozenParts,
  type NetworkSettings,
  wordEncoder,
} from "@tablert/model/network";
import * as tf from "@tensorflow/tfjs-core";
import type { Example } from "../data/examples.ts";
import { network, type Outputs } from "../network.ts";
import type { Modules } from "../step/modules.ts";

/** The encoder that the student was pruned from. `heads` are there if they mean the same as the student's. */
export type Teacher = {
  readonly encoder: EncoderWeights;
  readonly heads?: Weights;
  readonly precision: "int8" | "fp32";
};

/** Of the squared distance between two word vectors, beside the cross-entropies. */
const VECTOR_WEIGHT = 0.1;

/** Logits are divided by these, so that the teacher's second thoughts count. Relation logits are by far the larger. */
const TEMPERATURE = { entities: 2, relations: 4 };

const rows = (x: tf.Tensor) => tf.reshape(x, [-1, x.shape[x.rank - 1]]);

const weightedSum = (losses: tf.Tensor, weights: tf.Tensor) =>
  tf.dot(tf.reshape(losses, [-1]), tf.reshape(weights, [-1])) as tf.Scalar;

/** The squared distance between the student's word vectors and the teacher's, [B, N, D], over the words that count. */
export function vectorLoss(student: tf.Tensor3D, teacher: tf.Tensor3D, wordWeights: tf.Tensor): tf.Scalar {
  const squares = rows(tf.square(tf.sub(student, teacher)));
  return weightedSum(tf.dot(squares, tf.tensor1d(Array(student.shape[2]).fill(VECTOR_WEIGHT))), wordWeights);
}

/** The cross-entropy of the student's probabilities against the teacher's. */
export function softTargetLoss(
  activation: "softmax" | "sigmoid",
  student: Distribution,
  teacherLogits: tf.Tensor,
  temperature: number,
): tf.Scalar {
  const [own, target] = [student.logits, teacherLogits].map((logits) => tf.div(rows(logits), temperature));
  const losses =
    activation === "softmax"
      ? tf.losses.softmaxCrossEntropy(tf.softmax(target), own, undefined, 0, tf.Reduction.NONE)
      : tf.losses.sigmoidCrossEntropy(tf.sigmoid(target), own, undefined, 0, tf.Reduction.NONE);
  return weightedSum(tf.mul(losses, temperature ** 2), student.weights);
}

/** What a teacher adds to a student's objective: it reads the same batch, without dropout. */
export function distillationTerm({ encoder, heads, precision }: Teacher, settings: NetworkSettings, modules: Modules) {
  // The teacher's encoder has inputs of its own, since they depend on the number of attention heads.
  const architecture = { ...settings.architecture, casing: CASE_EMBEDDINGS in encoder.weights };
  const teacherEncoder = wordEncoder(
    { architecture, encoder: { ...settings.encoder, config: encoder.config } },
    modules.mostPieces,
  );
  const signature: Signature = {
    ...prefixed("teacher/", teacherEncoder.signature),
    wordWeights: { dtype: "float32", shape: ["batch", "words"] },
  };

  function feeds(batch: readonly Example[], N: number): Feeds {
    const data = new Float32Array(batch.length * N).map((_, at) => Number(at % N < batch[Math.floor(at / N)].length));
    return { ...prefixed("teacher/", teacherEncoder.feeds(batch)), wordWeights: { data, shape: [batch.length, N] } };
  }

  function loss(student: Outputs, given: Tensors, constant: Constant): tf.Scalar {
    const inputs = { ...given, ...mapValues(teacherEncoder.signature, (_, name) => given[`teacher/${name}`]) };
    const parts = frozenParts(encoder, precision, constant);
    if (!heads) return vectorLoss(student.words, teacherEncoder.vectors(parts, inputs).words, given.wordWeights);
    const weights = { encoder: parts, heads: mapValues(heads, constant) };
    const teacher = network({ ...modules, wordEncoder: teacherEncoder }, weights, inputs);
    let sum = vectorLoss(student.words, teacher.words, given.wordWeights);
    for (const [name, head] of [
      ["entities", modules.entityHead],
      ["relations", modules.relationHead],
    ] as const) {
      const [own, target] = [student[name], teacher[name]];
      if (head && own && target)
        sum = tf.add(sum, softTargetLoss(head.activation, own, target.logits, TEMPERATURE[name]));
    }
    return sum;
  }

  return { signature, feeds, loss };
}
