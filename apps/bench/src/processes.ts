import { type ChildProcessByStdio, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { UserError } from "@tablert/core";

export type Launch = { readonly command: string; readonly args: readonly string[]; readonly env?: NodeJS.ProcessEnv };

export type Process = {
  readonly child: ChildProcessByStdio<Writable, Readable, Readable>;
  /** The next line of its stdout. Rejects, with the end of its stderr, if it ends without one. */
  line(): Promise<string>;
  stop(): Promise<void>;
};

const KEPT_STDERR = 1500;

export function start({ command, args, env }: Launch): Process {
  const child = spawn(command, args, { env: { ...process.env, ...env } });
  const kill = () => child.kill();
  process.once("exit", kill);
  let stderr = "";
  const keep = (more: unknown) => {
    stderr = `${stderr}${more}`.slice(-KEPT_STDERR);
  };
  child.on("error", keep).stderr.on("data", keep);
  // A write fails only if the process has ended, which `line` reports.
  child.stdin.on("error", () => {});
  const closed = new Promise((resolve) => child.on("close", resolve)).then(() => process.off("exit", kill));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    child,
    async line() {
      const { done, value } = await lines.next();
      if (!done) return value;
      await closed;
      throw new UserError(`${[command, ...args].join(" ")} ended early:\n${stderr.trim()}`);
    },
    async stop() {
      kill();
      child.stdout.resume();
      await closed;
    },
  };
}

/** Sends a line of JSON, and reads one back. */
export async function ask<Answer>({ child, line }: Process, request: object): Promise<Answer> {
  child.stdin.write(`${JSON.stringify(request)}\n`);
  return JSON.parse(await line());
}

/** Stops the process when `use` has ended, however it does. */
export async function withProcess<Result>(launch: Launch, use: (started: Process) => Promise<Result>): Promise<Result> {
  const started = start(launch);
  return use(started).finally(started.stop);
}
