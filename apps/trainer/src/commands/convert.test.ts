import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileWith, labelsOf } from "@test/annotations.ts";
import { tablert } from "@test/cli.ts";
import { casePath, scratchFolder } from "@test/paths.ts";
import { expect, it } from "vitest";

it("prints documents on stdout and notes on stderr, under the label rules", async () => {
  const labels = fileWith("labels.json", '{"rename": {"Loc": "Place"}, "drop": ["Peop"]}');
  const { stdout, stderr, status } = await tablert([
    "convert",
    casePath("annotations/brat-discontinuous"),
    "--labels",
    labels,
  ]);
  expect(labelsOf([JSON.parse(stdout)])).toEqual(["Place Lower Dunmere", "Place Tarnwick"]);
  expect([stderr, status]).toEqual([expect.stringMatching(/discontinuous entities left out \(1\)\n.*T2/), 0]);
});

it("says what the target format cannot hold", async () => {
  const { stdout, stderr } = await tablert(["convert", casePath("annotations/spert-nested.json"), "--to", "conll"]);
  expect(stdout).toContain("University\tB-Org\nof\tI-Org\nDunmere\tI-Org\n");
  expect(stderr).toMatch(/nested or overlapping entities left out \(1\).*relations left out \(2\)/s);
});

it("keeps predictions marked unless told that they were reviewed", async () => {
  const input = '{"text":"Ilsa","entities":[{"type":"Peop","start":0,"end":4,"score":0.5}]}';
  const task = async (...flags) =>
    JSON.parse((await tablert(["convert", "-", "--to", "prodigy", ...flags], { input })).stdout);
  expect(await task()).toMatchObject({ unreviewed: true, spans: [{ score: 0.5 }] });
  expect(await task("--reviewed")).toMatchObject({ answer: "accept" });
});

it("writes nothing from a faulty file, and fails with one line", async () => {
  const out = join(scratchFolder(), "out.jsonl");
  const { stderr, status } = await tablert(["convert", casePath("annotations/missing-tag.conll"), "--out", out]);
  expect([stderr, status, existsSync(out)]).toEqual([expect.stringMatching(/^error: .*conll:2: .*\n$/), 1, false]);
});
