import type { HostTensor } from "@tablert/core";

export type Weights = Readonly<Record<string, HostTensor>>;

/** Updated in place. `means` and `squares` are the running moments of each parameter's gradient. */
export type OptimizerState = { readonly parameters: Weights; readonly means: Weights; readonly squares: Weights };

export type Update = {
  /** From 1. */
  readonly step: number;
  readonly clipNorm: number;
  readonly biasCorrection: boolean;
  rateOf(name: string): number;
  decayOf(name: string): number;
};

const [MEAN_MEMORY, SQUARE_MEMORY, EPSILON] = [0.9, 0.999, 1e-6];

function sumOfSquares(data: Float32Array): number {
  // Two sums, so that each addition need not wait for the one before.
  let [even, odd] = [data.length % 2 ? data[data.length - 1] ** 2 : 0, 0];
  for (let i = 1; i < data.length; i += 2) {
    even += data[i - 1] * data[i - 1];
    odd += data[i] * data[i];
  }
  return even + odd;
}

function updateOne(
  [values, gradient, means, squares]: readonly Float32Array[],
  clip: number,
  stepSize: number,
  kept: number,
): void {
  for (let i = 0; i < values.length; i++) {
    const slope = gradient[i] * clip;
    const mean = MEAN_MEMORY * means[i] + (1 - MEAN_MEMORY) * slope;
    const square = SQUARE_MEMORY * squares[i] + (1 - SQUARE_MEMORY) * slope * slope;
    means[i] = mean;
    squares[i] = square;
    values[i] = values[i] * kept - (stepSize * mean) / (Math.sqrt(square) + EPSILON);
  }
}

/** One AdamW step on gradients clipped by their joint norm. Returns that norm; if it is not finite, nothing changes. */
export function adamW({ parameters, means, squares }: OptimizerState, gradients: Weights, update: Update): number {
  const { step, clipNorm, biasCorrection } = update;
  const norm = Math.sqrt(Object.values(gradients).reduce((sum, { data }) => sum + sumOfSquares(data), 0));
  if (!Number.isFinite(norm)) return norm;
  const clip = Math.min(1, clipNorm / norm);
  const correction = biasCorrection ? Math.sqrt(1 - SQUARE_MEMORY ** step) / (1 - MEAN_MEMORY ** step) : 1;
  for (const name of Object.keys(parameters)) {
    const arrays = [parameters, gradients, means, squares].map((weights) => weights[name].data);
    updateOne(arrays, clip, update.rateOf(name) * correction, 1 - update.rateOf(name) * update.decayOf(name));
  }
  return norm;
}
