import { wordDocument } from "@test/documents.ts";
import { expect, it } from "vitest";
import { calibrationError, judged, precisionRecallCurve } from "./confidence.ts";

const judgements = (...pairs) => pairs.map(([score, right]) => ({ score, right }));

it("judges each distinct prediction under each criterion", () => {
  const words = ["Ilsa", "of", "Tarnwick"];
  const gold = wordDocument(
    words,
    [
      ["Peop", 0, 1],
      ["Loc", 2, 3],
    ],
    [["From", 0, 1]],
  );
  const entities = [
    ["Peop", 0, 1, 0.5],
    ["Org", 2, 3, 0.6],
    ["Peop", 0, 1, 0.9],
  ];
  expect(judged([gold], [wordDocument(words, entities, [["From", 0, 1, 0.7]])])).toEqual({
    entities: judgements([0.9, true], [0.6, false]),
    relations: { strict: judgements([0.7, false]), boundaries: judgements([0.7, true]) },
  });
});

it("gives one point for each distinct score", () => {
  const curve = precisionRecallCurve(judgements([0.5, true], [0.9, true], [0.5, false], [0.2, false]), 4);
  const points = curve.map(({ threshold, precision, recall }) => [threshold, precision, recall]);
  expect(points).toEqual([
    [0.9, 1, 0.25],
    [0.5, 2 / 3, 0.5],
    [0.2, 0.5, 0.5],
  ]);
  expect(precisionRecallCurve([], 4)).toEqual([]);
});

it("thins a long curve but keeps its end", () => {
  const many = Array.from({ length: 1001 }, (_, i) => ({ score: i / 1000, right: true }));
  const curve = precisionRecallCurve(many, 1001, 50);
  expect(curve.length).toBeLessThanOrEqual(50);
  expect(curve.at(-1)).toMatchObject({ threshold: 0, recall: 1 });
});

it("weighs each bin's gap between score and share right by its size", () => {
  const honest = judgements([0.5, true], [0.5, false]);
  expect(calibrationError(honest)).toBe(0);
  expect(calibrationError([...honest, ...judgements([1, false], [0.25, true])])).toBeCloseTo((1 + 0.75) / 4);
  expect(calibrationError([])).toBe(0);
});
