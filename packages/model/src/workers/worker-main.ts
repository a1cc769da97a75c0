import { writeSync } from "node:fs";
import { isMainThread, Worker } from "node:worker_threads";
import { MAKE_READY } from "./make-ready-flag.ts";
import { HEARTBEAT_FD, HEARTBEAT_MILLISECONDS } from "./watchdog.ts";

// A worker process runs this file twice: in its main thread, which the network blocks, and in one for the heartbeat.

if (isMainThread && process.argv[2] === MAKE_READY) {
  const { makeReady } = await import("../starter/make-ready.ts");
  await makeReady(process.argv[3]);
} else if (isMainThread) {
  // A terminal or a service manager signals the whole group. The parent decides when to stop, so that it can drain.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  process.on("disconnect", () => process.exit());
  new Worker(new URL(import.meta.url)).unref();
  const { serveBatches } = await import("./serve-batches.ts");
  serveBatches(JSON.parse(process.argv[2]));
} else {
  const beat = () => {
    try {
      writeSync(HEARTBEAT_FD, ".");
    } catch {
      // The parent has gone, which "disconnect" deals with.
    }
  };
  beat();
  setInterval(beat, HEARTBEAT_MILLISECONDS);
}
