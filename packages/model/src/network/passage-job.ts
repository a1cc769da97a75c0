import type { Span } from "@tablert/core";

/** `span` counts the passage's words. */
export type WordEntity = { readonly type: string; readonly span: Span; readonly score: number };

/** What the network needs of one passage. */
export type PassageJob = {
  /** Sub-word ids, with the start and separator tokens. */
  readonly pieces: readonly number[];
  /** Each word's place in `pieces`. */
  readonly wordPieces: readonly Span[];
  /** Each word's place in `WORD_CASES`. */
  readonly wordCases: readonly number[];
  /** The user's entities. Only relations are then found, and the result lists these entities in this order. */
  readonly entities?: readonly Omit<WordEntity, "score">[];
  /** Keep each relation scoring at least this. Without it, each pair of entities gets its likeliest label. */
  readonly threshold?: number;
};

export type PassageResult = {
  readonly entities: readonly WordEntity[];
  /** `head` and `tail` index `entities`. */
  readonly relations: readonly { type: string; head: number; tail: number; score: number }[];
};

/** Runs the network on a batch. A passage's result does not depend on the others in its batch. */
export type PassageReader = {
  read(jobs: readonly PassageJob[]): Promise<PassageResult[]>;
  close(): Promise<void>;
};
