export { type EpochRecord, freshState } from "./checkpoint.ts";
export { createLearner, type Learner } from "./learner.ts";
export type { TrainingData } from "./plan.ts";
export { type Recipe, type RecipeChanges, recipeChangesSchema, resolveRecipe } from "./recipes.ts";
export { METRICS_FILE } from "./run-folder.ts";
export { type TrainEvent, type TrainingJob, train } from "./train.ts";
