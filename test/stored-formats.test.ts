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

describe.each(["version-1"])("what %s stored", (version) => {
  const stored = casePath(`stored/${version}`);

  it("predicts as it did", async () => {
    const now = findings((await tablert(["predict", "--model", join(stored, "model"), data])).stdout);
    const then = findings(readFileSync(join(stored, "predictions.jsonl"), "utf8"));
    expect(now.found).toEqual(then.found);
    expect(largestGap(now.scores, then.scores)).toBeLessThan(0.01);
  });

  it("goes on training where it stopped", async () => {
    const cwd = scratchFolder();
    cpSync(stored, cwd, { recursive: true });
    const flags = ["--encoder", "model", "--config", "config.json", "--threads", "1", "--out", "stopped", "--resume"];
    const { stdout, stderr } = await tablert(["train", "--train", data, "--dev", data, ...flags], { cwd });
    expect(stderr).toMatch(/Resuming after step [1-9]/);
    expect(stdout).toMatch(/all \(micro\) +100.0 +100.0/);
  });
});
