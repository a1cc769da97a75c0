import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";

export async function readText(path: string): Promise<string> {
  const bytes = await readFile(path);
  return (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
}

export const readJson = async <Value>(path: string): Promise<Value> => JSON.parse(await readText(path));

export const readJsonLines = async <Value>(path: string): Promise<Value[]> =>
  (await readText(path))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
