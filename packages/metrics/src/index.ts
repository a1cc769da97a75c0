export { type CurvePoint, calibrationError, type Judgement, judged, precisionRecallCurve } from "./confidence.ts";
export { type ConfusionMatrix, confusionMatrices } from "./confusion.ts";
export {
  type ArgumentTypes,
  argumentTypesOf,
  ERROR_KINDS,
  type ErrorKind,
  listErrors,
  type PredictionError,
} from "./errors.ts";
export type { ByCriterion, ScoreOptions } from "./items.ts";
export { lineUp } from "./line-up.ts";
export {
  bootstrapIntervals,
  type Comparison,
  comparePredictions,
  type Interval,
  type Intervals,
} from "./resampling.ts";
export { type Score, type Scores, scoreDocuments, type TypeScore } from "./scores.ts";
