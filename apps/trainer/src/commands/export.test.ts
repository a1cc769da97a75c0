import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromWords } from "@tablert/core";
import { loadModel } from "@tablert/model";
import { tablert } from "@test/cli.ts";
import { codeBlocks } from "@test/markdown.ts";
import { tinyModel, tinyTraining } from "@test/models.ts";
import { nestedDocuments, nestedModel } from "@test/nested.ts";
import { casePath, repositoryRoot, scratchFolder } from "@test/paths.ts";
import { runPython, withoutPython } from "@test/python.ts";
import { describe, expect, it } from "vitest";

const known = JSON.parse(readFileSync(casePath("runs/train-tiny.json"), "utf8")).map(({ tokens }) => tokens);
const SENTENCES = [
  ...known,
  known.slice(0, 5).flat(),
  ["Dunmere"],
  ["Ilsandrine", "Vordenhaus", "works", "for", "``", "Quillonby", "Mills", "”", "-LRB-", "it’s", "[SEP]", "\u200b"],
  ["Tomas", "x".repeat(50), "is", "in", "Tarnwick"],
];

const exportTo = (out, model, ...flags) => tablert(["export", "--model", model, "--out", out, ...flags]);

/** Runs the listing of docs/export.md on all sentences as one batch, and on each alone. */
function extractInPython(exported, sentences = SENTENCES) {
  const script = join(scratchFolder(), "extract.py");
  const [listing] = codeBlocks(join(repositoryRoot, "docs/export.md"), ["python"]);
  const driver = `
import sys
folder, sentences = json.load(sys.stdin)
extract = Extractor(folder).extract
print(json.dumps([extract(sentences), [extract([words])[0] for words in sentences]]))`;
  writeFileSync(script, listing + driver);
  return runPython(script, [exported, sentences]);
}

/** Our own results, with offsets in words, and scores that match those within half of 10^-digits. */
async function expected(folder, precision, digits, sentences = SENTENCES) {
  const model = await loadModel(folder, { precision, threads: 1 });
  const documents = await model.extract(sentences.map((words) => fromWords([words]))).finally(model.close);
  return documents.map(({ entities, relations, segmentation: [words] }) => ({
    entities: entities.map(({ type, start, end, score }) => ({
      type,
      start: words.findIndex((word) => word[0] === start),
      end: words.findIndex((word) => word[1] === end) + 1,
      score: expect.closeTo(score, digits),
    })),
    relations: relations.map((relation) => ({ ...relation, score: expect.closeTo(relation.score, digits) })),
  }));
}

async function expectParity(model, precision = "fp32", digits = 3) {
  const out = join(scratchFolder(), "exported");
  expect(await exportTo(out, model, "--precision", precision)).toMatchObject({ status: 0, stdout: "" });
  const ours = await expected(model, precision, digits);
  expect(ours.flatMap(({ entities }) => entities).length).toBeGreaterThan(known.length);
  expect(extractInPython(out)).toEqual([ours, ours]);
  return ours.flatMap(({ relations }) => relations);
}

/** The tiny model with other settings, which leave it less sure and so tell more scores apart. */
async function variant({ architecture, ...changes }) {
  const folder = scratchFolder();
  cpSync(await tinyModel(), folder, { recursive: true });
  const file = join(folder, "tablert.json");
  const settings = JSON.parse(readFileSync(file, "utf8"));
  const calibration = { entities: { slope: 0.2, shift: -0.5 }, relations: { slope: 0.1, shift: 0.3 } };
  const changed = { ...settings, calibration, ...changes, architecture: { ...settings.architecture, ...architecture } };
  writeFileSync(file, JSON.stringify(changed));
  return folder;
}

describe.skipIf(withoutPython)("Python, following docs/export.md, finds what we find", () => {
  it("in fp32", async () => {
    expect(await expectParity(await variant({}))).not.toEqual([]);
  });

  it.each(["version-2", "version-3", "version-4"])("in what %s exported", async (version) => {
    const stored = casePath(`stored/${version}`);
    const ours = await expected(join(stored, "model"), "fp32", 3);
    expect(extractInPython(join(stored, "export"))).toEqual([ours, ours]);
  });

  it("with nested entities, and relations between them", async () => {
    const sentences = nestedDocuments.map(({ text }) => text.split(" "));
    const out = join(scratchFolder(), "exported");
    await exportTo(out, await nestedModel());
    const ours = await expected(await nestedModel(), "fp32", 3, sentences);
    expect(ours.map(({ entities, relations }) => [entities.length, relations.length])).toEqual(
      nestedDocuments.map(({ entities, relations }) => [entities.length, relations.length]),
    );
    expect(extractInPython(out, sentences)).toEqual([ours, ours]);
  });

  it("in int8", async () => {
    expect(await expectParity(await tinyModel(), "int8", 1)).not.toEqual([]);
  });

  it.each([
    { architecture: { pooling: "first", beam: 3 } },
    { architecture: { pooling: "mean" }, restrictArguments: false },
    { architecture: { pooling: "mean-with-start" }, relationTypes: [] },
  ])("with %j", async (changes) => {
    await expectParity(await variant(changes));
  });

  it.each([{ recipe: "paper", previousLabel: false, previousSpan: false }, { scorer: "biaffine" }, { casing: true }])(
    "trained with %j",
    async (changes) => {
      const folder = scratchFolder();
      const training = await tinyTraining(folder, changes);
      expect(await tablert([...training, "--out", join(folder, "model")])).toMatchObject({ status: 0 });
      expect(await expectParity(join(folder, "model"))).not.toEqual([]);
    },
  );
});

it("leaves a folder that holds other files as it is", async () => {
  const out = scratchFolder();
  writeFileSync(join(out, "model.onnx"), "mine");
  const { status, stderr } = await exportTo(out, await tinyModel());
  expect([status, stderr]).toEqual([1, `error: ${out} already exists: choose an empty or new folder\n`]);
  expect([readdirSync(out), readFileSync(join(out, "model.onnx"), "utf8")]).toEqual([["model.onnx"], "mine"]);
});

it("refuses the history scorer, whose cells the listing does not fill", async () => {
  const out = scratchFolder();
  const { status, stderr } = await exportTo(out, await variant({ architecture: { scorer: "history" } }));
  expect([status, readdirSync(out)]).toEqual([1, []]);
  expect(stderr).toMatch(/^error: .*history scorer/);
});
