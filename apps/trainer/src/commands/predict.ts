import { UserError } from "@tablert/core";
import { Command } from "commander";
import { addExtractOptions } from "../extract-options.ts";
import { addOutputOptions } from "../output-options.ts";
import type { PredictFlags } from "../predict-texts.ts";
import { addRunOptions } from "../run-options.ts";

async function predict(paths: string[], flags: PredictFlags): Promise<void> {
  if (paths.length === 0 && process.stdin.isTTY) throw new UserError("name a file or folder, or pipe some text in");
  const { predictTexts } = await import("../predict-texts.ts");
  await predictTexts(paths.length > 0 ? paths : ["-"], flags);
}

export const predictCommand = new Command("predict")
  .description("Find entities and relations in texts, streamed to documents in input order")
  .argument("[inputs...]", "files or folders of text, CSV, JSON, HTML, Markdown, Word, PDF or annotations; - for stdin")
  .option("--model <folder>", "a model folder, or a hub name; default: the ready model")
  .action(predict);

addRunOptions(addExtractOptions(addOutputOptions(predictCommand)));
