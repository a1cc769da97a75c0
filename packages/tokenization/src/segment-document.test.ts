import { wordDocument } from "@test/documents.ts";
import { expect, it } from "vitest";
import { withoutFinalStop } from "./final-stop.ts";
import { segmentDocument, sentenceFinder } from "./segment-document.ts";
import { DEFAULT_WORD_STYLE } from "./word-style.ts";

const text = "Smad3 binds. Odo runs Hooray! Labs in the U.S. It is small.";
const spanOf = (part) => ({ start: text.indexOf(part), end: text.indexOf(part) + part.length });
const document = { text, entities: ["Hooray! Labs", "Smad", "Hooray", "U.S"].map(spanOf), relations: [] };

it("keeps a document's own words", () => {
  const given = wordDocument(["One.", "Two-three"]);
  expect(segmentDocument(given, DEFAULT_WORD_STYLE)).toBe(given.segmentation);
});

it("makes each entity whole words of one sentence", () => {
  const sentences = segmentDocument(document, DEFAULT_WORD_STYLE);
  expect(sentences.map((words) => words.map((word) => text.slice(...word)).join(" "))).toEqual([
    "Smad 3 binds .",
    "Odo runs Hooray ! Labs in the U.S .",
    "It is small .",
  ]);
});

it("widens a span to the sentences that it touches", () => {
  const around = sentenceFinder(document);
  expect(around(spanOf("Odo"))).toEqual(spanOf("Odo runs Hooray! Labs in the U.S."));
  expect(around(spanOf("3 binds. O"))).toEqual(spanOf("Smad3 binds. Odo runs Hooray! Labs in the U.S."));
  expect(sentenceFinder({ text: " ", entities: [], relations: [] })({ start: 0, end: 1 })).toEqual({
    start: 0,
    end: 1,
  });
});

it.each([
  ["Quillon Mills.", "Quillon Mills"],
  ["Tarnwick \u200b .", "Tarnwick"],
  ["Orrin Labs Inc.", "Orrin Labs Inc."],
  ["the U.S.", "the U.S."],
  ["vitamin C.", "vitamin C"],
  [".", "."],
])("leaves of the entity %j the text %j", (entity, kept) => {
  const { start, end } = withoutFinalStop(`In ${entity}`, { start: 3, end: 3 + entity.length });
  expect(`In ${entity}`.slice(start, end)).toBe(kept);
});
