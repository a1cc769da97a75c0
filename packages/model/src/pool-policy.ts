import { freemem } from "node:os";
import type { RunOptions } from "./api.ts";
import { usableCores } from "./usable-cores.ts";

// One process with several threads starts soonest and answers one text soonest. One single-threaded process per core
// gets through the most text. So the pool starts with the first kind, and adds the second when work keeps piling up.

/** More threads than this make one batch little faster. */
const MAX_FIRST_THREADS = 4;

/** How long work must pile up before single-threaded workers are worth loading. */
export const BACKLOG_MILLISECONDS = 1000;

/** The share of the available memory that they may take. */
const MEMORY_SHARE = 0.75;

export type PoolPlan = {
  readonly cores: number;
  readonly firstThreads: number;
  /** How many single-threaded workers to start, if each takes this many bytes. */
  singles(workerBytes: number): number;
};

export function planPool({ threads: cores = usableCores(), engine = "onnx", device = "cpu" }: RunOptions): PoolPlan {
  if (cores === 1 || engine !== "onnx" || device !== "cpu") return { cores, firstThreads: cores, singles: () => 0 };
  const firstThreads = Math.min(cores, MAX_FIRST_THREADS);
  return {
    cores,
    firstThreads,
    singles(workerBytes) {
      // `availableMemory` knows of a container's limit, and came with Node 20.13.
      const fitting = Math.floor((MEMORY_SHARE * (process.availableMemory?.() ?? freemem())) / workerBytes);
      return fitting < firstThreads ? 0 : Math.min(cores, fitting);
    },
  };
}
