import { existsSync } from "node:fs";
import { join } from "node:path";
import { type HostTensor, UserError } from "@tablert/core";
import { checkpointNames, type DownloadProgress, type Encoder, loadEncoder, readTensor } from "@tablert/encoder/files";
import { readModelFolder } from "@tablert/model";
import { listWeights, SETTINGS_FILE } from "@tablert/model/network";
import type { Recipe } from "./recipes.ts";

async function encoderOfModel(folder: string): Promise<Encoder> {
  const saved = await readModelFolder(folder);
  const stored = await listWeights(saved);
  const weights: Record<string, HostTensor> = {};
  for (const name of Object.keys(checkpointNames(saved.settings.encoder.config.layers)))
    weights[name] = await readTensor(stored[name]);
  return { ...saved.settings.encoder, weights, tokenizerFiles: saved.tokenizerFiles };
}

/** The encoder that training starts from: a pretrained one, or a trained model's, cut to its first `layers`. */
export async function startEncoder(
  { encoder: source, layers }: Recipe,
  onDownload?: DownloadProgress,
): Promise<Encoder> {
  const encoder = existsSync(join(source, SETTINGS_FILE))
    ? await encoderOfModel(source)
    : await loadEncoder(source, onDownload);
  if (layers === "all") return encoder;
  if (layers > encoder.config.layers)
    throw new UserError(`${source} has ${encoder.config.layers} layers, so ${layers} can't be kept`);
  const weights = Object.fromEntries(Object.keys(checkpointNames(layers)).map((name) => [name, encoder.weights[name]]));
  return { ...encoder, config: { ...encoder.config, layers }, weights };
}
