export {
  type ExtractOptions,
  type LoadOptions,
  type Model,
  type ModelInfo,
  type ModelStats,
  QueueFullError,
  type RunOptions,
  type StreamOptions,
  WorkerCrashError,
} from "./api.ts";
export { readModelFolder, type SavedModel } from "./folder/model-folder.ts";
export { devChoseEpoch, type Exposure, readSeenTexts, writeSeenTexts } from "./folder/seen-texts.ts";
export type { ModelSettings } from "./folder/settings.ts";
export { loadModel } from "./load-model.ts";
export { bulkCharacters } from "./workers/scaling-policy.ts";
export { usableCores } from "./workers/usable-cores.ts";
