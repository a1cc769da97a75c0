import type { LabelRules } from "@tablert/datasets";
import { encoderConfigSchema } from "@tablert/encoder/files";
import type { WordStyle } from "@tablert/tokenization";
import { z } from "zod";

/**
 * What a later version added has a default here, so earlier models open as they are. Version 2 added the encoder's
 * `headWidth`. Version 3 added the choice of heads, `edgeMarks`, checksums, and int8 weights that can't overflow.
 * Version 4 added `casing`.
 */
export const MODEL_FORMAT_VERSION = 4;

export const architectureSchema = z.strictObject({
  /** Whether the encoder is told how each word is capitalised. */
  casing: z.boolean(),
  pooling: z.enum(["max", "first", "mean", "mean-with-start"]),
  /** A BILOU tag for each word, as in the paper; or a yes or no for each span and type, so that entities may nest. */
  entityHead: z.enum(["bilou", "spans"]),
  /** Whether the BILOU head sees the previous word's tag, and the previous span. */
  previousLabel: z.boolean(),
  previousSpan: z.boolean(),
  labelWidth: z.int().positive(),
  /** Tag sequences kept while decoding; 1 is greedy. */
  beam: z.int().positive(),
  scorer: z.enum(["dot", "scaled-dot", "biaffine", "history"]),
  /** One label for each pair, as in the paper; or a yes or no for each type and direction. */
  relationOutput: z.enum(["softmax", "sigmoid"]),
  /** The width of each label's query and key, in the dot product. */
  attentionWidth: z.int().positive(),
});

/** The only choices that there were before a model or a recipe named its own. */
export const FIRST_ARCHITECTURE = { entityHead: "bilou", relationOutput: "softmax", casing: false } as const;

/** score = sigmoid(slope * logit(probability) + shift) */
const scalingSchema = z.strictObject({ slope: z.number().positive(), shift: z.number() });

export const calibrationSchema = z.strictObject({ entities: scalingSchema, relations: scalingSchema });

/** What `tablert.json` holds: all that a model is, besides its weights and tokenizer. */
export const settingsSchema = z.object({
  formatVersion: z.literal([1, 2, 3, MODEL_FORMAT_VERSION], {
    error: ({ input }) => `this release reads up to version ${MODEL_FORMAT_VERSION}, not ${input}; upgrade TablERT`,
  }),
  fingerprint: z.string(),
  checksums: z.object({ weights: z.string(), tokenizer: z.string() }).optional(),
  encoder: z.object({ name: z.string(), config: encoderConfigSchema }),
  architecture: z.preprocess((stored: object) => ({ ...FIRST_ARCHITECTURE, ...stored }), architectureSchema),
  entityTypes: z.array(z.string()).min(1),
  /** For the span head: the most words of an entity, and the ways in which entities may overlap. */
  spans: z
    .object({ longest: z.int().positive(), overlaps: z.array(z.enum(["identical", "nested", "crossing"])) })
    .optional(),
  /** The sub-word ids of brackets and joining marks that no entity starts with, and that none ends with. */
  edgeMarks: z
    .object({ neverFirst: z.array(z.int()), neverLast: z.array(z.int()) })
    .default({ neverFirst: [], neverLast: [] }),
  relationTypes: z.array(z.string()),
  relationLabels: z.array(z.array(z.object({ type: z.string(), leftward: z.boolean() }))).min(1),
  /** Each [relation, head, tail] of types in the training data. */
  argumentTypes: z.array(z.tuple([z.string(), z.string(), z.string()])),
  /** Whether only those are predicted. */
  restrictArguments: z.boolean(),
  calibration: calibrationSchema,
  wordStyle: z.custom<WordStyle>(Boolean),
  windowing: z.object({ maxPieces: z.int().min(3), sentenceReach: z.int().min(0), joinSentences: z.boolean() }),
  labels: z.custom<LabelRules>(Boolean),
  /** How the model was made, seed included. A record only: prediction reads none of it. */
  training: z.record(z.string(), z.unknown()),
});

export type Architecture = z.infer<typeof architectureSchema>;
export type Calibration = z.infer<typeof calibrationSchema>;
export type ModelSettings = z.infer<typeof settingsSchema>;

/** The settings that decide what a model predicts. */
export type NetworkSettings = Omit<ModelSettings, "formatVersion" | "fingerprint" | "checksums" | "training">;
