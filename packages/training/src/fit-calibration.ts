import type { Document } from "@tablert/core";
import { type Judgement, judged } from "@tablert/metrics";
import { type Calibration, calibrate, logit, type Scaling } from "@tablert/model/network";

/** Pulls a scaling toward none, which matters only when there are few predictions, or no wrong ones. */
const PRIOR_WEIGHT = 2;
const ROUNDS = 200;
/** A higher probability must still give a higher score. */
const LEAST_SLOPE = 0.05;

/** Platt scaling: a logistic regression of being right on the score's logit. */
export function fitScaling(judgements: readonly Judgement[]): Scaling {
  // The curvature's upper bound stands in for it in Newton's method, so that no round overshoots.
  let [xx, x1, ones] = [PRIOR_WEIGHT, 0, PRIOR_WEIGHT];
  for (const { score } of judgements)
    [xx, x1, ones] = [xx + logit(score) ** 2 / 4, x1 + logit(score) / 4, ones + 1 / 4];
  const determinant = xx * ones - x1 * x1;
  let [slope, shift] = [1, 0];
  for (let round = 0; round < ROUNDS; round++) {
    let [bySlope, byShift] = [PRIOR_WEIGHT * (slope - 1), PRIOR_WEIGHT * shift];
    for (const { score, right } of judgements) {
      const excess = calibrate(score, { slope, shift }) - Number(right);
      bySlope += excess * logit(score);
      byShift += excess;
    }
    slope = Math.max(LEAST_SLOPE, slope - (ones * bySlope - x1 * byShift) / determinant);
    shift -= (xx * byShift - x1 * bySlope) / determinant;
  }
  return { slope, shift };
}

/** Makes a score the chance of being right, by the strict criterion, given uncalibrated predictions of `gold`. */
export function fitCalibration(
  gold: readonly Document[],
  predicted: readonly Document[],
  symmetric: readonly string[],
): Calibration {
  const { entities, relations } = judged(gold, predicted, { symmetric });
  return { entities: fitScaling(entities), relations: fitScaling(relations.strict) };
}
