import { execFile } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { codeBlocks } from "@test/markdown.ts";
import { tinyEncoder, tinyModel } from "@test/models.ts";
import { casePath, repositoryRoot, scratchFolder } from "@test/paths.ts";
import { hasRedis, startRedis } from "@test/redis.ts";
import { expect, it, onTestFinished } from "vitest";

const packages = readdirSync(join(repositoryRoot, "packages"));
const readmes = [...packages.map((name) => `packages/${name}`), "apps/trainer", "apps/server", "."].map((folder) =>
  join(folder, "README.md"),
);

const examples = readmes
  .filter((file) => existsSync(join(repositoryRoot, file)))
  .flatMap((file) => codeBlocks(join(repositoryRoot, file), ["js", "ts"]).map((code, i) => [file, i + 1, code]));

/** A line that is one expression, then a comment that is its value. */
const STATED_RESULT = /^(?!const |let |import |console\.)(\S.*);\s\/\/ ([[{"].*[\]}"]|[\d.]+|true|false)$/gm;

/** A folder where our packages are installed, with the data that the examples name. */
function project() {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules/@tablert"), { recursive: true });
  for (const name of packages) {
    symlinkSync(join(repositoryRoot, "packages", name), join(folder, "node_modules/@tablert", name));
  }
  symlinkSync(
    join(repositoryRoot, "packages/engine/node_modules/@tensorflow"),
    join(folder, "node_modules/@tensorflow"),
  );
  copyFileSync(casePath("runs/train-tiny.json"), join(folder, "labels.jsonl"));
  return folder;
}

/** An example that uses Redis gets one of its own, never the one that the environment names. */
async function environmentFor(code) {
  if (!code.includes("REDIS_URL")) return process.env;
  const redis = await startRedis();
  onTestFinished(redis.stop);
  return { ...process.env, REDIS_URL: redis.url };
}

it("has a README for everything that is published", () => {
  expect(readmes.filter((file) => !existsSync(join(repositoryRoot, file)))).toEqual([]);
});

it.for(examples)("%s: example %i runs, and gives the results that it states", async ([, , code], { skip }) => {
  skip(code.includes("REDIS_URL") && !hasRedis);
  const [cwd, env] = [project(), await environmentFor(code)];
  const script = code
    .replace(/(?<=loadModel\()"[^"]+"/g, JSON.stringify(await tinyModel()))
    .replaceAll('"sentence-transformers/all-MiniLM-L6-v2"', JSON.stringify(await tinyEncoder()))
    .replace(STATED_RESULT, "assert.deepEqual($1, $2);");
  writeFileSync(join(cwd, "example.mjs"), `import assert from "node:assert/strict";\n${script}`);
  await expect(promisify(execFile)(process.execPath, ["example.mjs"], { cwd, env })).resolves.toBeDefined();
});
