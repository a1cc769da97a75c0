import { UserError } from "@tablert/core";
import { Command } from "commander";
import { addExtractOptions } from "../extract-options.ts";
import { addOutputOptions } from "../output-options.ts";
import type { PredictFlags } from "../predict-texts.ts";
import { addRunOptions } from "../run-options.ts";

async function predict(path: string | undefined, flags: PredictFlags): Promise<void> {
  if (path === undefined && process.stdin.isTTY) throw new UserError("name a file or folder, or pipe some text in");
  const { predictTexts } = await import("../predict-texts.ts");
  await predictTexts(path ?? "-", flags);
}

export const predictCommand = new Command("predict")
  .description("Find entities and relations in texts, streamed to documents in input order")
  .argument("[input]", "plain text, a folder of texts, JSON Lines of {id, text}, any annotation format, or - for stdin")
  .requiredOption("--model <folder>", "a trained model")
  .action(predict);

addRunOptions(addExtractOptions(addOutputOptions(predictCommand)));
