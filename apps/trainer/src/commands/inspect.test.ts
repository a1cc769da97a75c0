import { readFileSync } from "node:fs";
import { fileWith } from "@test/annotations.ts";
import { tablert } from "@test/cli.ts";
import { casePath } from "@test/paths.ts";
import { expect, it } from "vitest";

it("lists types, what the paper's recipe cannot use, and what a dev file shares with the training file", async () => {
  const train = casePath("annotations/spert-two-relations.json");
  const { stdout, status } = await tablert([
    "inspect",
    train,
    fileWith("my-dev.json", readFileSync(train)),
    "--one-relation-per-pair",
  ]);
  expect(status).toBe(0);
  expect(stdout).toContain("4 relations\n  highest F1 reachable: 66.6 for relations\n");
  expect(stdout).toContain("    2  Peop\n");
  expect(stdout).toMatch(/my-dev\.json that also stand in .*spert-two-relations\.json \(2\)/);
  expect(stdout).toMatch(/dev sets too small.*\n.*my-dev\.json: 4 relations/);
});
