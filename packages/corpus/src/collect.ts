import type { Document } from "@tablert/core";
import { type RunAddress, withRedis } from "./connection.ts";
import { checkDone, untilDone } from "./progress.ts";
import { openRun, type RunSettings, type RunStatus } from "./stored-run.ts";

/**
 * Hands `write` the run's documents in input order, and notifies of each input left out.
 * An unfinished run is refused before `write` is called, unless `wait` is set.
 */
export function collectCorpus(
  address: RunAddress,
  write: (documents: AsyncIterable<Document>, settings: RunSettings) => Promise<void>,
  { wait = false }: { readonly wait?: boolean } = {},
): Promise<RunStatus> {
  return withRedis(address, async (redis) => {
    const run = await openRun(redis, address.name);
    if (wait) await untilDone(run);
    const status = await run.status();
    checkDone(status);
    async function* inOrder(): AsyncGenerator<Document> {
      for (let shard = 0; shard < status.shards.total; shard++) {
        const { documents, problems } = await run.result(shard);
        for (const problem of problems) address.notify?.(`left out ${problem}`);
        yield* documents;
      }
    }
    await write(inOrder(), run.settings);
    return status;
  });
}

/** Deletes the run's input, results and queue from Redis. */
export const removeCorpus = (address: RunAddress): Promise<void> =>
  withRedis(address, async (redis) => (await openRun(redis, address.name)).remove());
