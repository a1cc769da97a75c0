import type { RecipeChanges } from "@tablert/training";

/** How much of each thing a run does. Counts are sentences unless named otherwise. */
export const FULL_SIZES = {
  rounds: 3,
  /** For the rows that cost little, and the first throughput column. */
  moreRounds: 5,
  agreement: 100,
  batch: 300,
  largeBatch: 2000,
  largeBatchRounds: 2,
  /** Sub-words of a round that a peer runs; the time of its other batches is scaled from those. */
  peerPieces: 8000,
  fp32Pieces: 2000,
  tuningPieces: 3000,
  matrixSeconds: 0.2,
  singles: 10,
  sustained: 50_000,
  served: 1500,
  corpus: 600,
  stepsPerRound: 3,
  fewLabels: 100,
  /** Cuts the whole training runs short. */
  runChanges: undefined as RecipeChanges | undefined,
};

export type Sizes = typeof FULL_SIZES;

export const QUICK_SIZES: Sizes = {
  rounds: 1,
  moreRounds: 3,
  agreement: 40,
  batch: 100,
  largeBatch: 400,
  largeBatchRounds: 1,
  peerPieces: 2000,
  fp32Pieces: 1000,
  tuningPieces: 1000,
  matrixSeconds: 0.05,
  singles: 5,
  sustained: 2000,
  served: 500,
  corpus: 400,
  stepsPerRound: 2,
  fewLabels: 20,
  runChanges: { encoder: "sentence-transformers/all-MiniLM-L6-v2", epochs: 1 },
};
