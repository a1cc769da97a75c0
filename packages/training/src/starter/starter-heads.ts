import type { Weights } from "@tablert/core";
import type { Engine } from "@tablert/engine";
import {
  createReader,
  headsInCommon,
  int8Weights,
  type NetworkSettings,
  pickHeads,
  type Starter,
} from "@tablert/model/network";
import type { Example } from "../data/examples.ts";
import { matchTypes, probingSettings } from "./match-types.ts";

/** Enough to match all but the rarest types. */
const MOST_EXAMPLES = 200;

/** From this agreement with its entity labels, the starter knows data of the kind. */
const FAMILIAR = 0.4;

type Setup = {
  /** The encoder's weights, with the starter merged in. */
  readonly weights: Weights;
  readonly engine: Engine;
  readonly precision: "int8" | "fp32";
};

/** A model's first heads, taken from the starter's where they are of its kind, and the matches that chose their rows. */
export async function starterHeads(
  starter: Starter,
  { settings, examples, fresh }: { settings: NetworkSettings; examples: readonly Example[]; fresh: Weights },
  setup: Setup,
) {
  const [probing, common] = [probingSettings(starter), headsInCommon(starter, settings)];
  if (!common.entities && !common.relations) return { heads: fresh };
  const merged = { ...starter.weights, ...setup.weights };
  const weights = { ...merged, ...int8Weights(probing.encoder.config, merged) };
  const matches = await matchTypes(examples.slice(0, MOST_EXAMPLES), (withRelations) =>
    createReader({ ...probing, ...(!withRelations && { relationTypes: [] }) }, weights, setup.engine, setup.precision),
  );
  return {
    heads: pickHeads(starter, settings, matches, fresh),
    matches,
    isFamiliar: common.entities && matches.agreement >= FAMILIAR,
  };
}
