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
