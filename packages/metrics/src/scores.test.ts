import { readFileSync } from "node:fs";
import { decodeTags } from "@tablert/bilou";
import { readSpert, wordDocument } from "@test/documents.ts";
import { casePath, dataPath, hasData } from "@test/paths.ts";
import { expect, it } from "vitest";
import { scoreDocuments } from "./scores.ts";

const summary = ({ correct, predicted, gold, precision, recall, f1 }) =>
  [correct, predicted, gold, ...[precision, recall, f1].map((rate) => rate.toFixed(4))].join(" ");

it.each([
  ["wrong-entity-type", "2 3 3 0.6667 0.6667 0.6667", "1 2 2 0.5000 0.5000 0.5000", "2 2 2 1.0000 1.0000 1.0000"],
  ["short-span-and-reversed", "4 5 5 0.8000 0.8000 0.8000", "1 4 3 0.2500 0.3333 0.2857", "1 4 3 0.2500 0.3333 0.2857"],
  ["reordered-and-repeated", "3 3 3 1.0000 1.0000 1.0000", "2 2 2 1.0000 1.0000 1.0000", "2 2 2 1.0000 1.0000 1.0000"],
  ["nothing-predicted", "0 0 2 0.0000 0.0000 0.0000", "0 0 1 0.0000 0.0000 0.0000", "0 0 1 0.0000 0.0000 0.0000"],
  ["across-sentences", "3 5 6 0.6000 0.5000 0.5455", "1 2 4 0.5000 0.2500 0.3333", "1 2 4 0.5000 0.2500 0.3333"],
])("scores the case %s", (name, ...expected) => {
  const [gold, predicted] = ["gold.json", "pred.json"].map((file) => readSpert(casePath("scoring", name, file)));
  const { entities, relations } = scoreDocuments(gold, predicted);
  expect([entities, relations.strict, relations.boundaries].map(summary)).toEqual(expected);
});

const couple = (relations, [first, second] = ["Peop", "Peop"]) => [
  wordDocument(
    ["Ilsa", "and", "Odo"],
    [
      [first, 0, 1],
      [second, 2, 3],
    ],
    relations,
  ),
];

it("matches a symmetric type either way round and counts it once", () => {
  const [gold, reversed] = [
    couple([
      ["Spouse", 0, 1],
      ["Spouse", 1, 0],
    ]),
    couple([["Spouse", 1, 0]]),
  ];
  expect(scoreDocuments(gold, reversed).relations.strict).toMatchObject({ correct: 1, gold: 2 });
  expect(scoreDocuments(gold, reversed, { symmetric: ["Spouse"] }).relations.strict).toMatchObject({ f1: 1, gold: 1 });
});

it("keeps each entity's type with its span in a symmetric relation", () => {
  const [gold, swapped] = [couple([["Near", 0, 1]], ["A", "B"]), couple([["Near", 1, 0]], ["B", "A"])];
  const { strict, boundaries } = scoreDocuments(gold, swapped, { symmetric: ["Near"] }).relations;
  expect([strict.f1, boundaries.f1]).toEqual([0, 1]);
});

it("averages macro F1 over the types of either side, whatever their names", () => {
  const { entities } = scoreDocuments(couple([], ["__proto__", "constructor"]), couple([], ["__proto__", "Org"]));
  const byType = Object.entries(entities.byType).map(([type, { f1 }]) => `${type} ${f1}`);
  expect(byType).toEqual(["Org 0", "__proto__ 1", "constructor 0"]);
  expect(entities.macroF1).toBeCloseTo(1 / 3);
});

it("gives zeros for no documents, and refuses lists of different lengths", () => {
  expect(scoreDocuments([], []).entities).toMatchObject({ precision: 0, recall: 0, f1: 0, macroF1: 0 });
  expect(() => scoreDocuments(couple([]), [])).toThrow(/1 gold documents .* 0 predicted/);
});

it.skipIf(!hasData)("reproduces conlleval's report", () => {
  const read = (file) => readFileSync(dataPath("conlleval", file), "utf8").trim();
  const sentences = read("output.txt")
    .split(/\n\s*\n/)
    .map((block) => block.split("\n").map((row) => row.trim().split(" ")));
  const documents = (column) =>
    sentences.map((rows) => {
      const chunks = decodeTags(rows.map((row) => row.at(column)));
      return wordDocument(
        rows.map(([word]) => word),
        chunks.map(({ type, span }) => [type, span.start, span.end]),
      );
    });
  const { entities } = scoreDocuments(documents(-2), documents(-1));
  const percent = (rate) => (100 * rate).toFixed(2);
  const rates = ({ precision, recall, f1 }) =>
    `precision: ${percent(precision)}%; recall: ${percent(recall)}%; FB1: ${percent(f1)}`;
  const report = read("result.txt")
    .replace(/^processed \d+ tokens |accuracy: +\S+|^ +/gm, "")
    .replace(/ +/g, " ");
  expect(report.split(/\r?\n/)).toEqual([
    `with ${entities.gold} phrases; found: ${entities.predicted} phrases; correct: ${entities.correct}.`,
    ` ${rates(entities)}`,
    ...Object.entries(entities.byType).map(([type, score]) => `${type}: ${rates(score)} ${score.predicted}`),
  ]);
});
