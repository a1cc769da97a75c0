import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { readDataset } from "@tablert/datasets";
import { dataPath, hasData, repositoryRoot, scratchFolder } from "@test/paths.ts";
import { beforeAll, describe, expect, it } from "vitest";
import { checkSources } from "./checksums.ts";
import { linkingWords } from "./made-up/sentences.ts";
import { lettersOf, readMixture } from "./mixture.ts";
import { readTestSentences } from "./test-sentences.ts";

describe.skipIf(!hasData)("what the starter learns from", () => {
  const open = join(scratchFolder(), "open");
  let [tests, probes, parts] = [[], [], []];
  beforeAll(async () => {
    execFileSync("tar", ["-xJf", dataPath("open.tar.xz"), "-C", join(open, "..")]);
    tests = await readTestSentences(dataPath());
    probes = (await readDataset(join(repositoryRoot, "experiments/probes.jsonl"))).documents;
    parts = await readMixture(open, tests, probes);
  });
  const learned = () => parts.flatMap(({ train }) => train);

  it("is as many sentences as the model card says, each entity on its words", () => {
    expect(learned()).toHaveLength(70_000);
    const isAmiss = ({ text, entities, relations }) =>
      entities.some((entity) => text.slice(entity.start, entity.end) !== entity.text) ||
      relations.some(({ head, tail }) => !entities[head] || !entities[tail]);
    expect(learned().filter(isAmiss)).toEqual([]);
  });

  it("has no sentence of a test set, and no part of what is held out", () => {
    const barred = new Set(tests.map(lettersOf));
    expect(barred.size).toBeGreaterThan(15_000);
    expect(learned().filter(({ text }) => barred.has(lettersOf(text)))).toEqual([]);
    const groups = new Set(learned().map(({ group }) => group));
    expect(parts.flatMap(({ heldOut }) => heldOut).filter(({ group }) => groups.has(group))).toEqual([]);
  });

  it("makes up no sentence that links two names in a probe's words", () => {
    const reserved = new Set(probes.flatMap(linkingWords));
    expect(reserved).toContain("does not work for");
    const { train } = parts.find(({ name }) => name === "Made up");
    expect(train.flatMap(linkingWords).filter((words) => reserved.has(words))).toEqual([]);
  });

  it("is refused once a corpus has changed", async () => {
    await checkSources(open);
    appendFileSync(join(open, "core/train.json"), " ");
    await expect(checkSources(open)).rejects.toThrow("core is not the pinned version");
  });
});
