import type { SavedModel } from "@tablert/model";
import type { Recipe } from "@tablert/training";
import { recipeOf, type TrainOptions } from "./train-and-score.ts";

export type StudentOptions = TrainOptions & Partial<Pick<Recipe, "layers" | "heads" | "innerWidth">>;

/** A student made of the teacher's own weights starts close to it, and noise would only push it away. */
const FROM_TEACHER = { learningRate: 5e-4, headLearningRate: 5e-4, headDropout: 0 };

/**
 * The student's recipe, and then the one that the same options gave while models had format version 1, which a stopped
 * run may have been started with.
 */
export async function studentRecipes(options: StudentOptions, { folder, settings }: SavedModel): Promise<Recipe[]> {
  const { config } = settings.encoder;
  const { layers, heads, innerWidth } = options;
  const common = { encoder: folder, seed: Number(settings.training.seed), hiddenDropout: 0, ...settings.windowing };
  const former = await recipeOf(options, {
    ...common,
    layers: layers ?? (options.encoder ? "all" : Math.ceil(config.layers / 2)),
    adapters: { frozenShare: 0, rank: 64 },
  });
  const sized = { ...common, layers, heads, innerWidth, adapters: { frozenShare: 0 } };
  const asked = await recipeOf(options, sized);
  if (asked.encoder !== folder) return [asked, former];
  const hasSize = asked.layers !== "all" || asked.heads || asked.innerWidth;
  const size = hasSize ? {} : { heads: Math.ceil(config.heads / 3), innerWidth: Math.ceil(config.innerWidth / 4) };
  return [await recipeOf(options, { ...sized, ...FROM_TEACHER, ...size }), former];
}
