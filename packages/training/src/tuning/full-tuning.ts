import type { Weights } from "@tablert/core";
import { mapValues } from "@tablert/core";
import { denseLinear } from "@tablert/encoder";
import type { Tuning } from "./tuning.ts";

/** Trains every weight of the encoder, in place. */
export const fullTuning = (weights: Weights): Tuning => ({
  initial: weights,
  frozenLayers: 0,
  parts(parameters) {
    const weight = (name: string) => parameters[name];
    return { weight, linear: denseLinear(weight) };
  },
  merge: async (parameters) => mapValues(weights, (_, name) => parameters[name]),
});
