import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { repositoryRoot } from "./paths.ts";

/** Starts the built `tablert` command. */
export const startTablert = (args, options = {}) =>
  spawn(process.execPath, [join(repositoryRoot, "apps/trainer/bin/tablert.js"), ...args], options);

/** Runs the built `tablert` command to its end. */
export async function tablert(args, { input = "", ...options } = {}) {
  const child = startTablert(args, options);
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, status };
}
