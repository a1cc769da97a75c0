import type { Document, OffsetUnit, TextInput } from "@tablert/core";

export type RunOptions = {
  /** Default: the cores that this process may use. */
  readonly threads?: number;
  /** Default: int8 on the default engine's CPU, fp32 elsewhere. */
  readonly precision?: "int8" | "fp32";
  readonly engine?: "onnx" | "tensorflow";
  readonly device?: "cpu" | "cuda" | "webgpu";
};

export type LoadOptions = RunOptions & {
  /**
   * `extract` throws `QueueFullError` rather than have more characters than this waiting, unless nothing else is.
   * Default: 50 million.
   */
  readonly maxQueuedCharacters?: number;
  /** Roughly how much text is about to be read. With a lot, the model starts as one process per core. */
  readonly expectedCharacters?: number;
};

export type ExtractOptions = {
  /** Aborting rejects the call and drops its waiting work. */
  readonly signal?: AbortSignal;
  /** Keep entities and relations scoring at least this. Default: the model's likeliest answer. */
  readonly threshold?: number;
  /** The unit of every offset, given or returned. Default: UTF-16 units. */
  readonly offsets?: OffsetUnit;
  /** Take each input's `entities` as they are, and find only the relations. */
  readonly givenEntities?: boolean;
  /** Also return the sentences and words that raw text was split into. */
  readonly segmentation?: boolean;
  /** The code of the texts' language, such as "de", for splitting them. Default: the one the model was trained with. */
  readonly language?: string;
  /**
   * Refuse a call, or one text of a stream, whose answer could hold more relations than this.
   * Default: 2 million, and one more for each character.
   */
  readonly maxRelations?: number;
};

export type StreamOptions = ExtractOptions & {
  /** Skips each input that would throw a `UserError`, and is called in its document's turn. `index` counts from 0. */
  readonly onBadInput?: (error: Error, index: number) => void;
};

export type ModelInfo = {
  /** A hash of the weights, tokenizer and settings. */
  readonly fingerprint: string;
  readonly encoder: string;
  readonly entityTypes: readonly string[];
  readonly relationTypes: readonly string[];
  /** The relation types that mean the same in both directions. */
  readonly symmetric: readonly string[];
  readonly precision: "int8" | "fp32";
};

export type ModelStats = { readonly queuedCharacters: number; readonly workers: number; readonly restarts: number };

export type Model = {
  readonly info: ModelInfo;
  /** One document per input, in order. Calls that arrive together are batched together. */
  extract(inputs: readonly (string | TextInput)[], options?: ExtractOptions): Promise<Document[]>;
  /** The same over any number of inputs, in flat memory: it reads ahead only as far as keeps the cores busy. */
  stream(
    inputs: Iterable<string | TextInput> | AsyncIterable<string | TextInput>,
    options?: StreamOptions,
  ): AsyncGenerator<Document>;
  stats(): ModelStats;
  /** Finishes accepted calls, then ends the workers. */
  close(): Promise<void>;
};

/** The model has more waiting than `maxQueuedCharacters` allows. The same call may succeed later. */
export class QueueFullError extends Error {
  override name = "QueueFullError";

  constructor(queued: number, limit: number, unit = "characters") {
    super(`the queue is full: ${queued} ${unit} are waiting, and this call would take it past ${limit}`);
  }
}

/** A worker process died or hung twice on one batch, or could not be started. Later calls try a new one. */
export class WorkerCrashError extends Error {
  override name = "WorkerCrashError";
}
