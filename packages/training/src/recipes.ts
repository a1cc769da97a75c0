import { UserError } from "@tablert/core";
import { LINEARS, linearKindSchema } from "@tablert/encoder/files";
import type { SavedModel } from "@tablert/model";
import { architectureSchema, calibrationSchema, FIRST_ARCHITECTURE } from "@tablert/model/network";
import { z } from "zod";

const rate = z.number().min(0).lt(1);

const adaptersSchema = z.strictObject({
  rank: z.int().positive(),
  scale: z.number().positive(),
  linears: z.array(linearKindSchema).min(1),
  /** The share of the layers, from the bottom, that get no adapters and so need no backward pass. */
  frozenShare: rate,
});

export const recipeSchema = architectureSchema.extend({
  recipe: z.enum(["fast", "paper"]),
  encoder: z.string().min(1),
  /** "auto" takes the starter for this encoder, if there is one. Otherwise "none", or a starter's folder. */
  starter: z.string().min(1),
  /** If `encoder` is a trained model: go on with its heads and types too. */
  keepHeads: z.boolean(),
  /** "auto": if the tokenizer drops capitals, and the training texts have them. */
  casing: z.union([z.boolean(), z.literal("auto")]),
  /** "auto" takes the span head, unless the entities are flat and some are very long. */
  entityHead: z.enum(["auto", ...architectureSchema.shape.entityHead.options]),
  /** Whether the span head learns entities that overlap a longer one. "auto": if the training data has enough. */
  keepOverlaps: z.union([z.boolean(), z.literal("auto")]),
  /** Keeps this many of the encoder's layers, evenly spaced, and distils the whole encoder into them. */
  layers: z.union([z.int().positive(), z.literal("all")]),
  /** Keep this many of each layer's attention heads and inner neurons, likewise. Default: all. */
  heads: z.int().positive().optional(),
  innerWidth: z.int().positive().optional(),
  seed: z.int().min(0),
  /** "auto" gives small data more epochs and large data fewer. */
  epochs: z.union([z.int().positive(), z.literal("auto")]),
  batchSize: z.int().positive(),
  learningRate: z.number().positive(),
  headLearningRate: z.number().positive(),
  /** The share of the steps over which the rates rise; a cosine then takes them to zero. */
  warmup: rate,
  weightDecay: z.number().min(0),
  clipNorm: z.number().positive(),
  biasCorrection: z.boolean(),
  headDropout: rate,
  hiddenDropout: rate,
  attentionDropout: rate,
  /** With null, every weight of the encoder is trained, in fp32. */
  adapters: adaptersSchema.nullable(),
  /** What the relation table has a row for in training: see `relationTable`. */
  relationTable: z.enum(["words", "spans", "entities"]),
  /** Whether a row tells the relation head its entity's type. A starter's don't, since most corpora give none. */
  typedRows: z.boolean(),
  /** The share of a gold tag's probability that is spread over all tags, or of a gold span's over its neighbours. */
  tagSmoothing: rate,
  oneRelationPerPair: z.boolean(),
  /** For each English passage that holds a relation, how many to make up that deny it or only name its entities. */
  syntheticNegatives: z.number().min(0),
  /** "auto" restricts relations to the argument types seen in training if the dev data has no others. */
  restrictArguments: z.union([z.boolean(), z.literal("auto")]),
  /** "auto" fits it on the dev data. */
  calibration: z.union([calibrationSchema, z.enum(["auto", "none"])]),
  maxPieces: z.int().min(16),
  /** How many further sentences a relation may reach. "auto" takes it from the training data. */
  sentenceReach: z.union([z.int().min(0), z.literal("auto")]),
  /** Reads whole sentences together, up to `maxPieces`, and learns entities only. */
  joinSentences: z.boolean(),
});

/** What `--config` holds: any of a recipe's settings. */
export const recipeChangesSchema = recipeSchema.extend({ adapters: adaptersSchema.partial().nullable() }).partial();

/** What a recipe that was stored before these settings existed means. */
export const FIRST_SETTINGS = {
  ...FIRST_ARCHITECTURE,
  starter: "none",
  keepHeads: false,
  keepOverlaps: false,
  syntheticNegatives: 0,
  typedRows: true,
};

export type Recipe = z.infer<typeof recipeSchema>;
export type RecipeChanges = z.infer<typeof recipeChangesSchema>;

