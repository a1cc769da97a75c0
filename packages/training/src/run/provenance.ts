import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { TrainingData } from "../data/plan.ts";
import {
  FIRST_SETTINGS,
  mergeChanges,
  type Recipe,
  type RecipeChanges,
  type RecipeRequest,
  recipeChangesSchema,
  recipeSchema,
} from "../recipes.ts";
import { version1Recipes } from "./version-1-recipes.ts";

/** How a run was started. It is stored with the run, which goes on by this recipe whatever the defaults become. */
export type Provenance = {
  /** A hash of `recipe` and the data. */
  readonly job: string;
  /** Every setting, as the release that started the run spelt them. */
  readonly recipe: object;
  /** The settings that the user gave. */
  readonly asked?: RecipeChanges;
};

/** Version 1 stored only the hash. */
export type StoredProvenance = Pick<Provenance, "job"> & Partial<Provenance>;

/** A teacher's labels are left out, since they differ a little from one machine or release to the next. */
export function jobHash(settings: unknown, data: TrainingData): string {
  const { train, dev, labels, final, language, pseudoLabelled = [] } = data;
  const hash = createHash("sha256").update(JSON.stringify([settings, labels, Boolean(final), train.length]));
  if (language) hash.update(language);
  for (const { text, segmentation, entities, relations, labelledEntityTypes, labelledRelationTypes } of [
    ...train,
    ...dev,
  ]) {
    hash.update(JSON.stringify([text, segmentation, entities, relations]));
    if (labelledEntityTypes) hash.update(JSON.stringify({ labelledEntityTypes }));
    if (labelledRelationTypes) hash.update(JSON.stringify(labelledRelationTypes));
  }
  for (const { text } of pseudoLabelled) hash.update(JSON.stringify(text));
  return hash.digest("hex");
}

export const recipeOf = ({ recipe }: Provenance): Recipe => recipeSchema.parse({ ...FIRST_SETTINGS, ...recipe });

/** Such a run read its data as version 1 did, and held out other texts. */
export const beganInVersion1 = ({ recipe }: StoredProvenance): boolean => !(recipe && "entityHead" in recipe);

const spelledAsToday = (asked: RecipeChanges) => mergeChanges(recipeChangesSchema.parse(asked));

/** The provenance of stored work, unless it was started with other settings or other data than `hashOf` covers. */
export function matchingProvenance(
  stored: StoredProvenance,
  request: RecipeRequest,
  hashOf: (recipe: object) => string,
): Provenance | undefined {
  const { job, recipe, asked } = stored;
  if (!recipe) {
    const found = [request.recipe, ...version1Recipes(request)].find((candidate) => hashOf(candidate) === job);
    return found && { job, recipe: found, asked: request.asked };
  }
  const isAskedAgain =
    (asked && request.asked && isDeepStrictEqual(spelledAsToday(asked), spelledAsToday(request.asked))) ||
    isDeepStrictEqual(recipeOf({ job, recipe }), request.recipe);
  return isAskedAgain && hashOf(recipe) === job ? { job, recipe, asked } : undefined;
}
