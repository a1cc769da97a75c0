import { UserError } from "@tablert/core";
import { formatInspection, inspect } from "@tablert/datasets";
import { readJson } from "@tablert/encoder/files";
import { loadModel, type RunOptions, readModelFolder } from "@tablert/model";
import {
  beganInVersion1,
  canChooseEpoch,
  chooseEntityHead,
  continuedRequest,
  type InputOptions,
  learnedDocuments,
  mergeChanges,
  type RecipeChanges,
  readTrainingInputs,
  recipeChangesSchema,
  resolveRecipe,
  stoppedRun,
  train,
} from "@tablert/training";
import { dataAfter, readingAs } from "./earlier-model.ts";
import { type Evaluation, evaluate } from "./evaluation.ts";
import { checkReportPath, writeReport } from "./html-output.ts";
import { learningCurve } from "./learning-curve.ts";
import { downloadProgress } from "./progress.ts";
import { runOptionsOf } from "./run-options.ts";
import { formatScores } from "./score-table.ts";
import { showTraining } from "./show-training.ts";

export type TrainOptions = InputOptions &
  RunOptions &
  Pick<RecipeChanges, "encoder" | "starter" | "recipe" | "epochs" | "seed" | "layers" | "heads" | "innerWidth"> & {
    readonly out: string;
    readonly from?: string;
    readonly config?: string;
    readonly learningCurve?: boolean;
    readonly report?: string;
    readonly resume?: boolean;
    readonly overwrite?: boolean;
  };

/** The settings that the user gave. Flags win over the configuration file. */
export async function askedSettings(options: TrainOptions): Promise<RecipeChanges> {
  const { config, encoder, starter, recipe, epochs, seed, layers, heads, innerWidth } = options;
  const file = config ? await readJson(config, recipeChangesSchema) : {};
  return mergeChanges(file, { encoder, starter, recipe, epochs, seed, layers, heads, innerWidth });
}

/** Whether the run to be resumed read its data as version 1 did. */
export async function resumesVersion1(options: TrainOptions): Promise<boolean> {
  const stopped = await stoppedRun(options.out, options);
  return Boolean(stopped && beganInVersion1(stopped.provenance));
}

/** What `tablert train` does: train, then load the saved model and print its scores on the data that it never saw. */
export async function trainAndScore(options: TrainOptions): Promise<void> {
  const { out, resume, overwrite, report, dataset: corpus } = options;
  const [changes, run] = [await askedSettings(options), runOptionsOf(options)];
  const earlier = options.from === undefined ? undefined : await readModelFolder(options.from, downloadProgress());
  const request = earlier
    ? continuedRequest(changes, earlier)
    : { recipe: resolveRecipe(changes, corpus), asked: changes };
  const { recipe } = request;
  const reading = {
    ...options,
    ...(earlier && readingAs(earlier, options)),
    asVersion1: await resumesVersion1(options),
  };
  const { sets, ...read } = await readTrainingInputs(reading, recipe.seed);
  const { data, test } = earlier ? await dataAfter(earlier, read.data, read.test) : read;
  const heldOut = [
    {
      title: canChooseEpoch(data.dev) ? "Dev, which also chose the epoch" : "Dev",
      documents: data.final ? [] : data.dev,
    },
    { title: "Test", documents: test },
  ].filter(({ documents }) => documents.length > 0);
  const inputs = [options.train, options.dev, options.test, options.config].flat();
  if (report && heldOut.length === 0) throw new UserError("--report needs data that is not learned from: add --test");
  if (report) await checkReportPath(report, inputs);

  const { oneRelationPerPair, maxPieces } = recipe;
  const { overlapping } = chooseEntityHead(recipe, learnedDocuments(data));
  const sentenceReach = recipe.sentenceReach === "auto" ? undefined : recipe.sentenceReach;
  console.error(
    formatInspection(
      inspect(sets, { oneRelationPerPair, overlapping, sentenceReach, maxPieces, language: data.language }),
      "short",
    ),
  );
  const job = { ...request, data, corpus, out, run, resume, overwrite, onDownload: downloadProgress() };
  await showTraining(train(job));
  console.error(`Saved the model in ${out}.`);

  if (heldOut.length === 0) return;
  const model = await loadModel(out, run);
  const evaluations: Evaluation[] = [];
  try {
    for (const { title, documents } of heldOut) {
      const evaluation = await evaluate(model, documents, data.labels);
      console.log(
        `\n${title}: ${documents.length} documents\n${formatScores(evaluation.scores, evaluation.intervals)}`,
      );
      evaluations.unshift(evaluation);
    }
    if (report) {
      const { heldOutReport } = await import("./report/model-report.ts");
      const [{ gold }] = evaluations;
      await writeReport(report, inputs, () => heldOutReport(model, out, gold, `${out} on its held-out data`));
      console.error(`Wrote ${report}`);
    }
  } finally {
    await model.close();
  }
  if (options.learningCurve) console.log(`\n${await learningCurve(job, evaluations[0])}`);
}
