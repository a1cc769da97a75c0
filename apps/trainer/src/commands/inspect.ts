import { basename } from "node:path";
import type { DocumentSet, InputFormat } from "@tablert/datasets";
import { Command } from "commander";
import { formatOption } from "../extract-options.ts";

type Flags = { format?: InputFormat; labels?: string; oneRelationPerPair?: boolean; short?: boolean; json?: boolean };

function roleOf(path: string): DocumentSet["role"] {
  const words = basename(path)
    .toLowerCase()
    .split(/[^a-z]+/);
  if (words.some((word) => ["dev", "val", "valid", "validation", "testa"].includes(word))) return "dev";
  return words.includes("test") || words.includes("testb") ? "test" : "train";
}

async function inspectFiles(paths: string[], flags: Flags): Promise<void> {
  const { formatInspection, inspect, readDataset, readLabelRules } = await import("@tablert/datasets");
  const { format, oneRelationPerPair } = flags;
  const labels = flags.labels === undefined ? undefined : await readLabelRules(flags.labels);
  const sets: DocumentSet[] = [];
  for (const path of paths)
    sets.push({ name: path, role: roleOf(path), ...(await readDataset(path, { format, labels })) });
  const result = inspect(sets, { oneRelationPerPair });
  console.log(flags.json ? JSON.stringify(result) : formatInspection(result, flags.short ? "short" : "full"));
}

export const inspectCommand = new Command("inspect")
  .description("Count labels, and list what training cannot use and the sentences that files share")
  .argument("<input...>", 'files or folders; one with "dev" or "test" in its name is not taken for training data')
  .addOption(formatOption())
  .option("--labels <file>", "label rules to apply first")
  .option("--one-relation-per-pair", "as the paper recipe trains")
  .option("--short", "one example of each note, and no types")
  .option("--json", "print the result as JSON")
  .action(inspectFiles);
