import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  type DownloadProgress,
  type FileTensor,
  type HostTensor,
  type TensorData,
  type TokenizerFiles,
  UserError,
} from "@tablert/core";
import {
  currentName,
  listCheckedTensors,
  localFolder,
  readJson,
  readTokenizerFiles,
  TOKENIZER_FILES,
  writeTensors,
} from "@tablert/encoder/files";
import { readyFolder } from "../starter/ready-folder.ts";
import { foreignPart, tokenizerChecksum } from "./model-checks.ts";
import { MODEL_FORMAT_VERSION, type ModelSettings, settingsSchema } from "./settings.ts";

export const SETTINGS_FILE = "tablert.json";
const WEIGHTS_FILE = "weights.safetensors";

export type SavedModel = {
  readonly folder: string;
  readonly settings: ModelSettings;
  readonly tokenizerFiles: TokenizerFiles;
};

/** Reads all but the weights, from a folder or by hub name. Default: the ready model. */
export async function readModelFolder(source?: string, onProgress?: DownloadProgress): Promise<SavedModel> {
  const files = [SETTINGS_FILE, ...Object.values(TOKENIZER_FILES), WEIGHTS_FILE];
  const folder = await localFolder(source ?? (await readyFolder(onProgress)), files, onProgress);
  const settings = await readJson(join(folder, SETTINGS_FILE), settingsSchema);
  return { folder, settings, tokenizerFiles: await readTokenizerFiles(folder) };
}

/** Every weight in fp32, and the encoder's kernels in int8 as well. Refuses files that are damaged or another model's. */
export async function listWeights({
  folder,
  settings,
  tokenizerFiles,
}: SavedModel): Promise<Record<string, FileTensor>> {
  const { tensors: stored, metadata } = await listCheckedTensors(join(folder, WEIGHTS_FILE));
  const tensors = Object.fromEntries(Object.entries(stored).map(([name, tensor]) => [currentName(name), tensor]));
  const foreign = foreignPart(settings, tokenizerFiles, { tensors, checksum: metadata.checksum });
  if (foreign) {
    const files = foreign === "weights" ? WEIGHTS_FILE : Object.values(TOKENIZER_FILES).join(" or ");
    throw new UserError(`in ${folder}, ${files} is not the file that was saved with this ${SETTINGS_FILE}`);
  }
  return tensors as Record<string, FileTensor>;
}

/** Fills an existing, empty folder. */
export async function writeModelFolder(
  folder: string,
  { training, ...network }: Omit<ModelSettings, "formatVersion" | "fingerprint" | "checksums">,
  weights: Readonly<Record<string, HostTensor<TensorData>>>,
  tokenizerFiles: TokenizerFiles,
): Promise<ModelSettings> {
  const hash = createHash("sha256").update(JSON.stringify([network, tokenizerFiles]));
  for (const { data } of Object.values(weights)) hash.update(data);
  const settings = {
    formatVersion: MODEL_FORMAT_VERSION,
    fingerprint: hash.digest("hex"),
    checksums: {
      weights: await writeTensors(join(folder, WEIGHTS_FILE), weights),
      tokenizer: tokenizerChecksum(tokenizerFiles),
    },
    ...network,
    training,
  } as const;
  const write = (file: string, json: string) => writeFile(join(folder, file), `${json}\n`, { flush: true });
  await write(TOKENIZER_FILES.tokenizer, JSON.stringify(tokenizerFiles.tokenizer));
  await write(TOKENIZER_FILES.config, JSON.stringify(tokenizerFiles.config));
  await write(SETTINGS_FILE, JSON.stringify(settings, null, 2));
  return settings;
}
