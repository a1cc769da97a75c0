import type { Document } from "@tablert/core";
import { type ByCriterion, byCriterion, type Outcome, outcomes, type ScoreOptions, typesIn } from "./items.ts";

export type Counts = { readonly correct: number; readonly predicted: number; readonly gold: number };

/** Each from 0 to 1. */
export type Rates = { readonly precision: number; readonly recall: number; readonly f1: number };

export type TypeScore = Rates & Counts;

/** Micro-averaged. `macroF1` is the mean over the types in `byType`: those in gold or predicted. */
export type Score = TypeScore & { readonly macroF1: number; readonly byType: Readonly<Record<string, TypeScore>> };

export type Scores = ByCriterion<Score>;

export const ratio = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

export const ratesOf = ({ correct, predicted, gold }: Counts): Rates => ({
  precision: ratio(correct, predicted),
  recall: ratio(correct, gold),
  f1: ratio(2 * correct, predicted + gold),
});

export const countsOf = ({ correct, wrong, missed }: Outcome): Counts => ({
  correct: correct.length,
  predicted: correct.length + wrong.length,
  gold: correct.length + missed.length,
});

export function total(counts: readonly Counts[]): Counts {
  const sum = { correct: 0, predicted: 0, gold: 0 };
  for (const { correct, predicted, gold } of counts) {
    sum.correct += correct;
    sum.predicted += predicted;
    sum.gold += gold;
  }
  return sum;
}

const withRates = (counts: Counts): TypeScore => ({ ...ratesOf(counts), ...counts });

function scoreOf(all: readonly Outcome[]): Score {
  const ofType = new Map<string, Outcome>(typesIn(all).map((type) => [type, { correct: [], wrong: [], missed: [] }]));
  for (const verdict of ["correct", "wrong", "missed"] as const) {
    for (const item of all.flatMap((outcome) => outcome[verdict])) ofType.get(item.type)?.[verdict].push(item);
  }
  const byType = [...ofType].map(([type, outcome]) => [type, withRates(countsOf(outcome))] as const);
  const summedF1 = byType.reduce((sum, [, { f1 }]) => sum + f1, 0);
  return {
    ...withRates(total(all.map(countsOf))),
    macroF1: ratio(summedF1, byType.length),
    byType: Object.fromEntries(byType),
  };
}

/** Compares the documents in order. A repeated item counts once, and 0/0 is 0. */
export const scoreDocuments = (
  gold: readonly Document[],
  predicted: readonly Document[],
  options: ScoreOptions = {},
): Scores => byCriterion((criterion) => scoreOf(outcomes(gold, predicted, criterion, options)));
