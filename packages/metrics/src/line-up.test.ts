import { UserError } from "@tablert/core";
import { wordDocument } from "@test/documents.ts";
import { expect, it } from "vitest";
import { lineUp } from "./line-up.ts";

const raw = (text) => ({ text, entities: [], relations: [] });

it("moves offsets onto gold's text when only the spacing differs", () => {
  const words = ["🎉", "(", "Ilsa", "Vorden", "'s", "mill", ")"];
  const predicted = wordDocument(words, [
    ["Emoji", 0, 1],
    ["Peop", 2, 4],
    ["Rest", 5, 7],
  ]);
  const [{ entities }] = lineUp([raw("\ufeff🎉 (Ilsa\r\nVorden's \u200b mill)\n")], [predicted]);
  expect(entities.map(({ text, start }) => [text, start])).toEqual([
    ["🎉", 1],
    ["Ilsa\r\nVorden", 5],
    ["mill)", 22],
  ]);
});

it("matches documents by text in any order, and copies in their own order", () => {
  const predicted = ["b", "a", "b"].map((text, id) => ({ ...raw(text), id }));
  expect(lineUp(["a", "b", "b"].map(raw), predicted).map(({ id }) => id)).toEqual([1, 0, 2]);
});

it("refuses different counts and different texts", () => {
  expect(() => lineUp([raw("a")], [])).toThrow(UserError);
  expect(() => lineUp([raw("a"), raw("a")], [raw("a"), raw("c")])).toThrow(/document 2 of gold, "a", .* is "c"/);
});
