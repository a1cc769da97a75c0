import { existsSync } from "node:fs";
import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { UserError } from "@tablert/core";
import type { WriterPosition } from "@tablert/datasets";

const FORMAT_VERSION = 1;

/** Everything but the input that decides the output, by the name a message gives it. */
export type RunSettings = Readonly<Record<string, string | number | boolean | undefined>>;

export type Checkpoint = {
  readonly position: WriterPosition;
  /** A hash of the inputs whose documents have been written. */
  readonly inputs: string;
};

type Saved = { version: number; pid: number | null; settings: RunSettings; checkpoint?: Checkpoint };

export const START_AGAIN = "add --overwrite to start again, or choose another --out";

/** Signal 0 is never sent: it only asks whether the process exists. */
function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function readSaved(file: string): Promise<Saved> {
  try {
    const saved: Saved = JSON.parse(await readFile(file, "utf8"));
    if (saved.version === FORMAT_VERSION && saved.settings) return saved;
  } catch {}
  throw new UserError(`${file} is not a resume file that this version wrote: move it, or choose another --out`);
}

/** The file beside `out` that says how far an unfinished run has come. It is there only while a run is unfinished. */
export async function openResumeFile(out: string, overwrite: boolean) {
  const file = `${resolve(out)}.resume`;
  const found = existsSync(file) ? await readSaved(file) : undefined;
  if (found?.pid && isRunning(found.pid)) {
    throw new UserError(
      `process ${found.pid} is still writing ${out}; if that is not so, set "pid" in ${file} to null`,
    );
  }
  const earlier = overwrite || !existsSync(out) ? undefined : found;
  return {
    unfinished: earlier !== undefined,
    /** Where to carry on, if anywhere. Refuses settings that would mix two kinds of output. */
    checkpointFor(settings: RunSettings): Checkpoint | undefined {
      const changed = earlier && Object.keys(settings).find((name) => settings[name] !== earlier.settings[name]);
      if (changed) throw new UserError(`${out} is from an unfinished run with another ${changed}: ${START_AGAIN}`);
      return earlier?.checkpoint;
    },
    async save(settings: RunSettings, checkpoint?: Checkpoint): Promise<void> {
      const saved: Saved = { version: FORMAT_VERSION, pid: process.pid, settings, checkpoint };
      await writeFile(`${file}.new`, JSON.stringify(saved), { flush: true });
      await rename(`${file}.new`, file);
    },
    remove: () => rm(file),
  };
}
