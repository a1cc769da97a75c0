import { createHash, randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { type Document, type TextInput, UserError } from "@tablert/core";
import type { ExtractOptions, ModelInfo } from "@tablert/model";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";

// In Redis, `tablert:run:NAME` holds a run's header. Everything else is under its id, which is never used again:
// the hashes `digests`, `inputs` and `results` by shard number, the hash `facts`, and a BullMQ queue of shard numbers.

const FORMAT = 1;

const PREFIX = "tablert";

/** BullMQ's version check needs INFO, which not every user may run. */
export const queueOptions = (connection: Redis) => ({ connection, prefix: PREFIX, skipVersionCheck: true });

/** A shard is given up after it has failed, or its worker has vanished, this many times. */
export const MAX_TRIES = 10;

/** `offsets` is only kept for whoever writes the output: inputs and documents count UTF-16 units. */
export type RunSettings = Omit<ExtractOptions, "signal" | "maxRelations">;

/** A text, or why one could not be read. */
export type Entry = { readonly input: TextInput } | { readonly problem: string };

type Header = { readonly format: number; readonly id: string; readonly settings: RunSettings };

/** `problems` tell of the inputs that have no document. */
export type ShardResult = { readonly documents: readonly Document[]; readonly problems: readonly string[] };

export type RunStatus = {
  readonly name: string;
  /** "submitting" also stands for a submission that was cut short, and "failed" for shards that were given up. */
  readonly state: "submitting" | "running" | "failed" | "done";
  readonly shards: { total: number; done: number; active: number; waiting: number; failed: number };
  readonly documents: { total: number; done: number; bad: number };
  readonly fingerprint?: string;
};

const STORE_INPUT = `
  local digests, inputs, facts = unpack(KEYS)
  local shard, digest, input, count = unpack(ARGV)
  if redis.call("HSETNX", digests, shard, digest) == 1 then
    redis.call("HSET", inputs, shard, input)
    redis.call("HINCRBY", facts, "documents", count)
  end
  return redis.call("HGET", digests, shard)`;

/** The result takes the input's place in one step, so a shard done twice is stored and counted once. */
const STORE_RESULT = `
  local inputs, results, facts = unpack(KEYS)
  local shard, result, done, bad = unpack(ARGV)
  if redis.call("HDEL", inputs, shard) == 1 then
    redis.call("HSET", results, shard, result)
    redis.call("HINCRBY", facts, "done", done)
    redis.call("HINCRBY", facts, "bad", bad)
  end`;

const pack = (json: string): Promise<Buffer> => promisify(gzip)(json);
const unpack = async (packed: Buffer) => JSON.parse((await promisify(gunzip)(packed)).toString());
const headerKey = (name: string): string => `${PREFIX}:run:${name}`;

export type StoredRun = ReturnType<typeof storedRun>;

function storedRun(redis: Redis, name: string, { id, settings }: Header) {
  const keys = ["digests", "inputs", "results", "facts"].map((part) => `${PREFIX}:data:${id}:${part}`);
  const [digests, inputs, results, facts] = keys;
  const queue = new Queue<number>(id, queueOptions(redis));
  // The connection reports its own troubles.
  queue.on("error", () => {});

  /** Sets a fact unless it has been set, and tells what it is now. */
  async function settle(fact: string, value: string | number): Promise<string | null> {
    await redis.hsetnx(facts, fact, value);
    return redis.hget(facts, fact);
  }

  return {
    id,
    settings,

    /** The first to claim a run fixes its model. */
    async claim(model: Partial<ModelInfo>): Promise<void> {
      for (const fact of ["fingerprint", "precision"] as const) {
        const ours = model[fact];
        const theirs = ours && (await settle(fact, ours));
        if (theirs === ours) continue;
        throw new UserError(`run "${name}" uses a different model: its ${fact} is ${theirs}, and this one's ${ours}`);
      }
      if (model.symmetric) await settle("symmetric", JSON.stringify(model.symmetric));
    },

    /** The symmetric relation types of the model that the workers hold. */
    async symmetric(): Promise<readonly string[]> {
      return JSON.parse((await redis.hget(facts, "symmetric")) ?? "[]");
    },

    /** `lines` are entries as JSON. False if the run already has other content for this shard. */
    async addShard(shard: number, lines: readonly string[]): Promise<boolean> {
      const json = `[${lines.join()}]`;
      const digest = createHash("sha256").update(json).digest("base64");
      if (shard >= Number((await redis.hget(facts, "shards")) ?? Number.POSITIVE_INFINITY)) return false;
      const stored = await redis.eval(
        STORE_INPUT,
        3,
        digests,
        inputs,
        facts,
        shard,
        digest,
        await pack(json),
        lines.length,
      );
      if (stored !== digest) return false;
      if (await redis.hexists(inputs, String(shard))) {
        await queue.add("shard", shard, { jobId: `shard-${shard}`, attempts: MAX_TRIES, removeOnComplete: true });
      }
      return true;
    },

    /** Marks the input as complete, and puts back shards that were given up. False if the run has more shards. */
    async seal(shards: number): Promise<boolean> {
      const stored = await redis.hlen(digests);
      // A replica that takes over may lack the last writes.
      if (stored < shards) throw new UserError(`Redis has lost a part of run "${name}"; submit the same input again`);
      if (stored > shards) return false;
      await queue.retryJobs();
      await settle("shards", shards);
      return true;
    },

    /** Undefined once the shard has its result. */
    async input(shard: number): Promise<Entry[] | undefined> {
      const packed = await redis.hgetBuffer(inputs, String(shard));
      return packed ? unpack(packed) : undefined;
    },

    async storeResult(shard: number, result: ShardResult): Promise<void> {
      const packed = await pack(JSON.stringify(result));
      await redis.eval(
        STORE_RESULT,
        3,
        inputs,
        results,
        facts,
        shard,
        packed,
        result.documents.length,
        result.problems.length,
      );
    },

    async result(shard: number): Promise<ShardResult> {
      const packed = await redis.hgetBuffer(results, String(shard));
      if (!packed) throw new UserError(`run "${name}" no longer has the result of shard ${shard + 1}`);
      return unpack(packed);
    },

    async status(): Promise<RunStatus> {
      // In this order, because a run is sealed after its jobs are added, and a job ends after its result is stored.
      const sealed = await redis.hexists(facts, "shards");
      const { active, waiting, failed } = await queue.getJobCounts("active", "waiting", "failed");
      const [total, done, known] = await Promise.all([redis.hlen(digests), redis.hlen(results), redis.hgetall(facts)]);
      const header = await redis.get(headerKey(name));
      if (!header?.includes(id)) throw new UserError(`run "${name}" was removed, or Redis has lost it`);
      const unfinished = active + waiting > 0 ? "running" : "failed";
      const count = (fact: string) => Number(known[fact] ?? 0);
      return {
        name,
        state: !sealed ? "submitting" : done === total ? "done" : unfinished,
        shards: { total, done, active, waiting, failed },
        documents: { total: count("documents"), done: count("done"), bad: count("bad") },
        fingerprint: known.fingerprint,
      };
    },

    async remove(): Promise<void> {
      await redis.unlink(headerKey(name), ...keys);
      await queue.obliterate({ force: true });
    },
  };
}

export async function findRun(redis: Redis, name: string): Promise<StoredRun | undefined> {
  const stored = await redis.get(headerKey(name));
  if (stored === null) return undefined;
  const header: Header = JSON.parse(stored);
  if (header.format !== FORMAT) {
    throw new UserError(`run "${name}" is in format ${header.format}, and this version reads format ${FORMAT}`);
  }
  return storedRun(redis, name, header);
}

export async function openRun(redis: Redis, name: string): Promise<StoredRun> {
  const run = await findRun(redis, name);
  if (!run) throw new UserError(`this Redis has no run named "${name}"; tablert corpus submit starts one`);
  return run;
}

/** An existing run of that name keeps its own settings. */
export async function openOrCreateRun(redis: Redis, name: string, settings: RunSettings): Promise<StoredRun> {
  await redis.set(
    headerKey(name),
    JSON.stringify({ format: FORMAT, id: randomUUID(), settings } satisfies Header),
    "NX",
  );
  return openRun(redis, name);
}
