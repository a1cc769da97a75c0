import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "@tablert/core";
import { type RunAddress, withRedis } from "./connection.ts";
import { openRun, type RunStatus, type StoredRun } from "./stored-run.ts";

export const POLL_MILLISECONDS = 250;

export const corpusStatus = (address: RunAddress): Promise<RunStatus> =>
  withRedis(address, async (redis) => (await openRun(redis, address.name)).status());

export function checkDone({ name, state, shards }: RunStatus): void {
  if (state === "done") return;
  const remedy = {
    submitting: "its input is not all in; if submit has stopped, run it again",
    running: "start workers, or give collect --wait",
    failed: "the rest failed again and again; see the workers' output, then submit the same input to retry them",
  };
  throw new UserError(`run "${name}" has ${shards.done} of ${shards.total} shards done: ${remedy[state]}`);
}

/** Resolves when the run is done or `signal` aborts, and rejects if shards were given up. */
export async function untilDone(run: StoredRun, signal?: AbortSignal): Promise<void> {
  while (!signal?.aborted) {
    const status = await run.status();
    if (status.state === "done" || status.state === "failed") return checkDone(status);
    await sleep(POLL_MILLISECONDS);
  }
}
