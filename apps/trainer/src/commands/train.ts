import { Command, Option } from "commander";
import { languageOption } from "../extract-options.ts";
import { addReadOptions } from "../read-options.ts";
import { addRunOptions, wholeNumber } from "../run-options.ts";

export const trainCommand = addRunOptions(
  addReadOptions(new Command("train"))
    .description("train a model on your labels, or on a benchmark corpus")
    .option("--train <paths...>", "annotation files or folders")
    .option("--dev <paths...>", "chooses the epoch; default: a held-out share of the training data")
    .option("--test <paths...>", "scored once, at the end")
    .addOption(
      new Option("--dataset <name>", "a benchmark corpus")
        .choices(["conll04", "conll03", "ace05"])
        .conflicts(["train", "dev", "test"]),
    )
    .addOption(new Option("--data-dir <dir>", "where the corpus is; default: download it").conflicts("train"))
    .addOption(languageOption("en"))
    .requiredOption("--out <dir>", "the model folder to make")
    .option("--encoder <name|dir>", "default: FacebookAI/roberta-base")
    .option("--starter <none|dir>", "default: the pre-trained starter for the encoder, if there is one")
    .option("--from <dir>", "go on from this model, heads included; new types are added")
    .addOption(new Option("--recipe <name>", "default: fast").choices(["fast", "paper"]))
    .option("--epochs <n>", "default: the recipe's", wholeNumber(1))
    .option("--seed <n>", "default: 1", wholeNumber(0))
    .option("--config <file>", "JSON that changes any of the recipe's settings")
    .option("--labels <file>", "JSON that renames, drops or pairs up types")
    .option("--final", "learn from dev too, and keep the last epoch")
    .option("--report <file>", "also write an HTML report on the test data, or else on dev")
    .addOption(
      new Option("--learning-curve", "also train on a quarter and a half, to see whether more labels help").conflicts([
        "final",
        "from",
      ]),
    )
    .option("--resume", "go on with a stopped run")
    .option("--overwrite", "replace the model or stopped run that is there"),
).action(async (options) => {
  const { trainAndScore } = await import("../train-and-score.ts");
  await trainAndScore(options);
});
