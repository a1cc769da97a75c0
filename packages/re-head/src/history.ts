import { type HostTensor, type Random, uniform } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";

// History-based filling: cell (i, j) also sees the labels of (i, j - 1), to its left, and (i + 1, j), below it.

/** `historyLabels` [R + 1, E] embeds each label, and last a neighbour on the diagonal. The kernels are [E, R]. */
export type HistoryWeights<Tensor = tf.Tensor> = Readonly<
  Record<"historyLabels" | "leftKernel" | "belowKernel", Tensor>
>;

/** The logits [R] of cell (i, j), for i < j. */
export type Cells = (i: number, j: number) => Float32Array;

export function initialHistoryWeights(
  { labels, labelWidth = 50 }: { labels: number; labelWidth?: number },
  random: Random,
): HistoryWeights<HostTensor> {
  const kernel = () => uniform([labelWidth, labels], (2 * labelWidth) ** -0.5, random);
  return {
    historyLabels: uniform([labels + 1, labelWidth], Math.sqrt(3), random),
    leftKernel: kernel(),
    belowKernel: kernel(),
  };
}

/** What each neighbouring label adds to a cell's logits, [R + 1, R]. */
export const historyTerms = ({ historyLabels, leftKernel, belowKernel }: HistoryWeights) => ({
  leftTerms: tf.matMul(historyLabels, leftKernel),
  belowTerms: tf.matMul(historyLabels, belowKernel),
});

/** The gold neighbours of each cell of `cells` [B, N, N], for `labels` labels. */
export function historyTargets({ data, shape }: HostTensor<Int32Array>, labels: number) {
  const [, N] = shape;
  const neighbours = (offset: number) => ({
    data: data.map((_, cell) => ((cell % N) - (Math.floor(cell / N) % N) > 1 ? data[cell + offset] : labels)),
    shape,
  });
  return { leftCells: neighbours(-1), belowCells: neighbours(N) };
}

/** What the gold neighbours add to the logits, [B, N, N, R]. */
export function historyLogits(weights: HistoryWeights, targets: Readonly<Record<string, tf.Tensor>>): tf.Tensor4D {
  return tf.tidy(() => {
    const { leftTerms, belowTerms } = historyTerms(weights);
    return tf.add(tf.gather(leftTerms, targets.leftCells), tf.gather(belowTerms, targets.belowCells));
  });
}

/** Fills the table of `length` words by rising distance from the diagonal, each cell seeing its predicted neighbours. */
export function fillWithHistory(terms: Readonly<Record<string, HostTensor>>, length: number, cells: Cells): Cells {
  const { leftTerms, belowTerms } = terms;
  const [, R] = leftTerms.shape;
  const chosen = new Int32Array(length * length).fill(R);
  function withHistory(i: number, j: number): Float32Array {
    const [left, below] = [chosen[i * length + j - 1], chosen[(i + 1) * length + j]];
    return cells(i, j).map(
      (logit, label) => logit + leftTerms.data[left * R + label] + belowTerms.data[below * R + label],
    );
  }
  for (let distance = 1; distance < length; distance++) {
    for (let i = 0; i + distance < length; i++) {
      const logits = withHistory(i, i + distance);
      chosen[i * length + i + distance] = logits.indexOf(Math.max(...logits));
    }
  }
  return withHistory;
}
