import { existsSync } from "node:fs";
import { join } from "node:path";
import type { HostTensor } from "@tablert/core";
import { checkpointNames, type DownloadProgress, type Encoder, loadEncoder, readTensor } from "@tablert/encoder/files";
import { readModelFolder } from "@tablert/model";
import { listWeights, SETTINGS_FILE } from "@tablert/model/network";

async function encoderOfModel(folder: string): Promise<Encoder> {
  const saved = await readModelFolder(folder);
  const stored = await listWeights(saved);
  const weights: Record<string, HostTensor> = {};
  for (const name of Object.keys(checkpointNames(saved.settings.encoder.config.layers)))
    weights[name] = await readTensor(stored[name]);
  return { ...saved.settings.encoder, weights, tokenizerFiles: saved.tokenizerFiles };
}

/** The encoder that training starts from: a pretrained one, or a trained model's. */
export const startEncoder = (source: string, onDownload?: DownloadProgress): Promise<Encoder> =>
  existsSync(join(source, SETTINGS_FILE)) ? encoderOfModel(source) : loadEncoder(source, onDownload);
