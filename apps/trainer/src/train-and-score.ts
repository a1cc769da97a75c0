import { formatInspection, inspect } from "@tablert/datasets";
import { readJson } from "@tablert/encoder/files";
import { loadModel, type RunOptions } from "@tablert/model";
import {
  type InputOptions,
  type RecipeChanges,
  readTrainingInputs,
  recipeChangesSchema,
  resolveRecipe,
  train,
} from "@tablert/training";
import { evaluate } from "./evaluation.ts";
import { downloadProgress } from "./progress.ts";
import { runOptionsOf } from "./run-options.ts";
import { formatScores } from "./score-table.ts";
import { showTraining } from "./show-training.ts";

export type TrainOptions = InputOptions &
  RunOptions &
  Pick<RecipeChanges, "encoder" | "recipe" | "epochs" | "seed"> & {
    readonly out: string;
    readonly config?: string;
    readonly resume?: boolean;
    readonly overwrite?: boolean;
  };

/** Flags win over the configuration file, which wins over `defaults` and then the recipe. */
export async function recipeOf(
  { config, dataset, encoder, recipe, epochs, seed }: TrainOptions,
  defaults: RecipeChanges = {},
) {
  const flags = Object.entries({ encoder, recipe, epochs, seed }).filter(([, value]) => value !== undefined);
  const file = config ? await readJson(config, recipeChangesSchema) : {};
  return resolveRecipe({ ...defaults, ...file, ...Object.fromEntries(flags) }, dataset);
}

/** What `tablert train` does: train, then load the saved model and print its scores on the data that it never saw. */
export async function trainAndScore(options: TrainOptions): Promise<void> {
  const { out, resume, overwrite } = options;
  const [recipe, run] = [await recipeOf(options), runOptionsOf(options)];
  const { data, test, sets } = await readTrainingInputs(options, recipe.seed);
  const { oneRelationPerPair, maxPieces } = recipe;
  const sentenceReach = recipe.sentenceReach === "auto" ? undefined : recipe.sentenceReach;
  console.error(formatInspection(inspect(sets, { oneRelationPerPair, sentenceReach, maxPieces }), "short"));
  await showTraining(train({ data, recipe, out, run, resume, overwrite, onDownload: downloadProgress() }));
  console.error(`Saved the model in ${out}.`);

  const heldOut = [
    { title: "Dev, which also chose the epoch", documents: data.final ? [] : data.dev },
    { title: "Test", documents: test },
  ].filter(({ documents }) => documents.length > 0);
  if (heldOut.length === 0) return;
  const model = await loadModel(out, run);
  try {
    for (const { title, documents } of heldOut) {
      const { scores, intervals } = await evaluate(model, documents, data.labels);
      console.log(`\n${title}: ${documents.length} documents\n${formatScores(scores, intervals)}`);
    }
  } finally {
    await model.close();
  }
}
