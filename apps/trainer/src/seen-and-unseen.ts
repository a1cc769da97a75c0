import { percent } from "@tablert/core";
import type { ScoreOptions } from "@tablert/metrics";
import { devChoseEpoch, type Exposure, type ModelSettings } from "@tablert/model";
import type { EpochRecord } from "@tablert/training";
import { type Evaluation, evaluationOf } from "./evaluation.ts";
import { criteriaFor } from "./score-table.ts";

/** An evaluation parted by whether the model was trained on each document. With no record of that, it has only `all`. */
export type PartedEvaluation = {
  readonly all: Evaluation;
  readonly unseen?: Evaluation;
  readonly seen?: Evaluation;
  /** How many of the unseen documents are the model's dev data. */
  readonly devDocuments: number;
};

export type TrainingRecord = { readonly history?: readonly EpochRecord[]; readonly keptEpoch?: number };

export const trainingRecordOf = ({ training }: ModelSettings) => training as TrainingRecord;

export function partBySeen(
  all: Evaluation,
  exposureOf: ((text: string) => Exposure) | undefined,
  options?: ScoreOptions,
): PartedEvaluation {
  if (!exposureOf) return { all, devDocuments: 0 };
  const exposures = all.gold.map(({ text }) => exposureOf(text));
  function part(seen: boolean): Evaluation | undefined {
    const [gold, predicted] = [all.gold, all.predicted].map((side) =>
      side.filter((_, i) => (exposures[i] === "train") === seen),
    );
    if (gold.length === 0) return undefined;
    return gold.length === all.gold.length ? all : evaluationOf(gold, predicted, options);
  }
  return { all, unseen: part(false), seen: part(true), devDocuments: exposures.filter((one) => one === "dev").length };
}

/** The figures to show first: those that best foretell how the model does on new text. */
export const leadingPart = ({ unseen, all }: PartedEvaluation): Evaluation => unseen ?? all;

export const countOf = ({ gold }: Evaluation): string =>
  `${gold.length.toLocaleString("en")} ${gold.length === 1 ? "document" : "documents"}`;

function f1sInWords(entityF1: number, relationF1?: number): string {
  const relations = relationF1 === undefined ? "" : ` and strict relation F1 ${percent(relationF1)}`;
  return `entity F1 ${percent(entityF1)}${relations}`;
}

/** Sentences that say which documents the leading figures are for, and how far to trust them. */
export function describeLeadingPart(parted: PartedEvaluation, { history, keptEpoch }: TrainingRecord): string[] {
  const { all, unseen, seen, devDocuments } = parted;
  if (unseen) {
    const flatters = devDocuments > 0 && devChoseEpoch(history ?? []);
    const which = devDocuments === unseen.gold.length ? "They are its" : `${devDocuments} of them are among its`;
    return [
      `These scores are for ${countOf(unseen)} that the model was not trained on.`,
      ...(flatters ? [`${which} dev data, which chose the epoch, so new text may score a little lower.`] : []),
    ];
  }
  if (!seen) {
    return [
      `These scores are for ${countOf(all)}.`,
      "The model has no record of its training texts, so it cannot tell whether it has seen them. If it has, the scores are too high.",
    ];
  }
  const dev = history?.find(({ epoch }) => epoch === keptEpoch)?.dev;
  return [
    `The model was trained on everything here (${countOf(all)}), so these scores say nothing about new text.`,
    ...(dev ? [`On its dev data it scored ${f1sInWords(dev.entityF1, dev.relationF1)}.`] : []),
  ];
}

/** Sentences on the documents that the leading figures leave out, if there are any. */
export function describeOtherParts({ all, unseen, seen }: PartedEvaluation): string[] {
  if (!unseen || !seen) return [];
  const f1s = ({ scores }: Evaluation) =>
    f1sInWords(scores.entities.f1, criteriaFor(scores).length > 1 ? scores.relations.strict.f1 : undefined);
  return [
    `Left out: ${countOf(seen)} that the model was trained on, with ${f1s(seen)}.`,
    `All ${countOf(all)} together give ${f1s(all)}.`,
  ];
}
