import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { SavedModel } from "@tablert/model";
import { nodeScript } from "./paths.ts";
import { type Launch, withProcess } from "./processes.ts";
import type { Text } from "./texts.ts";

/** `tablert predict` on a file of the texts, which the next call replaces. */
export function predictCommand({ folder }: SavedModel, texts: readonly Text[], scratch: string): Launch {
  const file = join(scratch, "texts.jsonl");
  writeFileSync(file, texts.map(({ text }, id) => `${JSON.stringify({ id, text })}\n`).join(""));
  return nodeScript("apps/trainer/bin/tablert.js", "predict", "--model", folder, file);
}

/** When each document came out of `tablert predict`, in seconds from the start of its process. */
export function predictArrivals(saved: SavedModel, texts: readonly Text[], scratch: string): Promise<number[]> {
  const launch = predictCommand(saved, texts, scratch);
  const started = performance.now();
  return withProcess(launch, async ({ line }) => {
    const arrivals = [];
    for (const _ of texts) arrivals.push(await line().then(() => (performance.now() - started) / 1000));
    return arrivals;
  });
}
