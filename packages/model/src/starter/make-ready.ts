import { existsSync } from "node:fs";
import { writeWholeFolder } from "@tablert/output";
import { STARTERS } from "@tablert/starter";
import { readStarter } from "./starter-folder.ts";
import { writeReadyModel } from "./write-ready-model.ts";

/** In a worker process: makes the ready model, whose folder appears only once it is whole. */
export async function makeReady(folder: string): Promise<void> {
  try {
    await writeWholeFolder(folder, async (staged) => {
      await writeReadyModel(staged, await readStarter(STARTERS.base));
      if (existsSync(folder)) throw new Error("another process was first, and may be reading its folder");
    });
  } catch (error) {
    await new Promise((resolve) => process.send?.((error as Error).message, resolve));
  }
  process.disconnect?.();
}
