import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { UserError } from "@tablert/core";

export type PinnedFile = { readonly url: string; readonly sha256: string };

const TIMEOUT_MS = 120_000;

export const sha256Of = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

export const cacheFolder = (): string => join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "tablert");

async function fetchBytes(url: string): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new UserError(`could not download ${url} (${message}); put the file in a folder and give --data-dir`);
  }
}

/** Makes `file` hold the pinned bytes, downloading them unless it does already. It never holds a part of them. */
export async function download({ url, sha256 }: PinnedFile, file: string): Promise<void> {
  const cached = await readFile(file).catch(() => undefined);
  if (cached && sha256Of(cached) === sha256) return;
  const bytes = await fetchBytes(url);
  if (sha256Of(bytes) !== sha256) {
    throw new UserError(`${url} is not the expected file: its SHA-256 is ${sha256Of(bytes)}, not ${sha256}`);
  }
  await mkdir(dirname(file), { recursive: true });
  const partial = `${file}.${randomUUID()}.partial`;
  await writeFile(partial, bytes);
  await rename(partial, file);
}
