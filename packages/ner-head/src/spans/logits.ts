import { type HostTensor, type Random, uniform, zeros } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";

// The span head fills a band of the table: cell (i, j) says, for each type, whether words i to j are an entity of it.
// Cells are independent, so entities may nest and overlap. Cell [n, w] is that of the w + 1 words that end at word n.

/**
 * For D word width, H hidden width and T types: kernels [D, H] for a span's first word, last word and all its words,
 * `lengths` [LENGTH_BUCKETS, H], `typeKernel` [H, T] and `typeBias` [T].
 */
export type SpanWeights<Tensor = tf.Tensor> = Readonly<
  Record<"firstKernel" | "lastKernel" | "insideKernel" | "lengths" | "typeKernel" | "typeBias", Tensor>
>;

export type SpanHeadShape = { readonly width: number; readonly types: number; readonly hiddenWidth?: number };

/** The fewest words of each length embedding. Long spans are rare, so they share one. */
const LENGTH_BUCKETS = [1, 2, 3, 4, 5, 7, 10];

/** Nearly every span is no entity, and training is steadier if it starts by saying so. */
const PRIOR_LOGIT = -5;

export function initialSpanWeights(
  { width, types, hiddenWidth = 256 }: SpanHeadShape,
  random: Random,
): SpanWeights<HostTensor> {
  const kernel = () => uniform([width, hiddenWidth], (3 * width) ** -0.5, random);
  return {
    firstKernel: kernel(),
    lastKernel: kernel(),
    insideKernel: kernel(),
    lengths: zeros([LENGTH_BUCKETS.length, hiddenWidth]),
    typeKernel: uniform([hiddenWidth, types], hiddenWidth ** -0.5, random),
    typeBias: { data: new Float32Array(types).fill(PRIOR_LOGIT), shape: [types] },
  };
}

/**
 * Moves each of `count` rows to the next one's place, and puts the last first. The gradient is the opposite move, which
 * costs far less than the sums of `gather`'s own.
 */
function rowShifter(count: number): (x: tf.Tensor) => tf.Tensor {
  const rows = tf.range(0, count, 1, "int32");
  const [one, last] = [tf.scalar(1, "int32"), tf.max(rows)];
  const isBelow = (limit: tf.Tensor) => tf.cast(tf.less(rows, limit), "int32");
  const previous = tf.add(tf.sub(rows, one), tf.mul(isBelow(one), tf.add(last, one)));
  const next = tf.mul(tf.add(rows, one), isBelow(last));
  return tf.customGrad((x, save) => {
    (save as tf.GradSaveFunc)([next]);
    return { value: tf.gather(x as tf.Tensor, previous), gradFunc: (dy, [saved]) => tf.gather(dy, saved) };
  });
}

/** words [B, N, D] -> logits [B, N, longest, T]. A cell that starts before its sentence means nothing. */
export function spanLogits(weights: SpanWeights, words: tf.Tensor3D, longest: number): tf.Tensor4D {
  return tf.tidy(() => {
    const [B, N, D] = words.shape;
    const project = (kernel: tf.Tensor) => tf.matMul(tf.reshape(words, [B * N, D]), kernel); // [B * N, H]
    const shiftDown = rowShifter(B * N);
    const [last, each] = [project(weights.lastKernel), project(weights.insideKernel)];
    // first + last + first ⊙ last, in one product and one sum
    const gains = tf.add(last, 1);
    const lastWithLength = tf.split(weights.lengths, LENGTH_BUCKETS.length).map((length) => tf.add(last, length));

    // Each round lengthens every span by one word to the left.
    let [first, inside] = [project(weights.firstKernel), each];
    const byLength: tf.Tensor[] = [];
    for (let length = 1; length <= longest; length++) {
      const bucket = LENGTH_BUCKETS.findLastIndex((fewest) => fewest <= length);
      const hidden = tf.relu(tf.add(tf.add(tf.mul(first, gains), inside), lastWithLength[bucket]));
      byLength.push(tf.matMul(hidden, weights.typeKernel)); // [B * N, T]
      [first, inside] = [shiftDown(first), tf.maximum(each, shiftDown(inside))];
    }
    return tf.add(tf.reshape(tf.concat(byLength, 1), [B, N, longest, -1]), weights.typeBias);
  });
}
