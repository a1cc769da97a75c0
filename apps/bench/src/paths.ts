import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Launch } from "./processes.ts";

/** The benchmark runs only in a checkout. This holds from src/ and from dist/. */
export const inRepository = (...parts: string[]): string =>
  join(fileURLToPath(new URL("../../..", import.meta.url)), ...parts);

export const SAMPLE_FILE = inRepository("apps/trainer/sample/sample.jsonl");

/** What is kept between runs: their JSON, and the ONNX Runtime peer's graphs. */
export const RUNS_FOLDER = inRepository("runs/bench");

export const nodeScript = (script: string, ...args: string[]): Launch => ({
  command: process.execPath,
  args: [inRepository(script), ...args],
});
