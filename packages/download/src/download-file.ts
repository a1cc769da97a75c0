import { createHash } from "node:crypto";
import { createReadStream, existsSync, statSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { lockOutput, writeFailure } from "@tablert/output";
import type { Response } from "undici";
import { DownloadError, reasonOf, request } from "./request.ts";

export type Download = {
  /** Its content must never change, since a download that is cut goes on where it stopped. */
  readonly url: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly sha256?: string;
  /** In bytes. `total` is 0 where the server does not say. */
  readonly onProgress?: (received: number, total: number) => void;
};

/** Of attempts in a row that break off and get no further than those before. */
const MAX_FRUITLESS_ATTEMPTS = 3;
const PAUSE_MILLISECONDS = 250;

const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

async function sha256OfFile(file: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest("hex");
}

/** Commands that start together want the same files, so the later ones wait. */
async function awaitLock(file: string): Promise<() => void> {
  for (let isAnnounced = false; ; isAnnounced = true) {
    try {
      return await lockOutput(file);
    } catch (error) {
      const { message } = error as Error;
      if (!message.includes("is still writing")) throw error;
      if (!isAnnounced) console.error(`Waiting for a download: ${message}`);
      await sleep(PAUSE_MILLISECONDS);
    }
  }
}

function requestFrom(offset: number, download: Download): Promise<Response> {
  const headers = { ...download.headers, "accept-encoding": "identity", ...(offset && { range: `bytes=${offset}-` }) };
  return request(download.url, { headers }).catch((error) => {
    // The part is whole already, or too long to be a part of this file.
    if (offset > 0 && error.status === 416) return requestFrom(0, download);
    throw error;
  });
}

/** Adds to `part` what the server sends. Gives the reason if that breaks off. */
async function extend(part: string, download: Download): Promise<string | undefined> {
  const { status, headers, body } = await requestFrom(sizeOf(part), download);
  // A server may ignore the range, and send the whole.
  let received = status === 206 ? sizeOf(part) : 0;
  const total = headers.has("content-length") ? received + Number(headers.get("content-length")) : 0;
  let failure: string | undefined;
  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of body ?? []) {
        received += chunk.length;
        download.onProgress?.(received, total);
        yield chunk;
      }
    } catch (error) {
      failure = reasonOf(error);
    }
  }
  await writeFile(part, chunks(), { flag: status === 206 ? "a" : "w", flush: true }).catch((error) => {
    throw writeFailure(part, error);
  });
  return failure;
}

async function complete(part: string, download: Download): Promise<void> {
  for (let [furthest, fruitless] = [sizeOf(part), 0]; ;) {
    const failure = await extend(part, download);
    if (failure === undefined) return;
    [furthest, fruitless] = sizeOf(part) > furthest ? [sizeOf(part), 0] : [furthest, fruitless + 1];
    if (fruitless === MAX_FRUITLESS_ATTEMPTS) {
      throw new DownloadError(`it broke off: ${failure}; the next try goes on from there`);
    }
    await sleep(PAUSE_MILLISECONDS * fruitless);
  }
}

/** Makes `file` hold the download, unless it does already. Until they are all in, the bytes lie in `file`.incomplete. */
export async function downloadFile(file: string, download: Download): Promise<void> {
  const { sha256 } = download;
  const isThere = async () => existsSync(file) && (!sha256 || (await sha256OfFile(file)) === sha256);
  if (await isThere()) return;
  const release = await awaitLock(file);
  try {
    if (await isThere()) return;
    const part = `${file}.incomplete`;
    await complete(part, download);
    const found = sha256 && (await sha256OfFile(part));
    if (found !== sha256) {
      await rm(part);
      throw new DownloadError(`not the expected file: its SHA-256 is ${found}, not ${sha256}`);
    }
    await rename(part, file);
  } finally {
    release();
  }
}
