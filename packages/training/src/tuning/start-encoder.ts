import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { HostTensor, Weights } from "@tablert/core";
import { checkpointNames, type DownloadProgress, type Encoder, loadEncoder, readTensor } from "@tablert/encoder/files";
import { type ModelSettings, readModelFolder } from "@tablert/model";
import { isHeadWeight, listWeights, type NetworkSettings, SETTINGS_FILE, type Starter } from "@tablert/model/network";
import type { Recipe } from "../recipes.ts";
import { findStarter } from "../starter/find-starter.ts";

/** `trained` is there if the encoder is that of a model. A `starter` is not yet merged into its weights. */
export type StartingEncoder = Encoder & {
  readonly trained?: { folder: string; settings: ModelSettings; heads: Weights };
  readonly starter?: Starter;
};

async function encoderOfModel(folder: string): Promise<StartingEncoder> {
  const saved = await readModelFolder(folder);
  const { settings, tokenizerFiles } = saved;
  const stored = await listWeights(saved);
  async function read(names: readonly string[]) {
    const weights: Record<string, HostTensor> = {};
    for (const name of names) weights[name] = await readTensor(stored[name]);
    return weights;
  }
  const weights = await read(Object.keys(checkpointNames(settings.encoder.config)));
  const heads = await read(Object.keys(stored).filter(isHeadWeight));
  return { ...settings.encoder, weights, tokenizerFiles, trained: { folder, settings, heads } };
}

/** The trained model's heads, if they mean the same in a model with these settings. */
export function fittingHeads({ trained }: StartingEncoder, settings: NetworkSettings): Weights | undefined {
  const meaning = ({ architecture, entityTypes, relationLabels }: NetworkSettings) => [
    architecture,
    entityTypes,
    relationLabels,
  ];
  return trained && isDeepStrictEqual(meaning(trained.settings), meaning(settings)) ? trained.heads : undefined;
}

/** The encoder that training starts from: a pretrained one, or a trained model's. */
export async function startEncoder(
  { encoder: source, starter, casing = false }: Pick<Recipe, "encoder" | "starter"> & { casing?: boolean },
  onDownload?: DownloadProgress,
): Promise<StartingEncoder> {
  if (existsSync(join(source, SETTINGS_FILE))) return encoderOfModel(source);
  const encoder = await loadEncoder(source, onDownload);
  return { ...encoder, starter: await findStarter(starter, encoder, casing) };
}
