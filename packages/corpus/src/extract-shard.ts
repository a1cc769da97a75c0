import { type Document, type TextInput, UserError } from "@tablert/core";
import type { Model } from "@tablert/model";
import type { RunSettings, ShardResult } from "./stored-run.ts";

const toLines = (documents: readonly Document[]): string =>
  documents.map((document) => `${JSON.stringify(document)}\n`).join("");

/** A document that the model cannot read becomes a problem, and costs the others nothing but time. */
export async function extractShard(model: Model, inputs: TextInput[], settings: RunSettings): Promise<ShardResult> {
  const together = await model.extract(inputs, settings).catch(() => undefined);
  if (together) return { lines: toLines(together), problems: [] };

  const [documents, problems]: [Document[], string[]] = [[], []];
  for (const input of inputs) {
    try {
      documents.push(...(await model.extract([input], settings)));
    } catch (error) {
      if (error instanceof UserError) problems.push(error.message);
      else {
        // If this fails too, the fault is the worker's, and the shard must go to another.
        await model.extract(["Any text."]);
        problems.push(`input with id ${JSON.stringify(input.id)}: ${(error as Error).message}`);
      }
    }
  }
  return { lines: toLines(documents), problems };
}
