export {
  type ExtractOptions,
  type LoadOptions,
  type Model,
  type ModelInfo,
  type ModelStats,
  QueueFullError,
  type RunOptions,
  WorkerCrashError,
} from "./api.ts";
export { loadModel } from "./load-model.ts";
export { readModelFolder, type SavedModel } from "./model-folder.ts";
export type { ModelSettings } from "./settings.ts";
export { usableCores } from "./usable-cores.ts";
