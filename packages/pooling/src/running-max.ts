import * as tf from "@tensorflow/tfjs-core";

/** The steps that `runningMax` needs for spans of up to `longest` rows. */
export const doublingSteps = (longest: number): number => Math.max(1, Math.ceil(Math.log2(longest)));

/** For `runningMax`, [steps, rows]. `spanStarts[row]` is the first row of the span that holds `row`. */
export function runningMaxPlan(spanStarts: ArrayLike<number>, steps: number): Int32Array {
  const rows = spanStarts.length;
  const plan = new Int32Array(steps * rows);
  for (let row = 0; row < rows; row++) {
    if (row - spanStarts[row] >= 2 ** steps) throw new RangeError(`${steps} steps pool at most ${2 ** steps} rows`);
    for (let step = 0; step < steps; step++) plan[step * rows + row] = Math.max(row - 2 ** step, spanStarts[row]);
  }
  return plan;
}

/**
 * vectors [rows, D] -> for each row, the element-wise maximum from the start of its span up to it.
 * Each step doubles the rows covered. It needs no padding or mask, and a tie hands its gradient to one row only.
 */
export function runningMax(vectors: tf.Tensor2D, plan: tf.Tensor): tf.Tensor2D {
  return tf.tidy(() =>
    tf
      .split(tf.reshape(plan, [plan.shape[0], -1]), plan.shape[0])
      .reduce<tf.Tensor2D>(
        (pooled, earlier) => tf.maximum(pooled, tf.gather(pooled, tf.reshape(earlier, [-1]))),
        vectors,
      ),
  );
}
