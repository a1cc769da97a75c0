import type { SavedModel } from "@tablert/model";
import { mergeChanges, type RecipeChanges, type RecipeRequest, resolveRecipe } from "../recipes.ts";
import { inheritedSettings } from "../tuning/continued-recipe.ts";

/** A student made of the teacher's own weights starts close to it, and noise would only push it away. */
const PRUNED = { learningRate: 5e-4, headLearningRate: 5e-4, headDropout: 0 };

/** What the user asked for, over the teacher's settings and a student's defaults. */
export function studentRequest(changes: RecipeChanges, teacher: SavedModel): RecipeRequest {
  const { folder, settings } = teacher;
  const { heads, innerWidth } = settings.encoder.config;
  const asked = mergeChanges({ encoder: folder }, changes);
  const isPruned = asked.encoder === folder;
  const hasSize = (asked.layers ?? "all") !== "all" || asked.heads || asked.innerWidth;
  const defaults = mergeChanges(
    { ...inheritedSettings(settings), ...settings.windowing },
    { hiddenDropout: 0, adapters: { frozenShare: 0 } },
    isPruned ? PRUNED : { casing: "auto" },
    isPruned && !hasSize ? { heads: Math.ceil(heads / 3), innerWidth: Math.ceil(innerWidth / 4) } : {},
  );
  return { recipe: resolveRecipe(mergeChanges(defaults, asked)), asked, teacher };
}
