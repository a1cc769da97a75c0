import { type RunAddress, withRedis } from "./connection.ts";
import { checkDone, untilDone } from "./progress.ts";
import { openRun, type RunStatus } from "./stored-run.ts";

/**
 * Hands `write` the run's documents as chunks of JSON Lines, in input order, and notifies of each input left out.
 * An unfinished run is refused before `write` is called, unless `wait` is set.
 */
export function collectCorpus(
  address: RunAddress,
  write: (chunks: AsyncIterable<string>) => Promise<void>,
  { wait = false }: { readonly wait?: boolean } = {},
): Promise<RunStatus> {
  return withRedis(address, async (redis) => {
    const run = await openRun(redis, address.name);
    if (wait) await untilDone(run);
    const status = await run.status();
    checkDone(status);
    async function* chunks(): AsyncGenerator<string> {
      for (let shard = 0; shard < status.shards.total; shard++) {
        const { lines, problems } = await run.result(shard);
        for (const problem of problems) address.notify?.(`warning: left out ${problem}`);
        yield lines;
      }
    }
    await write(chunks());
    return status;
  });
}

/** Deletes the run's input, results and queue from Redis. */
export const removeCorpus = (address: RunAddress): Promise<void> =>
  withRedis(address, async (redis) => (await openRun(redis, address.name)).remove());
