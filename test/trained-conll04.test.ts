import { dataPath, hasData } from "@test/paths.ts";
import { asProse, stopsAside } from "@test/prose.ts";
import { describe, expect, it } from "vitest";
import { readDataset } from "../packages/datasets/src/index.ts";
import { scoreDocuments } from "../packages/metrics/src/index.ts";
import { loadModel } from "../packages/model/src/index.ts";

// A CoNLL04 model takes minutes to train, so these checks run only when they are given one.
const folder = process.env.TABLERT_CONLL04_MODEL;

async function f1s(label, gold, options, tidy = (document) => document) {
  const model = await loadModel(folder, options);
  const predicted = await model.extract(gold).finally(model.close);
  const { entities, relations } = scoreDocuments(gold.map(tidy), predicted.map(tidy));
  const points = [100 * entities.f1, 100 * relations.strict.f1];
  console.log(`${label}: entity F1 ${points[0].toFixed(2)}, strict relation F1 ${points[1].toFixed(2)}`);
  return points;
}

describe.runIf(folder && hasData)("a model trained on CoNLL04", () => {
  const dev = async () => (await readDataset(dataPath("conll04/dev.json"))).documents;

  it("scores dev in int8 within 0.5 F1 of fp32", async () => {
    const [int8, fp32] = [await f1s("int8", await dev(), {}), await f1s("fp32", await dev(), { precision: "fp32" })];
    for (const i of [0, 1]) expect(Math.abs(int8[i] - fp32[i])).toBeLessThanOrEqual(0.5);
  });

  it("scores dev typed as prose within 1.5 F1 of its words, final full stops aside", async () => {
    const words = await f1s("words", await dev(), {}, stopsAside);
    const prose = await f1s("prose", (await dev()).map(asProse), {}, stopsAside);
    for (const i of [0, 1]) expect(Math.abs(words[i] - prose[i])).toBeLessThanOrEqual(1.5);
  });
});
