import { type Document, UserError } from "@tablert/core";
import { type LabelRules, sentenceReach } from "@tablert/datasets";
import { argumentTypesOf } from "@tablert/metrics";
import { architectureSchema, type NetworkSettings, UNCALIBRATED } from "@tablert/model/network";
import { relationLabels } from "@tablert/re-head";
import { learnWordStyle, type Tokenizer } from "@tablert/tokenization";
import { syntheticNegatives } from "../negatives/synthetic-negatives.ts";
import type { Recipe } from "../recipes.ts";
import type { StartingEncoder } from "../tuning/start-encoder.ts";
import { chooseCasing } from "./casing.ts";
import { chooseEntityHead } from "./entity-head.ts";
import { edgeMarksOf, spanLimitsOf } from "./entity-shapes.ts";
import { entityPairs, labelledTypesOf, toExamples } from "./examples.ts";
import { inheritTypes, type Plan } from "./inherit-types.ts";

export type TrainingData = {
  readonly train: readonly Document[];
  /** Further texts to learn from, which a teacher model has labelled. */
  readonly pseudoLabelled?: readonly Document[];
  /** Chooses the epoch, the calibration and whether argument types are restricted. It may be empty. */
  readonly dev: readonly Document[];
  /** Already applied to the documents. The model remembers them, for scoring. */
  readonly labels: LabelRules;
  /** Learns from dev too. The last epoch is then kept, and nothing is fitted on dev. */
  readonly final?: boolean;
  /** The code of the texts' language, which the model remembers. */
  readonly language?: string;
};

/** Passages with several entities and no relation. `isWanted`: the model has relations, and the recipe makes negatives. */
export type NegativeCounts = { readonly labelled: number; readonly synthetic: number; readonly isWanted: boolean };

/** Fewer dev relations than this can't show that other argument types don't occur. */
const RELATIONS_TO_TRUST = 50;

const typesOf = (items: readonly { type: string }[]) => [...new Set(items.map(({ type }) => type))].sort();

/** An entity of a type that was not looked for only stands in relations. */
function labelledEntities(document: Document) {
  const types = labelledTypesOf(document, "labelledEntityTypes");
  return document.entities.filter(({ type }) => types?.includes(type) ?? true);
}

function seenArguments(documents: readonly Document[], symmetric: readonly string[]): NetworkSettings["argumentTypes"] {
  return argumentTypesOf(documents).flatMap(([type, head, tail]) => {
    const orders = symmetric.includes(type) && head !== tail ? [false, true] : [false];
    return orders.map((swap): [string, string, string] => (swap ? [type, tail, head] : [type, head, tail]));
  });
}

function devSupportsRestriction({ train, pseudoLabelled = [], dev, labels }: TrainingData): boolean {
  const seen = new Set(
    seenArguments([...train, ...pseudoLabelled], labels.symmetric).map((types) => JSON.stringify(types)),
  );
  const enough = dev.flatMap(({ relations }) => relations).length >= RELATIONS_TO_TRUST;
  return enough && argumentTypesOf(dev).every((types) => seen.has(JSON.stringify(types)));
}

/** Every document that the model learns from. */
export const learnedDocuments = ({ train, pseudoLabelled = [], dev, final }: TrainingData): Document[] => [
  ...train,
  ...pseudoLabelled,
  ...(final ? dev : []),
];

/** The documents that choose the epoch and the calibration. */
export const heldOut = ({ dev, final }: TrainingData): readonly Document[] => (final ? [] : dev);

/** Works out from the data what the model will be, and what it will learn from. */
export async function planModel(
  data: TrainingData,
  recipe: Recipe,
  { name, config, trained }: StartingEncoder,
  tokenizer: Tokenizer,
): Promise<Plan & { readonly negatives: NegativeCounts }> {
  const { labels } = data;
  const all = learnedDocuments(data);
  const documents = recipe.joinSentences ? all.map((document) => ({ ...document, relations: [] })) : all;
  const entityTypes = typesOf(documents.flatMap(labelledEntities));
  if (entityTypes.length === 0) throw new UserError("the training data has no entities, so there is nothing to learn");
  const relationTypes = typesOf(documents.flatMap(({ relations }) => relations));
  const wordStyle = learnWordStyle(documents, data.language);
  const windowing = {
    maxPieces: Math.min(recipe.maxPieces, config.maxPieces),
    sentenceReach: recipe.sentenceReach === "auto" ? sentenceReach(documents, wordStyle) : recipe.sentenceReach,
    joinSentences: recipe.joinSentences,
  };
  const { entityHead, overlapping } = chooseEntityHead(recipe, documents);
  if (entityHead !== "spans" && documents.some(({ labelledEntityTypes }) => labelledEntityTypes)) {
    throw new UserError('only the span head learns from documents with "labelledEntityTypes"');
  }
  const examplesOf = (some: readonly Document[]) =>
    toExamples(some, tokenizer, { wordStyle, windowing }, { ...recipe, overlapping });
  const labelled = examplesOf(documents);
  const synthetic = examplesOf(await syntheticNegatives(labelled, wordStyle, recipe));
  const examples = [...labelled, ...synthetic];
  // A softmax needs a label for each set of relations that a pair holds.
  const pairs =
    recipe.relationOutput === "softmax" ? examples.flatMap((one) => entityPairs(one, labels.symmetric)) : [];
  const settings = {
    encoder: { name, config },
    architecture: architectureSchema
      .strip()
      .parse({ ...recipe, entityHead, casing: chooseCasing(recipe, documents, tokenizer) }),
    entityTypes,
    spans: entityHead === "spans" ? spanLimitsOf(examples) : undefined,
    edgeMarks: edgeMarksOf(examples, tokenizer),
    relationTypes,
    relationLabels: relationLabels(relationTypes, { symmetric: labels.symmetric, pairs }).map((label) => [...label]),
    argumentTypes: seenArguments(documents, labels.symmetric),
    restrictArguments: recipe.restrictArguments === "auto" ? devSupportsRestriction(data) : recipe.restrictArguments,
    calibration: typeof recipe.calibration === "string" ? UNCALIBRATED : recipe.calibration,
    wordStyle,
    windowing,
    labels,
  };
  const plan = { settings, examples };
  const negatives = {
    labelled: labelled.filter(({ entities, relations }) => entities.length > 1 && relations.length === 0).length,
    synthetic: synthetic.length,
    isWanted: relationTypes.length > 0 && recipe.syntheticNegatives > 0,
  };
  return { ...(recipe.keepHeads && trained ? inheritTypes(plan, trained.settings) : plan), negatives };
}
