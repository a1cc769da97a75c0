import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type HostTensor, mapValues, type Weights } from "@tablert/core";
import { listCheckedTensors, readJson, readTensor, toBfloat16, writeTensors } from "@tablert/encoder/files";
import { z } from "zod";
import { settingsSchema } from "../folder/settings.ts";

const [SETTINGS_FILE, WEIGHTS_FILE] = ["starter.json", "weights.safetensors"];

/** Each type with its F1 on held-out sentences. */
const scoredTypes = z.record(z.string(), z.number());

const starterSchema = z.object({
  formatVersion: z.literal(1),
  name: z.string(),
  /** The adapters mean nothing on other weights than those with this checksum. */
  encoderChecksum: z.string(),
  adapterScale: z.number(),
  /** The network that was pre-trained, with all its types. */
  network: settingsSchema.omit({ formatVersion: true, fingerprint: true, checksums: true, training: true }),
  /** What the ready model offers of it. */
  ready: z.object({
    entityTypes: scoredTypes,
    relationTypes: scoredTypes,
    argumentTypes: settingsSchema.shape.argumentTypes,
  }),
});

export type StarterSettings = z.infer<typeof starterSchema>;

/** `weights` holds the adapters, the heads, and the scales of the encoder's int8 inputs. */
export type Starter = StarterSettings & { readonly weights: Weights };

export const readStarterSettings = (folder: string): Promise<StarterSettings> =>
  readJson(join(folder, SETTINGS_FILE), starterSchema);

/** Tells one starter's weights from another's, without reading them. */
export const starterChecksum = async (folder: string): Promise<string> =>
  (await listCheckedTensors(join(folder, WEIGHTS_FILE))).metadata.checksum;

export async function readStarter(folder: string): Promise<Starter> {
  const settings = await readStarterSettings(folder);
  const weights: Record<string, HostTensor> = {};
  const { tensors } = await listCheckedTensors(join(folder, WEIGHTS_FILE));
  for (const [name, tensor] of Object.entries(tensors)) weights[name] = await readTensor(tensor);
  return { ...settings, weights };
}

export async function writeStarter(folder: string, { weights, ...settings }: Starter): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeTensors(join(folder, WEIGHTS_FILE), mapValues(weights, toBfloat16));
  await writeFile(join(folder, SETTINGS_FILE), `${JSON.stringify(settings)}\n`);
}
