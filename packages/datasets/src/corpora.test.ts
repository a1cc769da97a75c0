import { dataPath, hasData } from "@test/paths.ts";
import { describe, expect, it } from "vitest";
import { inspect } from "./inspect.ts";
import { readBenchmark } from "./read-benchmark.ts";
import { readDataset } from "./read-dataset.ts";
import { sentenceReach } from "./sentence-reach.ts";

const total = (documents, field) => documents.reduce((sum, document) => sum + (document[field]?.length ?? 0), 0);
const counts = (documents) => [
  documents.length,
  ...["segmentation", "entities", "relations"].map((field) => total(documents, field)),
];
const read = (path, options) => readDataset(dataPath(path), options);
const noted = (notes, kind) => notes.filter((note) => note.kind.includes(kind));

describe.skipIf(!hasData)("public corpora, as documents, sentences, entities and relations", () => {
  it.each([
    ["conll04", [922, 922, 3377, 1283], [231, 231, 893, 343], [288, 288, 1079, 422]],
    ["conll03", [946, 14041, 23499, 0], [216, 3250, 5942, 0], [231, 3453, 5648, 0]],
  ])("reads the %s benchmark, whose checksums hold", async (name, ...expected) => {
    const { train, dev, test, notes } = await readBenchmark(name, { dataDir: dataPath(name) });
    expect([train, dev, test].map(counts)).toEqual(expected);
    expect(notes).toEqual([]);
    expect(sentenceReach(train)).toBe(0);
  });

  it.each([
    ["scierc/train.json", [350, 1861, 5598, 3219 - 4]], // Four relations are listed twice.
    ["scierc/dev.json", [50, 275, 811, 455]],
    ["scierc/test.json", [100, 551, 1685, 974]],
  ])("reads %s", async (path, expected) => {
    expect(counts((await read(path)).documents)).toEqual(expected);
  });

  it.each([
    ["prodigy", [70, 0, 225, 128 - 2], "repeated labels", 2],
    ["doccano", [16, 0, 480 - 4, 148], "white space alone", 4],
    // The entity of white space has one relation, and another relation has two labels.
    ["label-studio", [100, 0, 239 - 1, 152 - 1 + 1], "white space alone", 1],
  ])("reads the %s export, with a note for each label that it leaves out", async (name, expected, cause, times) => {
    const { documents, notes } = await read(`exports/${name}`, { labels: "as-written" });
    expect(counts(documents)).toEqual(expected);
    expect(noted(notes, cause)).toHaveLength(times);
  });

  it("finds CoNLL04's test and dev sentences that also stand in train", async () => {
    const benchmark = await readBenchmark("conll04", { dataDir: dataPath("conll04") });
    const { notes } = inspect(["train", "dev", "test"].map((name) => ({ name, documents: benchmark[name] })));
    expect(noted(notes, "of test that also stand in train")).toHaveLength(18);
    expect(noted(notes, "of dev that also stand in train")).toHaveLength(12);
  });

  it("reads brat, naming each entity and relation that it leaves out", async () => {
    const { documents, notes } = await read("exports/brat");
    const [entities, relations] = [noted(notes, "discontinuous").length, noted(notes, "relations left out").length];
    expect(entities).toBe(7);
    expect(counts(documents)).toEqual([8, 0, 448 - entities, 391 - relations]);
  });

  it("reads the Prodigy file's No-rel as no relation, and the doccano file's relations across sentences", async () => {
    const prodigy = await read("exports/prodigy");
    expect([total(prodigy.documents, "relations"), noted(prodigy.notes, "no relation").length]).toEqual([104, 22]);
    const doccano = await read("exports/doccano");
    expect(noted(doccano.notes, "white space")).toHaveLength(28);
    expect(sentenceReach(doccano.documents)).toBeGreaterThan(0);
  });

  it("reads the same from IOB1 as from IOB2", async () => {
    expect((await read("conll03/test.iob2.txt")).documents).toEqual((await read("conll03/eng.testb")).documents);
  });

  it("reads the same from BILOU tags as from entities, but for the sentence with a tag too many", async () => {
    const [tagged, listed] = [await read("conll04/test.bilou.json"), await read("conll04/test.json")];
    const differing = tagged.documents.filter((one, i) => JSON.stringify(one) !== JSON.stringify(listed.documents[i]));
    expect(differing.map(({ id }) => id)).toEqual([5331]);
    expect(counts(tagged.documents)).toEqual([288, 288, 1079, 422]);
    expect(tagged.notes).toMatchObject([{ detail: "26 tags for 25 words" }]);
  });

  it("reads conll04.corp, with the words and entities of the JSON form", async () => {
    const { documents } = await read("conll04/conll04.corp");
    expect(counts(documents)).toEqual([5516, 5516, 14177, 2048]);
    const byId = new Map(documents.map((document) => [document.id, document]));
    for (const document of (await read("conll04/train.json")).documents)
      expect(byId.get(document.id)).toEqual(document);
  });
});
