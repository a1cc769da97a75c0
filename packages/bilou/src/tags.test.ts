import * as fc from "fast-check";
import { expect, it } from "vitest";
import { decodeTags, encodeTags, isTag, mayFollow, tagNames } from "./tags.ts";

const TYPES = ["PER", "PART-WHOLE", "O"];
const entity = (type, start, end) => ({ type, span: { start, end } });
const allowed = (tags) => [...tags, "O"].every((tag, word) => mayFollow(tags[word - 1] ?? "O", tag));

const flatSentences = fc
  .array(fc.record({ type: fc.option(fc.constantFrom(...TYPES)), words: fc.integer({ min: 1, max: 4 }) }))
  .map((runs) => {
    let length = 0;
    const entities = runs.flatMap(({ type, words }) => {
      length += words;
      return type ? [entity(type, length - words, length)] : [];
    });
    return { entities, length };
  });

it("lists O, then B, I, L and U for each type", () => {
  expect(tagNames(["X", "Y"])).toEqual(["O", "B-X", "I-X", "L-X", "U-X", "B-Y", "I-Y", "L-Y", "U-Y"]);
});

it.each([
  ["bilou", ["B-X", "I-X", "L-X", "U-X", "O"]],
  ["iob2", ["B-X", "I-X", "I-X", "B-X", "O"]],
])("writes %s tags and recovers any flat set of entities from them", async (scheme, tags) => {
  expect(encodeTags([entity("X", 0, 3), entity("X", 3, 4)], 5, scheme)).toEqual(tags);
  const roundTrip = fc.property(flatSentences, ({ entities, length }) => {
    expect(decodeTags(encodeTags(entities, length, scheme))).toEqual(entities);
  });
  await fc.assert(roundTrip, { seed: 42 });
});

it("allows exactly the sequences that some entities encode to", async () => {
  const agrees = fc.property(fc.array(fc.constantFrom(...tagNames(["X", "Y"])), { maxLength: 4 }), (tags) => {
    expect(allowed(tags)).toBe(String(encodeTags(decodeTags(tags), tags.length)) === String(tags));
  });
  await fc.assert(agrees, { seed: 42, numRuns: 2000 });
});

it.each([
  ["IOB1", "I-X I-X B-X I-Y", [entity("X", 0, 2), entity("X", 2, 3), entity("Y", 3, 4)]],
  ["BIOES", "B-X E-X S-X E-X", [entity("X", 0, 2), entity("X", 2, 3), entity("X", 3, 4)]],
  ["broken BILOU", "O L-X B-X O", [entity("X", 1, 2), entity("X", 2, 3)]],
])("reads %s", (_, tags, entities) => {
  expect(decodeTags(tags.split(" "))).toEqual(entities);
});

it("refuses entities that overlap or leave the sentence", () => {
  expect(() => encodeTags([entity("X", 0, 2), entity("Y", 1, 2)], 3)).toThrow(RangeError);
  expect(() => encodeTags([entity("X", 2, 4)], 3)).toThrow(RangeError);
});

it("tells tags from other columns", () => {
  expect(["O", "S-X", "B-", "NNP", "X-Y"].map(isTag)).toEqual([true, true, false, false, false]);
});
