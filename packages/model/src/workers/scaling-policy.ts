import { freemem, totalmem } from "node:os";
import type { LoadOptions } from "../api.ts";
import type { ModelSettings } from "../folder/settings.ts";
import { usableCores } from "./usable-cores.ts";

// One process with several threads starts soonest and answers one text soonest. One single-threaded process per core
// gets through the most text. So the pool starts with the first kind, and adds the second when work keeps piling up.
// That costs a second or two, so a pool that knows much text is coming starts with the second kind alone, and one that
// is handed much at once adds them without waiting for it to pile up.

/** More threads than this make one batch little faster. */
const MAX_FIRST_THREADS = 4;

/** How long work must pile up before single-threaded workers are worth loading. */
export const BACKLOG_MILLISECONDS = 1000;

/** The share of the available memory that they may take. */
const MEMORY_SHARE = 0.75;

/** About as much text as a core reads in a second. */
const BULK_CHARACTERS_PER_CORE = 20_000;

/** A small model reads this many times faster, and should still be left with a backlog. */
const SMALL_MODEL_SPEEDUP = 4;

/** A worker's memory besides its encoder's matrices. */
const BASE_WORKER_BYTES = 200e6;

export type PoolPlan = {
  readonly cores: number;
  readonly firstThreads: number;
  /** How many single-threaded workers to start, if each takes this many bytes. */
  singles(workerBytes: number): number;
  /** How many to start at once, in place of the first worker. */
  readonly bulkSingles: number;
  /** So many queued characters are sure to pile up. */
  readonly backlogCharacters: number;
};

/** From this `expectedCharacters` on, a model starts as one process per core. */
export const bulkCharacters = (threads = usableCores()): number => threads * BULK_CHARACTERS_PER_CORE;

function availableBytes(): number {
  // macOS keeps almost nothing free, and the figure leaves out the cache that it would give up.
  if (process.platform === "darwin") return Math.max(freemem(), totalmem() / 2);
  // Unlike `freemem`, this knows of a container's limit.
  return process.availableMemory();
}

export function planPool(
  options: LoadOptions,
  { layers, width, innerWidth }: ModelSettings["encoder"]["config"],
): PoolPlan {
  const { threads: cores = usableCores(), engine = "onnx", device = "cpu", expectedCharacters = 0 } = options;
  if (cores === 1 || engine !== "onnx" || device !== "cpu") {
    return {
      cores,
      firstThreads: cores,
      singles: () => 0,
      bulkSingles: 0,
      backlogCharacters: Number.POSITIVE_INFINITY,
    };
  }
  const firstThreads = Math.min(cores, MAX_FIRST_THREADS);
  function singles(workerBytes: number): number {
    const fitting = Math.floor((MEMORY_SHARE * availableBytes()) / workerBytes);
    return fitting < firstThreads ? 0 : Math.min(cores, fitting);
  }
  const matrixBytes = layers * width * (4 * width + 2 * innerWidth) * Float32Array.BYTES_PER_ELEMENT;
  const isBulk = expectedCharacters >= bulkCharacters(cores);
  // If the estimate leaves out a core, a measured worker may show that more fit.
  const bulkSingles = isBulk && singles(BASE_WORKER_BYTES + matrixBytes) === cores ? cores : 0;
  return {
    cores,
    firstThreads,
    singles,
    bulkSingles,
    backlogCharacters: SMALL_MODEL_SPEEDUP * bulkCharacters(firstThreads),
  };
}
