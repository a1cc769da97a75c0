import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { tablert } from "./support/cli.ts";
import { largestGap } from "./support/numbers.ts";
import { casePath, scratchFolder } from "./support/paths.ts";

const data = casePath("runs/train-tiny.json");

function findings(lines) {
  const documents = lines.trim().split("\n").map(JSON.parse);
  const found = documents.flatMap(({ entities, relations }) => [...entities, ...relations]);
  return { found: found.map(({ score, ...rest }) => rest), scores: found.map(({ score }) => score) };
}

it.each([
  ["version-1", ""],
  ["version-2", ""],
  ["version-3", ""],
  ["version-3", "bilou-"],
  ["version-4", ""],
])("predicts with %s/%smodel as it did", async (version, head) => {
  const stored = casePath(`stored/${version}`);
  const now = findings((await tablert(["predict", "--model", join(stored, `${head}model`), data])).stdout);
  const then = findings(readFileSync(join(stored, `${head}predictions.jsonl`), "utf8"));
  expect(now.found).toEqual(then.found);
  expect(largestGap(now.scores, then.scores)).toBeLessThan(0.01);
});

describe.each(["version-1", "version-2", "version-3"])("what %s stored", (version) => {
  const stored = casePath(`stored/${version}`);

  it("goes on training where it stopped", async () => {
    const cwd = scratchFolder();
    cpSync(stored, cwd, { recursive: true });
    const flags = ["--encoder", "model", "--config", "config.json", "--threads", "1", "--out", "stopped", "--resume"];
    const { stdout, stderr } = await tablert(["train", "--train", data, "--dev", data, ...flags], { cwd });
    expect(stderr).toMatch(/Resuming after step [1-9]/);
    expect(stdout).toMatch(/all \(micro\) +100.0 +100.0/);
  });
});

describe("what was stored besides", () => {
  function copy(version = "version-2") {
    const root = scratchFolder();
    for (const part of [`stored/${version}`, "runs"]) cpSync(casePath(part), join(root, part), { recursive: true });
    return join(root, "stored", version);
  }

  it("goes on from the starter that it began from", async () => {
    const flags = ["--config", "starter-config.json", "--threads", "1", "--out", "from-starter", "--resume"];
    const cwd = copy("version-3");
    const { stderr } = await tablert(["train", "--train", data, "--final", ...flags], { cwd });
    expect(stderr).toMatch(/Resuming after step [1-9]/);
    const { architecture, training } = JSON.parse(readFileSync(join(cwd, "from-starter/tablert.json"), "utf8"));
    expect([training.starter, architecture.casing]).toEqual(["small", false]);
  });

  it("goes on distilling where it stopped", async () => {
    const student = ["--encoder", "model", "--layers", "1", "--config", "config.json", "--out", "student", "--resume"];
    const args = ["distill", "--model", "model", "--train", data, "--dev", data, "--threads", "1", ...student];
    const { stdout, stderr } = await tablert(args, { cwd: copy() });
    expect(stderr).toMatch(/Resuming after step 12 /);
    expect(stdout).toMatch(/student: entity F1 100.0/);
  });

  it.each([
    ["version-2", "softmax"],
    ["version-3", "sigmoid"],
  ])("gives %s's table as it did, and further seeds by the recipe of the first", async (version, relationOutput) => {
    const cwd = copy(version);
    const args = ["experiment", "experiment.json", "--out", "experiment", "--threads", "1"];
    const table = readFileSync(join(cwd, "experiment/results.md"), "utf8");
    expect(await tablert(args, { cwd })).toEqual({ status: 0, stdout: table, stderr: "" });
    await tablert([...args, "--seeds", "1", "2"], { cwd });
    const { recipe } = JSON.parse(readFileSync(join(cwd, "experiment/tiny/seed-2/result.json"), "utf8"));
    expect(recipe).toMatchObject({ seed: 2, relationOutput });
  });
});
