import { seededRandom } from "@tablert/core";
import { calibrate } from "@tablert/model/network";
import { expect, it } from "vitest";
import { fitScaling } from "./fit-calibration.ts";

it("recovers the scaling of an overconfident model", () => {
  const [random, truth] = [seededRandom(1), { slope: 0.4, shift: -0.8 }];
  const judgements = Array.from({ length: 5000 }, () => {
    const x = 15 * random();
    return { x, right: random() < calibrate(1 / (1 + Math.exp(-x)), truth) };
  });
  const { slope, shift } = fitScaling(judgements);
  expect(Math.abs(slope - truth.slope)).toBeLessThan(0.04);
  expect(Math.abs(shift - truth.shift)).toBeLessThan(0.15);
});

it("leaves scores alone with no predictions, and nearly so with a few right ones", () => {
  expect(fitScaling([])).toEqual({ slope: 1, shift: 0 });
  expect(calibrate(0.6, fitScaling(Array(3).fill({ x: 5, right: true })))).toBeLessThan(0.65);
});

it("keeps scores apart when a few predictions happen to be right at random", () => {
  const scaling = fitScaling(Array.from({ length: 20 }, (_, at) => ({ x: at / 3, right: at % 2 === 0 })));
  expect(calibrate(0.99, scaling) - calibrate(0.55, scaling)).toBeGreaterThan(0.3);
});

it("gives the share that is right when a higher probability is no better", () => {
  const scaling = fitScaling(Array.from({ length: 5000 }, (_, at) => ({ x: at / 250, right: at < 3500 })));
  expect(calibrate(1 / (1 + Math.exp(-10)), scaling)).toBeCloseTo(0.7, 1);
});
