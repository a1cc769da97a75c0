import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { asReviewed } from "@tablert/core";
import { folderWith, labelsOf } from "@test/annotations.ts";
import { wordDocument } from "@test/documents.ts";
import { casePath, scratchFolder } from "@test/paths.ts";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compact } from "../annotations.ts";
import { learnable } from "../learnable.ts";
import { readDataset } from "../read-dataset.ts";
import { openWriter } from "./writer.ts";

const READABLE = ["documents", "spert", "conll", "brat", "doccano", "prodigy", "label-studio"];

async function written(documents, options) {
  const [path, notes] = [join(scratchFolder(), "out"), []];
  const writer = await openWriter(path, { ...options, onNote: (note) => notes.push(note) });
  for (const document of documents) await writer.write(document);
  await writer.close();
  return { path, notes };
}

const word = fc.constantFrom(
  "Ilsa",
  "Renée",
  "🎉",
  "𝒜da",
  "东京",
  "B-52",
  "O",
  "#",
  '"',
  "<b>",
  "=1",
  "left.",
  "It's",
  "\\n",
);
const gap = fc.constantFrom(" ", " ", "  ", "\n", "\r\n", "\t", "\u00a0", "\u2028", "\n\n");
const type = fc.constantFrom("Peop", "PART-WHOLE", "org:by", "__proto__", "Ort/Ä");

const rawDocument = fc
  .record({
    parts: fc.array(fc.tuple(word, gap), { maxLength: 12 }),
    spans: fc.array(fc.tuple(type, fc.nat(11), fc.integer({ min: 1, max: 3 })), { maxLength: 8 }),
    links: fc.array(fc.tuple(type, fc.nat(7), fc.nat(7)), { maxLength: 12 }),
  })
  .map(({ parts, spans, links }) => {
    const text = parts.flat().join("");
    const offsetAt = (part) => parts.flat().slice(0, part).join("").length;
    const entities = spans.map(([type, first, length]) => {
      const [start, end] = [offsetAt(2 * first), offsetAt(2 * (first + length) - 1)];
      return first + length <= parts.length ? { type, text: text.slice(start, end), start, end } : undefined;
    });
    return {
      text,
      ...compact(
        entities,
        links.map(([type, head, tail]) => ({ type, head, tail })),
      ),
    };
  });

const squeezed = (documents) =>
  labelsOf(documents)
    .map((label) => label.replace(/\s/g, ""))
    .sort();
const labelled = (documents) => documents.map(({ text, entities, relations }) => ({ text, entities, relations }));

describe("reading back", () => {
  const roundTrip = (options, check) =>
    fc.assert(
      fc.property(fc.array(rawDocument, { minLength: 1, maxLength: 3 }), async (documents) => {
        const { path, notes } = await written(documents, options);
        check(documents, (await readDataset(path, { predictions: true })).documents, notes);
      }),
      { seed: 42, numRuns: 60 },
    );

  it.each([["documents"], ["documents", "codepoints"], ["brat"], ["doccano"], ["prodigy"], ["label-studio"]])(
    "gives the same text and labels from %s %s",
    (format, offsets) =>
      roundTrip({ format, offsets }, (before, after) => expect(labelled(after)).toEqual(labelled(before))),
  );

  it("gives the same labels from SpERT JSON, but for spacing", () =>
    roundTrip({ format: "spert" }, (before, after) => expect(squeezed(after)).toEqual(squeezed(before))));

  it("gives flat entities from CoNLL, with a note for every other label", () =>
    roundTrip({ format: "conll" }, (before, after, notes) => {
      expect(squeezed(before)).toEqual(expect.arrayContaining(squeezed(after)));
      expect(labelsOf(after).length + notes.filter(({ kind }) => kind.endsWith("left out")).length).toBe(
        labelsOf(before).length,
      );
      expect(after.map((document) => learnable(document).leftOut)).toEqual(before.map(() => []));
    }));

  it.each(["documents", "spert"])("keeps words, ids and other fields in %s", async (format) => {
    const { documents } = await readDataset(casePath("annotations/spert-invisible-words.json"));
    const before = documents.map((document) => ({ ...document, id: 7, url: "u" }));
    expect((await readDataset((await written(before, { format })).path)).documents).toEqual(before);
  });
});

describe.each(READABLE)("predictions in %s", (format) => {
  const predicted = wordDocument(["Ilsa", "left"], [["Peop", 0, 1, 0.5]]);

  it("are never gold, even where nothing was found", async () => {
    for (const document of [predicted, wordDocument(["Nothing"])]) {
      const { path } = await written([document], { format, predictions: true });
      await expect(readDataset(path)).rejects.toThrow(/unreviewed predictions|at most a prediction/);
    }
  });

  it("can be read on request, and are gold once reviewed", async () => {
    const { documents } = await readDataset((await written([predicted], { format })).path, { predictions: true });
    const { path } = await written(documents.map(asReviewed), { format });
    expect(labelsOf((await readDataset(path)).documents)).toEqual(["Peop Ilsa"]);
  });
});

it.each([...READABLE, "csv"])("carries %s on from a position, dropping what came after it", async (format) => {
  const documents = ["A", "B", "C"].map((name) =>
    wordDocument(
      [name, "Z"],
      [
        ["X", 0, 1],
        ["X", 1, 2],
      ],
      [["R", 0, 1]],
    ),
  );
  const path = join(scratchFolder(), "out");
  const first = await openWriter(path, { format });
  await first.write(documents[0]);
  const from = await first.position();
  await first.write({ ...documents[2], id: "lost" });
  await first.close();
  const second = await openWriter(path, { format, from });
  for (const document of documents.slice(1)) await second.write(document);
  await second.close();
  const contentOf = async (one) => (format === "brat" ? (await readDataset(one)).documents : readFileSync(one, "utf8"));
  expect(await contentOf(path)).toEqual(await contentOf((await written(documents, { format })).path));
});

it("does not cut a file that has changed since the position, or a folder of other files", async () => {
  const path = join(scratchFolder(), "out");
  const writer = await openWriter(path);
  await writer.write(wordDocument(["A"]));
  const from = await writer.position();
  await writer.close();
  writeFileSync(path, "my notes".repeat(99));
  await expect(openWriter(path, { from })).rejects.toThrow(/has changed/);
  expect(readFileSync(path, "utf8")).toBe("my notes".repeat(99));
  await expect(openWriter(folderWith({ "mine.txt": "" }), { format: "brat" })).rejects.toThrow(/holds other files/);
});

it("keeps brat files inside their folder and apart, whatever their ids, and lists their types", async () => {
  const document = { ...wordDocument(["A"], [["My type", 0, 1]], [["R", 0, 0]]), id: "../a", url: "u" };
  const { path, notes } = await written([document, document], { format: "brat" });
  expect((await readDataset(path)).documents.map(({ id }) => id)).toEqual(["000001-.._a", "000002-.._a"]);
  expect(readFileSync(join(path, "annotation.conf"), "utf8")).toContain(
    "[entities]\nMy_x0020_type\n\n[relations]\nR\tArg1:",
  );
  expect(notes[0].kind).toContain("other fields");
});

it("numbers doccano's entities across the file", async () => {
  const document = wordDocument(["A"], [["X", 0, 1]], [["R", 0, 0]]);
  const [, second] = readFileSync((await written([document, document], { format: "doccano" })).path, "utf8").split(
    "\n",
  );
  expect(JSON.parse(second)).toEqual({
    text: "A",
    entities: [{ id: 1, label: "X", start_offset: 0, end_offset: 1 }],
    relations: [{ from_id: 1, to_id: 1, type: "R" }],
  });
});
