// The entry `@tablert/model/network`: what training builds on. It loads TensorFlow.js, which the main entry does not.

export { exportOnnx } from "./export/onnx-export.ts";
export { listWeights, SETTINGS_FILE, writeModelFolder } from "./folder/model-folder.ts";
export {
  type Architecture,
  architectureSchema,
  type Calibration,
  calibrationSchema,
  FIRST_ARCHITECTURE,
  type NetworkSettings,
} from "./folder/settings.ts";
export { calibrate, logit, type Scaling, UNCALIBRATED } from "./network/calibration.ts";
export { CASE_EMBEDDINGS, type CasedSequence } from "./network/case-embeddings.ts";
export { entityHeadOf } from "./network/entity-heads/choose-head.ts";
export type { Distribution, EntityHead } from "./network/entity-heads/entity-head.ts";
export { byRowOrder, entityVectors, type TableRow } from "./network/entity-vectors.ts";
export { frozenParts } from "./network/frozen-parts.ts";
export {
  entityWeightsOf,
  initialHeadWeights,
  isHeadWeight,
  relationWeightsOf,
  TAG_EMBEDDINGS,
} from "./network/head-weights.ts";
export { createReader, openReader } from "./network/inference.ts";
export { inputScalesName, int8Weights } from "./network/int8-encoder.ts";
export { mergeAdapters } from "./network/merge-adapters.ts";
export type { PassageJob, PassageReader } from "./network/passage-job.ts";
export { precisionOf } from "./network/precision.ts";
export { type WordEncoder, wordEncoder } from "./network/word-vectors.ts";
export { headsInCommon, ownHeads, pickHeads, type TypeMatches } from "./starter/pick-heads.ts";
export { readStarter, readStarterSettings, type Starter, writeStarter } from "./starter/starter-folder.ts";
export { writeReadyModel } from "./starter/write-ready-model.ts";
export { BATCH_PIECES } from "./text/dynamic-batcher.ts";
export { createPipeline } from "./text/pipeline.ts";
