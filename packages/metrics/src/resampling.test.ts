import { wordDocument } from "@test/documents.ts";
import { expect, it } from "vitest";
import { bootstrapIntervals, comparePredictions } from "./resampling.ts";

/** One entity in each document, of the gold type where `isRight` says so. */
const answers = (length, isRight = () => true) =>
  Array.from({ length }, (_, i) => wordDocument(["Tarnwick"], [[isRight(i) ? "Loc" : "Org", 0, 1]]));

it("gives the binomial interval when each document is one trial", () => {
  const [low, high] = bootstrapIntervals(
    answers(400),
    answers(400, (i) => i % 5 > 0),
  ).entities.f1;
  const halfWidth = 1.96 * Math.sqrt((0.8 * 0.2) / 400);
  expect(low).toBeCloseTo(0.8 - halfWidth, 2);
  expect(high).toBeCloseTo(0.8 + halfWidth, 2);
});

it("repeats itself for one seed only", () => {
  const draw = (seed) =>
    bootstrapIntervals(
      answers(200),
      answers(200, (i) => i % 3 > 0),
      { seed, rounds: 40 },
    );
  expect(draw(1)).toEqual(draw(1));
  expect(draw(1)).not.toEqual(draw(2));
});

it("gives no interval for a handful of documents", () => {
  expect(bootstrapIntervals(answers(4), answers(4))).toBeUndefined();
});

it("agrees with the exact sign test when each document is one trial", () => {
  // Of ten documents where they differ, the first wins eight: p = 2 × (1 + 10 + 45) / 1024.
  const [first, second] = [answers(50, (i) => i >= 2), answers(50, (i) => i < 2 || i >= 10)];
  const { entities } = comparePredictions(answers(50), first, second);
  expect([entities.first, entities.second]).toEqual([0.96, 0.84]);
  expect(Math.abs(entities.pValue - 112 / 1024)).toBeLessThan(0.01);
});

it("finds no difference between a prediction and itself", () => {
  const predicted = answers(20, (i) => i % 2 > 0);
  expect(comparePredictions(answers(20), predicted, predicted).entities.pValue).toBe(1);
});
