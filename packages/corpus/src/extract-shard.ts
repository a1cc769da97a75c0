import { type Document, UserError } from "@tablert/core";
import type { Model } from "@tablert/model";
import type { Entry, RunSettings, ShardResult } from "./stored-run.ts";

/** A document that the model cannot read becomes a problem, and costs the others nothing but time. */
export async function extractShard(
  model: Model,
  entries: readonly Entry[],
  settings: RunSettings,
): Promise<ShardResult> {
  const { offsets: _, ...options } = settings;
  const inputs = entries.flatMap((entry) => ("input" in entry ? [entry.input] : []));
  const problems = entries.flatMap((entry) => ("problem" in entry ? [entry.problem] : []));

  async function oneByOne(): Promise<Document[]> {
    const documents: Document[] = [];
    for (const input of inputs) {
      try {
        documents.push(...(await model.extract([input], options)));
      } catch (error) {
        // If this fails too, the fault is the worker's, and the shard must go to another.
        await model.extract(["Any text."]);
        const { message } = error as Error;
        problems.push(error instanceof UserError ? message : `input with id ${JSON.stringify(input.id)}: ${message}`);
      }
    }
    return documents;
  }

  return { documents: await model.extract(inputs, options).catch(oneByOne), problems };
}
