import type { Weights } from "@tablert/core";
import { CONSTANTS } from "./adamw-kernels.ts";
import { startThreads } from "./adamw-threads.ts";

/** A step changes the tensors, and may give them new `data`. `means` and `squares` are the running moments of the gradients. */
export type OptimizerState = { readonly parameters: Weights; readonly means: Weights; readonly squares: Weights };

export type Update = {
  /** From 1. */
  readonly step: number;
  readonly clipNorm: number;
  readonly biasCorrection: boolean;
  rateOf(name: string): number;
  decayOf(name: string): number;
};

/** Fewer are updated sooner than they are handed to another thread. */
const WEIGHTS_PER_THREAD = 10_000_000;

export function usefulThreads(parameters: Weights, available: number): number {
  const size = Object.values(parameters).reduce((sum, { data }) => sum + data.length, 0);
  return Math.min(available, Math.ceil(size / WEIGHTS_PER_THREAD));
}

/** A step keeps `kept` of a weight, and moves it by `stepSize` times its normalised slope. */
export function factorsOf(name: string, { step, biasCorrection, rateOf, decayOf }: Update) {
  const correction = biasCorrection
    ? Math.sqrt(1 - CONSTANTS.squareMemory ** step) / (1 - CONSTANTS.meanMemory ** step)
    : 1;
  return { stepSize: rateOf(name) * correction, kept: 1 - rateOf(name) * decayOf(name) };
}

export function createAdamW(threadCount: number) {
  const threads = startThreads(threadCount);

  /** One step, which uses up the gradients. Returns their norm before clipping; if it is not finite, nothing changes. */
  async function update(
    { parameters, means, squares }: OptimizerState,
    gradients: Weights,
    settings: Update,
  ): Promise<number> {
    const unsummed = Object.entries(gradients).map(([name, { data }]) => ({ name, arrays: [data], sum: 0 }));
    const summed = Object.fromEntries((await threads.run("sumSquares", unsummed)).map((task) => [task.name, task]));
    // In a fixed order, so that the number of threads does not change the rounding.
    const norm = Math.sqrt(unsummed.reduce((sum, { name }) => sum + summed[name].sum, 0));
    if (!Number.isFinite(norm)) return norm;
    const tasks = Object.keys(parameters).map((name) => ({
      ...CONSTANTS,
      name,
      arrays: [...[parameters, means, squares].map((weights) => weights[name].data), ...summed[name].arrays],
      clip: Math.min(1, settings.clipNorm / norm),
      ...factorsOf(name, settings),
    }));
    for (const { name, arrays } of await threads.run("updateOne", tasks)) {
      for (const [i, weights] of [parameters, means, squares].entries())
        Object.assign(weights[name], { data: arrays[i] });
    }
    return norm;
  }

  return { update, close: threads.close };
}
