import type { Document } from "@tablert/core";
import type { ModelInfo } from "@tablert/model";
import { type RunAddress, withRedis } from "./connection.ts";
import { checkDone, untilDone } from "./progress.ts";
import { openRun, type RunSettings, type RunStatus } from "./stored-run.ts";

/** What the documents' writer needs to know of the run, and of its model. */
export type CollectSettings = RunSettings & Pick<ModelInfo, "symmetric">;

/**
 * Hands `write` the run's documents in input order, and notifies of each input left out.
 * An unfinished run is refused before `write` is called, unless `wait` is set.
 */
export function collectCorpus(
  address: RunAddress,
  write: (documents: AsyncIterable<Document>, settings: CollectSettings) => Promise<void>,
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
    await write(inOrder(), { ...run.settings, symmetric: await run.symmetric() });
    return status;
  });
}

/** Deletes the run's input, results and queue from Redis. */
export const removeCorpus = (address: RunAddress): Promise<void> =>
  withRedis(address, async (redis) => (await openRun(redis, address.name)).remove());
