import { type Document, type TextInput, UserError } from "@tablert/core";
import { type ExtractOptions, type Model, QueueFullError } from "../api.ts";
import type { PassageReader } from "../network/passage-job.ts";
import { annotateDocument, type TextSettings } from "./annotate-document.ts";
import { createBatcher } from "./dynamic-batcher.ts";
import { prefetch } from "./prefetch.ts";
import { createRelationBudget, defaultMaxRelations } from "./relation-budget.ts";
import { asTextInput, type ValidatedInput, validateInput, validateOptions } from "./validate-input.ts";
import { yieldToEventLoop } from "./yield-to-event-loop.ts";

export type PipelineParts = TextSettings & {
  readonly reader: PassageReader;
  /** How many batches the reader can run at once, for now. Without it, the reader gets one at a time. */
  readonly workers?: () => number;
  /** Hears how many characters are known to be waiting, whenever a call adds to them. */
  readonly onBacklog?: (characters: number) => void;
  readonly batchPieces?: number;
  readonly maxQueuedCharacters?: number;
};

export type Pipeline = Pick<Model, "extract" | "stream"> & {
  queuedCharacters(): number;
  /** Refuses new work, and resolves once accepted work is done. The reader stays open. */
  close(): Promise<void>;
};

/** A text whose passages have all gone to the batcher, or why it was refused. `weight` counts characters and relations. */
type Enqueued = { readonly outcome: Promise<Document | UserError>; readonly weight: number };

const DEFAULT_MAX_QUEUED_CHARACTERS = 50_000_000;

/** What a stream may hold, done or not, ahead of its consumer. */
const PREFETCH_CHARACTERS = 500_000;

/** Even an empty text takes memory while it waits. */
const MIN_CHARACTERS = 32;

const weightOf = (input: string | TextInput): number =>
  Math.max((typeof input === "string" ? input : input?.text)?.length || 0, MIN_CHARACTERS);

function returnUserError(error: unknown): UserError {
  if (error instanceof UserError) return error;
  throw error;
}

/** Texts to documents over any reader. */
export function createPipeline(parts: PipelineParts): Pipeline {
  const { maxQueuedCharacters = DEFAULT_MAX_QUEUED_CHARACTERS } = parts;
  const batcher = createBatcher(parts.reader, parts.workers, parts.batchPieces);
  let queued = 0;
  /** What the unanswered `extract` calls have spent of their budgets. */
  let queuedRelations = 0;
  let drained: PromiseWithResolvers<void> | undefined;

  /** Counts the characters as queued until the returned function is called. */
  function accept(characters: number): () => void {
    if (drained) throw new UserError("the model has been closed");
    queued += characters;
    parts.onBacklog?.(queued);
    return () => {
      queued -= characters;
      if (queued === 0) drained?.resolve();
    };
  }

  /** A queue that follows the caller's signal. `end` drops whatever is left in it. */
  function openCall(options: ExtractOptions) {
    const { signal } = options;
    validateOptions(options);
    signal?.throwIfAborted();
    const queue = batcher.openQueue();
    const cancel = () => queue.cancel(signal?.reason);
    signal?.addEventListener("abort", cancel);
    function end(): void {
      signal?.removeEventListener("abort", cancel);
      cancel();
    }
    return { queue, end };
  }

  async function extract(inputs: readonly (string | TextInput)[], options: ExtractOptions = {}): Promise<Document[]> {
    if (!Array.isArray(inputs)) throw new UserError('extract takes a list of texts, as in extract(["Some text."])');
    const texts = Array.from(inputs, asTextInput);
    const characters = texts.reduce((sum, text) => sum + weightOf(text), 0);
    if (queued > 0 && queued + characters > maxQueuedCharacters) throw new QueueFullError(queued, maxQueuedCharacters);
    const { queue, end } = openCall(options);
    const budget = createRelationBudget(options.maxRelations ?? defaultMaxRelations(characters), (relations) => {
      queuedRelations += relations;
      const others = queuedRelations - budget.spent();
      if (relations > 0 && others > 0 && queuedRelations > maxQueuedCharacters) {
        throw new QueueFullError(others, maxQueuedCharacters, "relations");
      }
    });
    let release: (() => void) | undefined;
    try {
      release = accept(characters);
      const validated: ValidatedInput[] = [];
      for (const text of texts) {
        await yieldToEventLoop();
        validated.push(await validateInput(text, validated.length, options));
      }
      const enqueued = [];
      for (const text of validated) {
        await yieldToEventLoop();
        const { document } = await annotateDocument(text, queue, budget, parts, options);
        document.catch(queue.cancel);
        enqueued.push(document);
      }
      const documents: Document[] = [];
      for (const document of enqueued) {
        await yieldToEventLoop();
        documents.push(await document);
      }
      options.signal?.throwIfAborted();
      return documents;
    } finally {
      end();
      queuedRelations -= budget.spent();
      budget.close();
      release?.();
    }
  }

  const stream: Pipeline["stream"] = async function* (inputs, options = {}) {
    if (typeof inputs === "string") throw new UserError("stream takes an iterable of texts, not one text");
    const { queue, end } = openCall(options);
    if (Array.isArray(inputs)) parts.onBacklog?.(queued + inputs.reduce((sum, input) => sum + weightOf(input), 0));

    async function enqueue(input: string | TextInput, place: number): Promise<Enqueued> {
      const characters = weightOf(input);
      const release = accept(characters);
      const budget = createRelationBudget(options.maxRelations ?? defaultMaxRelations(characters));
      const annotate = async () =>
        annotateDocument(await validateInput(asTextInput(input, place), place, options), queue, budget, parts, options);
      const enqueued = annotate();
      const outcome = enqueued.then(({ document }) => document).catch(returnUserError);
      outcome.then(release, release);
      await enqueued.catch(returnUserError);
      return { outcome, weight: characters + budget.spent() };
    }

    async function* enqueueAll(): AsyncGenerator<Enqueued> {
      let place = 0;
      for await (const input of inputs) {
        await yieldToEventLoop();
        await queue.room();
        yield await enqueue(input, place++);
      }
    }

    try {
      const limit = Math.min(PREFETCH_CHARACTERS, maxQueuedCharacters);
      let place = 0;
      for await (const { outcome } of prefetch(enqueueAll(), limit, ({ weight }) => weight, options.signal)) {
        const answer = await outcome;
        if (!(answer instanceof UserError)) yield answer;
        else if (options.onBadInput) options.onBadInput(answer, place);
        else throw answer;
        place++;
      }
    } finally {
      end();
    }
  };

  function close(): Promise<void> {
    drained ??= Promise.withResolvers();
    if (queued === 0) drained.resolve();
    return drained.promise;
  }

  return { extract, stream, queuedCharacters: () => queued, close };
}