/** A recipe, and what it was resolved from. A stopped run goes on if it is asked for in the same words. */
export type RecipeRequest = {
  readonly recipe: Recipe;
  /** The user's flags and configuration. */
  readonly asked?: RecipeChanges;
  readonly corpus?: string;
  readonly teacher?: SavedModel;
};

export type Adapters = z.infer<typeof adaptersSchema>;

const PAPER: Recipe = {
  recipe: "paper",
  encoder: "google-bert/bert-base-cased",
  starter: "none",
  keepHeads: false,
  layers: "all",
  seed: 1,
  epochs: 30,
  batchSize: 8,
  learningRate: 5e-5,
  headLearningRate: 5e-5,
  warmup: 0.2,
  weightDecay: 0.01,
  clipNorm: 1,
  biasCorrection: false,
  headDropout: 0.3,
  hiddenDropout: 0.1,
  attentionDropout: 0.1,
  adapters: null,
  casing: false,
  pooling: "max",
  entityHead: "bilou",
  keepOverlaps: false,
  previousLabel: true,
  previousSpan: true,
  labelWidth: 50,
  beam: 1,
  attentionWidth: 20,
  scorer: "dot",
  relationOutput: "softmax",
  relationTable: "words",
  typedRows: true,
  tagSmoothing: 0,
  oneRelationPerPair: true,
  syntheticNegatives: 0,
  restrictArguments: false,
  calibration: "none",
  maxPieces: 256,
  sentenceReach: 0,
  joinSentences: false,
};

/** Where the paper's recipe differs by corpus. */
const PAPER_BY_CORPUS: Readonly<Record<string, Partial<Recipe>>> = {
  ace05: { batchSize: 16 },
  conll03: { epochs: 20, batchSize: 16, warmup: 0.1 },
};

const ADAPTERS: Adapters = { rank: 32, scale: 2, linears: [...LINEARS], frozenShare: 0.35 };

const FAST: Recipe = {
  ...PAPER,
  recipe: "fast",
  encoder: "FacebookAI/roberta-base",
  starter: "auto",
  casing: "auto",
  epochs: "auto",
  learningRate: 6e-4,
  headLearningRate: 2e-3,
  warmup: 0.1,
  biasCorrection: true,
  attentionDropout: 0,
  adapters: ADAPTERS,
  relationTable: "entities",
  entityHead: "auto",
  keepOverlaps: "auto",
  scorer: "scaled-dot",
  relationOutput: "sigmoid",
  tagSmoothing: 0.1,
  headDropout: 0.1,
  oneRelationPerPair: false,
  syntheticNegatives: 0.5,
  restrictArguments: "auto",
  calibration: "auto",
  sentenceReach: "auto",
};

/** Later changes win, setting by setting, within `adapters` too. A setting that is undefined changes nothing. */
export function mergeChanges(...layers: readonly (RecipeChanges | undefined)[]): RecipeChanges {
  const merged: Record<string, unknown> = {};
  for (const [name, value] of layers.flatMap((layer) => Object.entries(layer ?? {}))) {
    if (value === undefined) continue;
    merged[name] = name === "adapters" && value ? { ...(merged.adapters as object), ...(value as object) } : value;
  }
  return merged;
}

function conflictIn({ scorer, relationTable, relationOutput, entityHead }: Recipe): string | undefined {
  if (scorer === "history" && relationTable === "entities") {
    return 'the history scorer reads neighbouring words, so it needs "relationTable": "words" or "spans"';
  }
  if (scorer === "history" && relationOutput === "sigmoid") {
    return 'the history scorer reads one label from each neighbouring cell, so it needs "relationOutput": "softmax"';
  }
  if (entityHead === "spans" && relationTable !== "entities") {
    return 'with the span head a word may be in several entities, so it needs "relationTable": "entities"';
  }
}

export function resolveRecipe(changes: RecipeChanges, corpus = ""): Recipe {
  const base = changes.recipe === "paper" ? { ...PAPER, ...PAPER_BY_CORPUS[corpus] } : FAST;
  const setsBilou = [changes.previousLabel, changes.previousSpan, changes.beam].some((value) => value !== undefined);
  const implied: RecipeChanges = {
    entityHead: setsBilou ? "bilou" : undefined,
    relationOutput: changes.scorer === "history" ? "softmax" : undefined,
    adapters: changes.adapters && ADAPTERS,
  };
  const recipe = recipeSchema.parse(mergeChanges(base, implied, changes));
  const conflict = conflictIn(recipe);
  if (conflict) throw new UserError(conflict);
  return recipe;
}
