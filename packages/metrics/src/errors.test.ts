import { wordDocument } from "@test/documents.ts";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { confusionMatrices } from "./confusion.ts";
import { argumentTypesOf, listErrors } from "./errors.ts";
import { scoreDocuments } from "./scores.ts";

const words = "Ilsa Vorden works for Quillon Mills in Tarnwick".split(" ");
const [ilsa, mills, tarnwick] = [
  ["Peop", 0, 2],
  ["Org", 4, 6],
  ["Loc", 7, 8],
];
const gold = [wordDocument(words, [ilsa, mills, tarnwick], [["Work_For", 0, 1]])];

it("tells an entity's wrong type from a wrong boundary, a miss and an invention", () => {
  const predicted = wordDocument(words, [
    ["Loc", 2, 3],
    ["Org", 0, 2],
    ["Org", 4, 5],
  ]);
  expect(listErrors(gold, [predicted]).entities).toEqual([
    { document: 0, kind: "type", gold: 0, predicted: 1 },
    { document: 0, kind: "boundary", gold: 1, predicted: 2 },
    { document: 0, kind: "missed", gold: 2 },
    { document: 0, kind: "spurious", predicted: 0 },
  ]);
});

it.each([
  [[], [ilsa, mills], ["Work_For", 0, 1]],
  [["direction"], [ilsa, mills], ["Work_For", 1, 0]],
  [["type"], [ilsa, mills], ["Owns", 0, 1]],
  [["boundary"], [ilsa, ["Org", 5, 8]], ["Work_For", 0, 1]],
  [
    ["missed", "spurious"],
    [ilsa, ["Org", 7, 8]],
    ["Work_For", 0, 1],
  ],
  [["impossible"], [ilsa, ["Loc", 4, 6]], ["Work_For", 0, 1]],
  [
    ["missed", "impossible"],
    [ilsa, tarnwick],
    ["Work_For", 0, 1],
  ],
])("finds the relation errors %j", (kinds, entities, relation) => {
  const argumentTypes = [...argumentTypesOf(gold), ["Owns", "Peop", "Org"]];
  const { relations } = listErrors(gold, [wordDocument(words, entities, [relation])], { argumentTypes });
  expect(relations.map(({ kind }) => kind)).toEqual(kinds);
});

it("counts confusions on equal spans, and wrong boundaries and directions apart from them", () => {
  const predicted = wordDocument(words, [ilsa, ["Loc", 4, 6], ["Loc", 6, 8]], [["Work_For", 1, 0]]);
  const shortened = wordDocument(words, [ilsa, ["Org", 4, 5], tarnwick], [["Work_For", 0, 1]]);
  expect(confusionMatrices(gold, [shortened])).toMatchObject({
    entities: { boundary: [0, 1, 0] },
    relations: {
      boundary: [1],
      counts: [
        [0, 0],
        [0, 0],
      ],
    },
  });
  expect(confusionMatrices(gold, [predicted])).toEqual({
    entities: {
      types: ["Loc", "Org", "Peop"],
      counts: [
        [0, 0, 0, 0],
        [1, 0, 0, 0],
        [0, 0, 1, 0],
        [0, 0, 0, 0],
      ],
      boundary: [1, 0, 0],
      direction: [0, 0, 0],
    },
    relations: {
      types: ["Work_For"],
      counts: [
        [0, 0],
        [0, 0],
      ],
      boundary: [0],
      direction: [1],
    },
  });
});

it("puts every missed and every wrong item in exactly one error", async () => {
  const type = fc.constantFrom("A", "B");
  const entity = fc.tuple(type, fc.nat(4), fc.nat(2)).map(([name, start, more]) => [name, start, start + 1 + more]);
  const documents = fc
    .tuple(fc.array(entity, { minLength: 3, maxLength: 5 }), fc.array(fc.tuple(type, fc.nat(2), fc.nat(2))))
    .map(([entities, relations]) => [wordDocument(words, entities, relations)]);
  const addsUp = fc.property(documents, documents, (right, guess) => {
    const options = { symmetric: ["B"], argumentTypes: [["A", "A", "B"]] };
    const [errors, scores] = [listErrors(right, guess, options), scoreDocuments(right, guess, options)];
    for (const [listed, score] of [
      [errors.entities, scores.entities],
      [errors.relations, scores.relations.strict],
    ]) {
      for (const side of ["gold", "predicted"]) {
        const places = listed.flatMap((error) => error[side] ?? []);
        expect(places).toHaveLength(score[side] - score.correct);
        expect(new Set(places).size).toBe(places.length);
      }
    }
  });
  await fc.assert(addsUp, { seed: 42 });
});
