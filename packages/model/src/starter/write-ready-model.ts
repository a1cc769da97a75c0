import { UserError } from "@tablert/core";
import { checksumOf, loadEncoder } from "@tablert/encoder/files";
import { createEngine } from "@tablert/engine";
import { relationLabels } from "@tablert/re-head";
import { writeModelFolder } from "../folder/model-folder.ts";
import { int8Weights } from "../network/int8-encoder.ts";
import { mergeAdapters } from "../network/merge-adapters.ts";
import { ownHeads } from "./pick-heads.ts";
import type { Starter } from "./starter-folder.ts";

/** Fills an empty folder with a model: the starter merged into its encoder, with the types that it offers. */
export async function writeReadyModel(folder: string, starter: Starter): Promise<void> {
  const { network, ready } = starter;
  const encoder = await loadEncoder(network.encoder.name);
  if (checksumOf(encoder.weights) !== starter.encoderChecksum) {
    throw new UserError(`the ready model was made for other weights than those that ${encoder.name} now has`);
  }
  const [entityTypes, relationTypes] = [Object.keys(ready.entityTypes), Object.keys(ready.relationTypes)];
  const symmetric = network.labels.symmetric.filter((type) => relationTypes.includes(type));
  const settings = {
    ...network,
    entityTypes,
    relationTypes,
    relationLabels: relationLabels(relationTypes, { symmetric }).map((label) => [...label]),
    argumentTypes: ready.argumentTypes,
    restrictArguments: ready.argumentTypes.length > 0,
    labels: { ...network.labels, symmetric },
  };
  const merged = {
    ...(await mergeAdapters(encoder.weights, starter.weights, starter.adapterScale, await createEngine({}))),
    ...Object.fromEntries(Object.entries(starter.weights).filter(([name]) => name.endsWith(".inputScales"))),
  };
  const training = { starter: starter.name, heldOutF1: { ...ready.entityTypes, ...ready.relationTypes } };
  const weights = { ...merged, ...ownHeads(starter, settings), ...int8Weights(encoder.config, merged) };
  await writeModelFolder(folder, { ...settings, training }, weights, encoder.tokenizerFiles);
}
