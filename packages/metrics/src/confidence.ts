import type { Document } from "@tablert/core";
import { type ByCriterion, byCriterion, outcomes, type ScoreOptions } from "./items.ts";
import { type Rates, ratesOf, ratio } from "./scores.ts";

export type Judgement = { readonly score: number; readonly right: boolean };

/** The scores of keeping only predictions that score at least `threshold`. */
export type CurvePoint = Rates & { readonly threshold: number };

/** Each distinct prediction's score, 1 if it has none, and whether it is right. */
export const judged = (
  gold: readonly Document[],
  predicted: readonly Document[],
  options: ScoreOptions = {},
): ByCriterion<Judgement[]> =>
  byCriterion((criterion) =>
    outcomes(gold, predicted, criterion, options).flatMap(({ correct, wrong }) => [
      ...correct.map(({ score }) => ({ score, right: true })),
      ...wrong.map(({ score }) => ({ score, right: false })),
    ]),
  );

/** From the highest threshold to the lowest, thinned evenly to `maxPoints`. `gold` counts the gold items. */
export function precisionRecallCurve(judgements: readonly Judgement[], gold: number, maxPoints = 200): CurvePoint[] {
  const ranked = judgements.toSorted((a, b) => b.score - a.score);
  const points: CurvePoint[] = [];
  let correct = 0;
  for (const [rank, { score, right }] of ranked.entries()) {
    if (right) correct++;
    if (ranked[rank + 1]?.score === score) continue;
    points.push({ threshold: score, ...ratesOf({ correct, predicted: rank + 1, gold }) });
  }
  const stride = Math.ceil(points.length / maxPoints);
  return points.filter((_, place) => (points.length - 1 - place) % stride === 0);
}

/** Expected calibration error: the gap between mean score and share right, averaged over equal-width bins by size. */
export function calibrationError(judgements: readonly Judgement[], bins = 10): number {
  const excess = new Float64Array(bins);
  for (const { score, right } of judgements) {
    excess[Math.min(Math.floor(score * bins), bins - 1)] += score - Number(right);
  }
  const summedGaps = excess.reduce((sum, gap) => sum + Math.abs(gap), 0);
  return ratio(summedGaps, judgements.length);
}
