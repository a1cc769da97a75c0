import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tablert } from "@test/cli.ts";
import { tinyModel } from "@test/models.ts";
import { casePath, scratchFolder } from "@test/paths.ts";
import { expect, it } from "vitest";

it("makes a model of half the layers from labels and fresh texts, and prints both models' scores", async () => {
  const folder = scratchFolder();
  const [texts, config, out] = ["texts.jsonl", "config.json", "student"].map((name) => join(folder, name));
  const lines = [
    "Pella Rusk works for Orrin Labs.",
    "Pella Rusk works for Orrin Labs.",
    "It rained. Ilsa Vorden works for Quillon Mills. It cleared.", // holds a dev sentence
  ];
  writeFileSync(texts, lines.map((text) => JSON.stringify({ text })).join("\n"));
  writeFileSync(config, JSON.stringify({ epochs: 30, batchSize: 4, learningRate: 5e-3, headLearningRate: 2e-2 }));
  const data = casePath("runs/train-tiny.json");
  const flags = ["--train", data, "--dev", data, "--unlabelled", texts, "--config", config, "--threads", "1"];
  const { stdout, stderr } = await tablert(["distill", "--model", await tinyModel(), ...flags, "--out", out]);

  expect(stderr).toContain("Using 1 of 3 unlabelled texts");
  expect(stdout).toMatch(/teacher: entity F1 100.0.*documents\/s\n +student: entity F1 (9\d|100)\./);
  expect(JSON.parse(readFileSync(join(out, "tablert.json"), "utf8")).encoder.config.layers).toBe(1);
});
