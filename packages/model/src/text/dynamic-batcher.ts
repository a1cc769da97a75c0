import type { PassageJob, PassageReader, PassageResult } from "../network/passage-job.ts";

/** Sub-words in a full batch. More gains no speed and makes a short text wait longer behind a long one. */
export const BATCH_PIECES = { cpu: 384, webgpu: 2048, cuda: 2048 };

/** Batches that one caller prepares ahead, so that there are similar lengths to choose from. */
const QUEUED_BATCHES = 16;

/** The callers, next in turn, among whose passages a batch looks for similar lengths. */
const CALLERS_IN_VIEW = 64;

type PendingJob = {
  readonly job: PassageJob;
  readonly queue: QueueState;
  readonly resolve: (result: PassageResult) => void;
  readonly reject: (reason: unknown) => void;
};

type QueueState = {
  waiting: PendingJob[];
  waitingPieces: number;
  /** Waiting or being read. */
  readonly unanswered: Set<PendingJob>;
  cancelled?: { readonly reason: unknown };
  onRoom?: () => void;
};

/** One caller's passages. Queues take turns, so a long text does not hold up short ones. */
export type CallerQueue = {
  /** Resolves when the queue wants another passage, and rejects once it is cancelled. For one waiter at a time. */
  room(): Promise<void>;
  /** The promise may be awaited late or never. */
  read(job: PassageJob): Promise<PassageResult>;
  /** Drops the waiting passages and rejects every unanswered one. */
  cancel(reason: unknown): void;
};

/** Given entities may far outnumber the words, and the relation tables of a batch are padded to the largest. */
const sizeOf = ({ job }: PendingJob): number => Math.max(job.pieces.length, job.entities?.length ?? 0);

const distance = (a: PendingJob, b: PendingJob) => Math.abs(sizeOf(a) - sizeOf(b));

/** One passage from each of the first queues, nearest in length to `other` first: a batch is padded to its longest. */
function nearestInLength(queues: Iterable<QueueState>, other: PendingJob): PendingJob[] {
  const nearest: PendingJob[] = [];
  for (const { waiting } of queues) {
    const best = waiting.reduce((best, item) => (distance(item, other) < distance(best, other) ? item : best));
    if (nearest.push(best) === CALLERS_IN_VIEW) break;
  }
  return nearest.sort((a, b) => distance(a, other) - distance(b, other));
}

/** `workers` tells how many batches the reader can run at once; without it, the reader gets one at a time. */
export function createBatcher(
  reader: PassageReader,
  workers?: () => number,
  batchPieces = BATCH_PIECES.cpu,
): { openQueue(): CallerQueue } {
  /** Queues with waiting passages, in the order of their turns. */
  const turns = new Set<QueueState>();
  let waitingPieces = 0;
  let batchesOut = 0;
  let scheduled = false;

  function count(queue: QueueState, pieces: number): void {
    queue.waitingPieces += pieces;
    waitingPieces += pieces;
    if (queue.waitingPieces < QUEUED_BATCHES * batchPieces) queue.onRoom?.();
  }

  /** The queue whose turn it is sets the length, so none waits for ever. Each round takes one passage from a queue. */
  function takeBatch(): PendingJob[] {
    const [{ waiting }] = turns;
    const [first, batch] = [waiting[0], [] as PendingJob[]];
    let pieces = 0;
    while (turns.size > 0) {
      for (const item of nearestInLength(turns, first)) {
        const { queue } = item;
        pieces += sizeOf(item);
        if (batch.length > 0 && pieces > batchPieces) return batch;
        batch.push(item);
        queue.waiting.splice(queue.waiting.indexOf(item), 1);
        count(queue, -sizeOf(item));
        turns.delete(queue);
        if (queue.waiting.length > 0) turns.add(queue);
      }
    }
    return batch;
  }

  /** An idle worker takes whatever waits. A busy one is kept a batch ahead, but only by a full batch. */
  function wantsBatch(): boolean {
    if (!workers) return batchesOut === 0;
    return batchesOut < workers() * (waitingPieces >= batchPieces ? 2 : 1);
  }

  async function send(batch: readonly PendingJob[]): Promise<void> {
    batchesOut++;
    try {
      const results = await reader.read(batch.map(({ job }) => job));
      for (const [index, item] of batch.entries()) item.resolve(results[index]);
    } catch (error) {
      for (const item of batch) item.reject(error);
    }
    for (const item of batch) item.queue.unanswered.delete(item);
    batchesOut--;
    schedule();
  }

  /** Waits for the end of this turn of the event loop, so that calls that arrive together share a batch. */
  function schedule(): void {
    if (scheduled) return;
    scheduled = true;
    setImmediate(() => {
      scheduled = false;
      while (turns.size > 0 && wantsBatch()) void send(takeBatch());
    });
  }

  function openQueue(): CallerQueue {
    const queue: QueueState = { waiting: [], waitingPieces: 0, unanswered: new Set() };
    return {
      async room() {
        if (queue.waitingPieces >= QUEUED_BATCHES * batchPieces) {
          await new Promise<void>((resolve) => {
            queue.onRoom = resolve;
          });
        }
        if (queue.cancelled) throw queue.cancelled.reason;
      },
      read(job) {
        const result = new Promise<PassageResult>((resolve, reject) => {
          if (queue.cancelled) return reject(queue.cancelled.reason);
          const item = { job, queue, resolve, reject };
          queue.waiting.push(item);
          queue.unanswered.add(item);
          count(queue, sizeOf(item));
          turns.add(queue);
          schedule();
        });
        result.catch(() => {});
        return result;
      },
      cancel(reason) {
        queue.cancelled ??= { reason };
        for (const item of queue.unanswered) item.reject(reason);
        queue.waiting = [];
        turns.delete(queue);
        count(queue, -queue.waitingPieces);
      },
    };
  }

  return { openQueue };
}
