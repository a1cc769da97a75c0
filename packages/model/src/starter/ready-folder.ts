import { fork } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { type DownloadProgress, UserError } from "@tablert/core";
import { assetsCache, localFolder } from "@tablert/encoder/files";
import { STARTERS } from "@tablert/starter";
import { MAKE_READY } from "../workers/make-ready-flag.ts";
import { readStarterSettings, starterChecksum } from "./starter-folder.ts";

/** Merging takes seconds and a gigabyte, so another process does it. It sends a message only if it fails. */
async function makeInWorker(folder: string): Promise<void> {
  const worker = createRequire(import.meta.url).resolve("@tablert/model/worker");
  const child = fork(worker, [MAKE_READY, folder], { execArgv: [], stdio: ["ignore", 2, 2, "ipc"] });
  let cause: unknown;
  child.on("message", (message) => {
    cause = message;
  });
  const [status, signal] = await once(child, "close");
  if (existsSync(folder)) return;
  throw new UserError(`the ready model could not be made in ${folder}: ${cause ?? signal ?? `exit status ${status}`}`);
}

/** The ready model's folder in the cache. At first use, the encoder is downloaded and the starter merged into it. */
export async function readyFolder(onProgress?: DownloadProgress): Promise<string> {
  const settings = await readStarterSettings(STARTERS.base);
  // A ready model that is made anew has another fingerprint, so a stopped `predict` could not go on. The folder is
  // therefore named as in the format that it first had, version 3, which had no `casing`.
  const identity = JSON.stringify([3, settings, await starterChecksum(STARTERS.base)], (key, value) =>
    key === "casing" ? undefined : value,
  );
  const folder = join(
    assetsCache(),
    "tablert",
    `ready-${createHash("sha256").update(identity).digest("hex").slice(0, 12)}`,
  );
  if (existsSync(folder)) return folder;
  await localFolder(settings.network.encoder.name, ["model.safetensors"], onProgress);
  await makeInWorker(folder);
  return folder;
}
