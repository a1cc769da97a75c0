import type { Random } from "@tablert/core";
import { initialAdapter, withAdapters } from "@tablert/encoder";
import { type EncoderWeights, linearNames } from "@tablert/encoder/files";
import type { Engine } from "@tablert/engine";
import { frozenParts, mergeAdapters } from "@tablert/model/network";
import type { Adapters } from "../recipes.ts";
import type { Tuning } from "./tuning.ts";

/** Trains low-rank adapters on a frozen encoder. */
export function adapterTuning(
  { config, weights }: EncoderWeights,
  { rank, scale, linears, frozenShare }: Adapters,
  { engine, precision, random }: { engine: Engine; precision: "int8" | "fp32"; random: Random },
): Tuning {
  const frozenLayers = Math.floor(config.layers * frozenShare);
  const names = linearNames(config, linears, frozenLayers);
  const kernelOf = (name: string) => weights[`${name}.kernel`];
  return {
    initial: Object.assign({}, ...names.map((name) => initialAdapter(name, kernelOf(name).shape, rank, random))),
    frozenLayers,

    parts(parameters, constant) {
      const { weight, linear } = frozenParts({ config, weights }, precision, constant);
      return { weight, linear: withAdapters(linear, parameters, scale) };
    },

    merge: (parameters) => mergeAdapters(weights, parameters, scale, engine),
  };
}
