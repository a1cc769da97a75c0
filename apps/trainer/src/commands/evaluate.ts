import { UserError } from "@tablert/core";
import type { RunOptions } from "@tablert/model";
import { Command } from "commander";
import { languageOption } from "../extract-options.ts";
import { downloadProgress } from "../progress.ts";
import { addReadOptions, type ReadFlags, readOptionsOf } from "../read-options.ts";
import { addRunOptions, probability, runOptionsOf } from "../run-options.ts";

type Options = RunOptions &
  ReadFlags & {
    model?: string;
    data: string[];
    labels?: string;
    json?: boolean;
    report?: string;
    threshold?: number;
    givenEntities?: boolean;
    language?: string;
  };

/** Prints the scores and, if `--report` asks for one, gives the report. */
async function score(options: Options): Promise<string> {
  const { formatNotes, readDataset, readLabelRules } = await import("@tablert/datasets");
  const { loadModel, readModelFolder, readSeenTexts } = await import("@tablert/model");
  const { evaluate } = await import("../evaluation.ts");
  const { printEvaluation } = await import("../print-evaluation.ts");
  const { partBySeen, trainingRecordOf } = await import("../seen-and-unseen.ts");

  const { folder, settings } = await readModelFolder(options.model, downloadProgress());
  const exposureOf = await readSeenTexts(folder);
  const labels = options.labels ? await readLabelRules(options.labels) : settings.labels;
  const { documents: gold, notes } = await readDataset(options.data, {
    ...readOptionsOf(options),
    labels,
    labelsLearned: !options.labels,
  });
  if (notes.length > 0) console.error(formatNotes(notes));
  if (gold.length === 0) throw new UserError(`${options.data.join(", ")} holds no documents to score`);

  const expectedCharacters = gold.reduce((sum, { text }) => sum + text.length, 0);
  const model = await loadModel(folder, { ...runOptionsOf(options), expectedCharacters });
  try {
    const { threshold, givenEntities, language } = options;
    const extraction = { threshold, givenEntities, language };
    const parted = partBySeen(await evaluate(model, gold, labels, extraction), exposureOf, labels);
    printEvaluation(parted, trainingRecordOf(settings), labels, options.json);
    if (!options.report) return "";
    const { reportOn } = await import("../report/model-report.ts");
    const title = `${options.model ?? "The ready model"} on ${options.data.join(", ")}`;
    return await reportOn(parted, { title, model, settings, labels, extraction });
  } finally {
    await model.close();
  }
}

async function run(options: Options): Promise<void> {
  if (!options.report) return void (await score(options));
  const { writeReport } = await import("../html-output.ts");
  await writeReport(options.report, [...options.data, options.labels], () => score(options));
  console.error(`Wrote ${options.report}`);
}

export const evaluateCommand = addRunOptions(
  addReadOptions(new Command("evaluate"))
    .description("score a model on labelled data")
    .option("--model <dir>", "a model folder, or a hub name; default: the ready model")
    .requiredOption("--data <paths...>", "annotation files or folders")
    .addOption(languageOption())
    .option("--labels <file>", "label rules to use in place of the model's")
    .option("--threshold <p>", "keep what scores at least this", probability)
    .option("--given-entities", "take the data's entities, and find only the relations")
    .option("--json", "print the scores as JSON")
    .option("--report <file>", "also write a standalone HTML report"),
).action(run);
