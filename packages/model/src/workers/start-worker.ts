import { fork } from "node:child_process";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { UserError } from "@tablert/core";
import { type RunOptions, WorkerCrashError } from "../api.ts";
import type { PassageJob, PassageResult } from "../network/passage-job.ts";
import { HEARTBEAT_FD, startWatchdog } from "./watchdog.ts";

/** `fingerprint` guards against the folder changing before a later worker loads it. */
export type WorkerSetup = { readonly folder: string; readonly fingerprint: string; readonly options: RunOptions };

/** A worker sends its memory use, in bytes, once it has loaded; then one reply per batch, in order. */
export type WorkerReply =
  { readonly value: number | PassageResult[] } | { readonly error: Error; readonly isUserError: boolean };

export type WorkerProcess = {
  /** The worker's memory use in bytes, once it can read. */
  readonly loaded: Promise<number>;
  /** Resolves after every unanswered promise has been rejected with a `WorkerCrashError`. */
  readonly ended: Promise<void>;
  read(jobs: readonly PassageJob[]): Promise<PassageResult[]>;
  /** False while its heartbeat is overdue. */
  isResponsive(): boolean;
  /** Whether the worker keeps this process alive, as it does at first. */
  keepAlive(held: boolean): void;
  kill(): void;
};

/** A process, not a thread: ONNX Runtime blocks whoever calls it, and aborts the process if its thread is ended. */
export function startWorker(setup: WorkerSetup): WorkerProcess {
  const child = fork(createRequire(import.meta.url).resolve("@tablert/model/worker"), [JSON.stringify(setup)], {
    execArgv: [],
    serialization: "advanced",
    // The parent's stdout may be carrying results.
    stdio: ["ignore", 2, 2, "pipe", "ipc"],
  });
  const awaited: { resolve: (value: unknown) => void; reject: (error: Error) => void }[] = [];
  const nextReply = <Value>() =>
    new Promise<unknown>((resolve, reject) => awaited.push({ resolve, reject })) as Promise<Value>;

  const { promise: ended, resolve: onEnded } = Promise.withResolvers<void>();
  function end(cause: string): void {
    watchdog.stop();
    for (const { reject } of awaited.splice(0)) reject(new WorkerCrashError(`the model's process ended (${cause})`));
    onEnded();
  }
  child.on("error", (error) => end(error.message));
  child.on("exit", (status, signal) => end(signal ?? `exit status ${status}`));

  const watchdog = startWatchdog((cause) => {
    child.kill("SIGKILL");
    // A process that is stuck in the kernel does not exit even now.
    end(cause);
  });
  // A process that could not be spawned may have no pipes.
  const heartbeats = child.stdio?.[HEARTBEAT_FD] as Socket | undefined;
  heartbeats?.on("data", watchdog.heartbeat).on("error", () => {});
  heartbeats?.unref();

  child.on("message", (reply: WorkerReply) => {
    const caller = awaited.shift();
    watchdog.heartbeat();
    watchdog.awaitBatch(awaited.length > 0);
    if ("value" in reply) caller?.resolve(reply.value);
    else caller?.reject(reply.isUserError ? new UserError(reply.error.message) : reply.error);
  });

  return {
    loaded: nextReply(),
    ended,
    read(jobs) {
      if (awaited.length === 0) watchdog.awaitBatch(true);
      // A failed send means that the worker has died, which "exit" reports.
      child.send(jobs, () => {});
      return nextReply();
    },
    isResponsive: watchdog.isResponsive,
    keepAlive(held) {
      for (const handle of [child, child.channel]) handle?.[held ? "ref" : "unref"]();
    },
    kill: () => child.kill("SIGKILL"),
  };
}
