import { dirname, join, resolve } from "node:path";
import { UserError } from "@tablert/core";
import { type BenchmarkName, benchmarkFiles, fileOptionsOf, fileOptionsSchema } from "@tablert/datasets";
import { readJson } from "@tablert/encoder/files";
import { z } from "zod";
import type { InputOptions } from "../data/training-inputs.ts";
import { mergeChanges, type Recipe, type RecipeChanges, recipeChangesSchema, resolveRecipe } from "../recipes.ts";

const paths = z.array(z.string()).min(1);

/** Given for the whole experiment, or for one variant, which wins. */
const setupSchema = z
  .strictObject({
    dataset: z.enum(Object.keys(benchmarkFiles) as BenchmarkName[]),
    train: paths,
    dev: paths,
    test: paths,
    ...fileOptionsSchema.shape,
    labels: z.string(),
    final: z.boolean(),
    sample: z.int().positive(),
    scoreOn: z.enum(["dev", "test"]),
    config: recipeChangesSchema,
  })
  .partial();

const experimentSchema = setupSchema.extend({
  title: z.string(),
  seeds: z.array(z.int().min(0)).min(1),
  variants: z.array(setupSchema.extend({ name: z.string().min(1), entitiesFrom: z.string().optional() })).min(1),
});

export type Variant = {
  readonly name: string;
  /** Its folder's name. */
  readonly slug: string;
  readonly inputs: InputOptions;
  readonly recipe: Recipe;
  readonly asked: RecipeChanges;
  readonly scoreOn: "dev" | "test";
  /** Each seed draws this many training sentences, and has no other labels. */
  readonly sample?: number;
  /** The slug of an earlier variant whose entities this one takes, finding only the relations. */
  readonly entitiesFrom?: string;
};

export type Experiment = {
  readonly title: string;
  readonly seeds: readonly number[];
  readonly variants: readonly Variant[];
};

export type ExperimentChanges = {
  /** Holds a folder for each benchmark corpus, by its name. */
  readonly dataDir?: string;
  /** Wins over the file's, as for a quick run with a small encoder. */
  readonly config?: RecipeChanges;
  readonly seeds?: readonly number[];
};

const slugOf = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");

/** Paths in the file are relative to it. */
export async function readExperiment(file: string, changes: ExperimentChanges = {}): Promise<Experiment> {
  const { title, seeds, variants: listed, ...common } = await readJson(file, experimentSchema);
  const located = (path: string) => resolve(dirname(file), path);
  const variants: Variant[] = [];
  for (const { name, entitiesFrom, ...own } of listed) {
    const { dataset, train, dev, test, labels, final, sample, scoreOn = "dev" } = { ...common, ...own };
    const fault = (cause: string) => new UserError(`${file}: variant "${name}" ${cause}`);
    if (Boolean(dataset) === Boolean(train)) throw fault('needs either "dataset" or "train"');
    if (scoreOn === "test" && train && !test) throw fault('is scored on test, but has no "test"');
    if (scoreOn === "dev" && final && !sample) throw fault('learns from dev ("final"), so it can\'t be scored on dev');
    if (variants.some(({ slug }) => slug === slugOf(name))) throw fault("has nearly the name of an earlier one");
    if (entitiesFrom && !variants.some((earlier) => earlier.name === entitiesFrom)) {
      throw fault(`takes entities from "${entitiesFrom}", which is not an earlier variant`);
    }
    const files = { train: train?.map(located), dev: dev?.map(located), test: test?.map(located) };
    const dataDir = dataset && changes.dataDir && join(changes.dataDir, dataset);
    const asked = mergeChanges(common.config, own.config, changes.config);
    variants.push({
      name,
      slug: slugOf(name),
      inputs: {
        ...fileOptionsOf({ ...common, ...own }),
        dataset,
        dataDir,
        ...files,
        labels: labels && located(labels),
        final,
      },
      recipe: resolveRecipe(asked, dataset),
      asked,
      scoreOn,
      sample,
      entitiesFrom: entitiesFrom && slugOf(entitiesFrom),
    });
  }
  return { title, seeds: changes.seeds ?? seeds, variants };
}
