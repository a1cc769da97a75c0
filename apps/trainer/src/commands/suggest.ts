import { UserError } from "@tablert/core";
import { Command, Option } from "commander";
import { addTextOptions } from "../extract-options.ts";
import { addRunOptions, wholeNumber } from "../run-options.ts";
import type { SuggestFlags } from "../suggest-texts.ts";

async function suggest(paths: string[], flags: SuggestFlags): Promise<void> {
  if (paths.length === 0 && process.stdin.isTTY) throw new UserError("name a file or folder, or pipe some text in");
  const { suggestTexts } = await import("../suggest-texts.ts");
  await suggestTexts(paths.length > 0 ? paths : ["-"], flags);
}

const names = (list: string) => list.split(",").flatMap((name) => name.trim() || []);

export const suggestCommand = new Command("suggest")
  .description("Pick the texts most worth labelling next, and write them as pre-labelled tasks")
  .argument("[inputs...]", "the pool: anything that predict reads; - for stdin")
  .requiredOption("--count <n>", "how many texts to pick", wholeNumber(1))
  .option("--model <folder>", "to choose and pre-label with; default: the ready model, unless you give terms or types")
  .option("--no-model", "make blank tasks")
  .option("--terms <file>", "a CSV of names to pre-label, with the columns term and type")
  .option("--skip <paths...>", "files or folders of texts that are labelled already")
  .addOption(
    new Option("--to <format>", "the labelling tool")
      .choices(["documents", "label-studio", "doccano", "prodigy", "brat"])
      .default("documents"),
  )
  .option("--out <path>", "a file, or a folder for brat; default: standard output")
  .option("--overwrite", "replace what --out holds")
  .option("--entity-types <A,B>", "further entity types for Label Studio or brat to offer", names)
  .option("--relation-types <A,B>", "further relation types for Label Studio or brat to offer", names)
  .option("--max-characters <n>", "cut longer texts into passages; default: 2000", wholeNumber(50))
  .option("--seed <n>", "changes the random picks; default: 0", wholeNumber(0))
  .action(suggest);

addRunOptions(addTextOptions(suggestCommand));
