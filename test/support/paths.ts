import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const repositoryRoot = fileURLToPath(new URL("../..", import.meta.url));

export const casePath = (...parts) => join(repositoryRoot, "test/cases", ...parts);

/** Tests of public corpora skip themselves without `TABLERT_DATA`. */
export const hasData = Boolean(process.env.TABLERT_DATA);

export const dataPath = (...parts) => resolve(process.env.TABLERT_DATA ?? "", ...parts);

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder, removed when the test file ends. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "tablert-test-")));
  return folders.at(-1);
}
