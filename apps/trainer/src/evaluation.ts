import type { Document } from "@tablert/core";
import { applyLabelRules, type LabelRules } from "@tablert/datasets";
import { bootstrapIntervals, scoreDocuments } from "@tablert/metrics";
import type { ExtractOptions, Model } from "@tablert/model";
import { createProgress } from "./progress.ts";

function warnOfUnseenTypes({ info }: Model, gold: readonly Document[]): void {
  const unseen = (items: readonly { type: string }[], known: readonly string[]) =>
    items.map(({ type }) => type).filter((type) => !known.includes(type));
  const types = new Set(
    gold.flatMap(({ entities, relations }) => [
      ...unseen(entities, info.entityTypes),
      ...unseen(relations, info.relationTypes),
    ]),
  );
  if (types.size > 0) console.error(`warning: unseen in training, so counted as missed: ${[...types].join(", ")}`);
}

/** Predicts gold documents, to which `labels` have been applied, and scores the result. */
export async function evaluate(model: Model, gold: readonly Document[], labels: LabelRules, options?: ExtractOptions) {
  warnOfUnseenTypes(model, gold);
  const progress = createProgress(gold.length);
  const predicted: Document[] = [];
  for await (const document of model.stream(gold, options)) {
    predicted.push(applyLabelRules(document, labels));
    progress.update(predicted.length, "scoring");
  }
  progress.clear();
  return {
    predicted,
    scores: scoreDocuments(gold, predicted, labels),
    intervals: bootstrapIntervals(gold, predicted, labels),
  };
}
