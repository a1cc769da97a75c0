import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { SavedModel } from "@tablert/model";
import { nodeScript } from "./paths.ts";
import { type Launch, withProcess } from "./processes.ts";
import { secondsOf } from "./rounds.ts";
import type { Text } from "./texts.ts";

const asLines = (texts: readonly Text[]) => texts.map(({ text }, id) => `${JSON.stringify({ id, text })}\n`).join("");

const predict = ({ folder }: SavedModel, input: string) =>
  nodeScript("apps/trainer/bin/tablert.js", "predict", "--model", folder, input);

/** `tablert predict` on a file of the texts, which the next call replaces. */
export function predictCommand(saved: SavedModel, texts: readonly Text[], scratch: string): Launch {
  const file = join(scratch, "texts.jsonl");
  writeFileSync(file, asLines(texts));
  return predict(saved, file);
}

/** From the start of its process to its last document. */
const secondsToLast = (launch: Launch, count: number, input = "") =>
  withProcess(launch, ({ child, line }) =>
    secondsOf(async () => {
      child.stdin.end(input);
      for (let read = 0; read < count; read++) await line();
    }),
  );

export const secondsFromFile = (saved: SavedModel, texts: readonly Text[], scratch: string): Promise<number> =>
  secondsToLast(predictCommand(saved, texts, scratch), texts.length);

export const secondsFromPipe = (saved: SavedModel, texts: readonly Text[]): Promise<number> =>
  secondsToLast(predict(saved, "-"), texts.length, asLines(texts));
