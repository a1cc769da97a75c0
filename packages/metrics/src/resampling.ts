import { type Document, seededRandom } from "@tablert/core";
import { type ByCriterion, byCriterion, outcomes, type ScoreOptions } from "./items.ts";
import { type Counts, countsOf, type Rates, ratesOf, total } from "./scores.ts";

export type ResamplingOptions = ScoreOptions & { readonly seed?: number; readonly rounds?: number };

export type Interval = readonly [low: number, high: number];

export type Intervals = ByCriterion<Readonly<Record<keyof Rates, Interval>>>;

/** Micro F1 of each prediction, and the two-sided chance of a gap this wide between equally good systems. */
export type Comparison = { readonly first: number; readonly second: number; readonly pValue: number };

const TAIL = 0.025;
/** Resampling fewer shows next to none of the real spread: one document would give an interval of no width. */
const FEWEST_DOCUMENTS = 5;
/** So that rounding does not decide whether two equal gaps are equal. */
const TOLERANCE = 1e-12;

function middleOf(values: readonly number[]): Interval {
  const sorted = Float64Array.from(values).sort();
  const outside = Math.floor(TAIL * sorted.length);
  return [sorted[outside], sorted[sorted.length - 1 - outside]];
}

/** 95% percentile intervals of the micro scores, drawing documents with replacement. None for under five documents. */
export function bootstrapIntervals(
  gold: readonly Document[],
  predicted: readonly Document[],
  { seed = 0, rounds = 1000, ...options }: ResamplingOptions = {},
): Intervals | undefined {
  if (gold.length < FEWEST_DOCUMENTS) return undefined;
  return byCriterion((criterion) => {
    const counts = outcomes(gold, predicted, criterion, options).map(countsOf);
    const random = seededRandom(seed);
    const draw = () => counts[Math.floor(random() * counts.length)];
    const samples = Array.from({ length: rounds }, () => ratesOf(total(counts.map(draw))));
    const intervalOf = (rate: keyof Rates) => middleOf(samples.map((sample) => sample[rate]));
    return { precision: intervalOf("precision"), recall: intervalOf("recall"), f1: intervalOf("f1") };
  });
}

/** What swapping a document's two predictions adds to the first's counts, for each document where that is something. */
const swapsBetween = (first: readonly Counts[], second: readonly Counts[]): Counts[] =>
  first
    .map(({ correct, predicted }, i) => ({
      correct: second[i].correct - correct,
      predicted: second[i].predicted - predicted,
      gold: 0,
    }))
    .filter(({ correct, predicted }) => correct !== 0 || predicted !== 0);

const f1After = ({ correct, predicted, gold }: Counts, moved: Counts, sign: 1 | -1): number =>
  ratesOf({ correct: correct + sign * moved.correct, predicted: predicted + sign * moved.predicted, gold }).f1;

/** A paired randomization test on micro F1: each round swaps each document's two predictions with chance one half. */
export function comparePredictions(
  gold: readonly Document[],
  first: readonly Document[],
  second: readonly Document[],
  { seed = 0, rounds = 10_000, ...options }: ResamplingOptions = {},
): ByCriterion<Comparison> {
  return byCriterion((criterion) => {
    const [a, b] = [first, second].map((predicted) => outcomes(gold, predicted, criterion, options).map(countsOf));
    const [totalA, totalB, swaps] = [total(a), total(b), swapsBetween(a, b)];
    const gapAfter = (moved: Counts) => Math.abs(f1After(totalA, moved, 1) - f1After(totalB, moved, -1));
    const observed = gapAfter(total([]));
    const random = seededRandom(seed);
    let asWide = 0;
    for (let round = 0; round < rounds; round++) {
      if (gapAfter(total(swaps.filter(() => random() < 0.5))) >= observed - TOLERANCE) asWide++;
    }
    return { first: ratesOf(totalA).f1, second: ratesOf(totalB).f1, pValue: (asWide + 1) / (rounds + 1) };
  });
}
