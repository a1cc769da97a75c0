import type { Document } from "@tablert/core";
import { type Judgement, judged } from "@tablert/metrics";
import { type Calibration, logit, type Scaling } from "@tablert/model/network";

/**
 * Pulls a scaling toward none. A few dozen predictions say little about the slope, and left to them it comes out so low
 * that all scores are alike.
 */
const PRIOR_WEIGHT: Scaling = { slope: 60, shift: 2 };
const ROUNDS = 500;
/** A higher probability must still give a higher score. */
const LEAST_SLOPE = 0.05;

/** Scores have four decimals, and a trained model's probabilities differ far past those, so the fit sees them flattened. */
const FLATTENED: Scaling = { slope: 0.2, shift: 0 };

/** Platt scaling: a logistic regression of being right on the logit `x`. */
export function fitScaling(points: readonly { x: number; right: boolean }[]): Scaling {
  // The curvature's upper bound stands in for it in Newton's method, so that no round overshoots.
  let [xx, x1, ones] = [PRIOR_WEIGHT.slope, 0, PRIOR_WEIGHT.shift];
  for (const { x } of points) [xx, x1, ones] = [xx + (x * x) / 4, x1 + x / 4, ones + 1 / 4];
  const determinant = xx * ones - x1 * x1;
  let [slope, shift] = [1, 0];
  for (let round = 0; round < ROUNDS; round++) {
    let [bySlope, byShift] = [PRIOR_WEIGHT.slope * (slope - 1), PRIOR_WEIGHT.shift * shift];
    for (const { x, right } of points) {
      const excess = 1 / (1 + Math.exp(-(slope * x + shift))) - Number(right);
      bySlope += excess * x;
      byShift += excess;
    }
    const next = Math.max(LEAST_SLOPE, slope - (ones * bySlope - x1 * byShift) / determinant);
    // The shift's best step, given the step that the slope really takes.
    shift -= (byShift + x1 * (next - slope)) / ones;
    slope = next;
  }
  return { slope, shift };
}

/** Makes a score the probability of being right, by the strict criterion. `predict` reads `gold` with a given calibration. */
export async function fitCalibration(
  gold: readonly Document[],
  predict: (calibration: Calibration) => Promise<readonly Document[]>,
  symmetric: readonly string[],
): Promise<Calibration> {
  const predicted = await predict({ entities: FLATTENED, relations: FLATTENED });
  const { entities, relations } = judged(gold, predicted, { symmetric });
  const fit = (judgements: readonly Judgement[]) =>
    fitScaling(judgements.map(({ score, right }) => ({ x: logit(score) / FLATTENED.slope, right })));
  return { entities: fit(entities), relations: fit(relations.strict) };
}
