import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileWith } from "@test/annotations.ts";
import { tablert } from "@test/cli.ts";
import { markedDocument } from "@test/marked-text.ts";
import { tinyEncoder } from "@test/models.ts";
import { scratchFolder } from "@test/paths.ts";
import { beforeAll, describe, expect, it } from "vitest";
import { loadModel } from "../packages/model/src/index.ts";

// Only its capitals tell a name from the common word, or a person from a firm.
const DOCUMENTS = ["bill", "rose", "mark", "may"].flatMap((word) => {
  const name = word[0].toUpperCase() + word.slice(1);
  return [`I saw {Peop|${name}} .`, `I saw {Org|${word.toUpperCase()}} .`, `I saw ${word} .`].map((text) =>
    markedDocument(text),
  );
});
const TEXTS = DOCUMENTS.map(({ text }) => text);
const typesOf = (documents) => documents.map(({ entities }) => entities.map(({ type }) => type));

const uncased = scratchFolder();

beforeAll(async () => {
  cpSync(await tinyEncoder(), uncased, { recursive: true });
  const tokenizer = JSON.parse(readFileSync(join(uncased, "tokenizer.json"), "utf8"));
  tokenizer.normalizer.lowercase = true;
  writeFileSync(join(uncased, "tokenizer.json"), JSON.stringify(tokenizer));
});

async function run(command, changes = {}, documents = DOCUMENTS) {
  const [out, data] = [join(scratchFolder(), "model"), fileWith("labels.jsonl", documents)];
  const recipe = { epochs: 40, batchSize: 4, learningRate: 5e-3, headLearningRate: 1e-2, ...changes };
  const flags = ["--train", data, "--dev", data, "--config", fileWith("config.json", JSON.stringify(recipe))];
  const { status, stderr } = await tablert([...command, ...flags, "--threads", "1", "--out", out]);
  expect(status, stderr).toBe(0);
  const model = await loadModel(out, { threads: 1 });
  const found = typesOf(await model.extract(TEXTS).finally(model.close));
  return { out, found, casing: JSON.parse(readFileSync(join(out, "tablert.json"), "utf8")).architecture.casing };
}

describe("an uncased encoder", () => {
  let trained = {};
  beforeAll(async () => {
    trained = await run(["train", "--encoder", uncased]);
  });

  it("learns from capitals by default", () => {
    expect(trained).toMatchObject({ casing: true, found: typesOf(DOCUMENTS) });
  });

  it("cannot without casing", async () => {
    const { found } = await run(["train", "--encoder", uncased], { casing: false });
    expect([found[1], found[2]]).toEqual([found[0], found[0]]);
  });

  const STILL = { epochs: 1, learningRate: 1e-9, headLearningRate: 1e-9 };

  it("keeps what it learned of them in a model that goes on from it, and in a student", async () => {
    expect((await run(["train", "--from", trained.out], STILL)).found).toEqual(trained.found);
    expect((await run(["distill", "--model", trained.out, "--layers", "2"], STILL)).found).toEqual(trained.found);
  });

  it("gets no casing from texts without capitals", async () => {
    const lower = DOCUMENTS.map((document) =>
      JSON.parse(JSON.stringify(document), (key, value) => (key === "text" ? value.toLowerCase() : value)),
    );
    expect((await run(["train", "--encoder", uncased], STILL, lower)).casing).toBe(false);
  });

  it("gets casing as the student of a cased model, which needs none", async () => {
    const teacher = await run(["train", "--encoder", await tinyEncoder()], STILL);
    const student = await run(["distill", "--model", teacher.out, "--encoder", uncased], STILL);
    expect([teacher.casing, student.casing]).toEqual([false, true]);
  });
});
