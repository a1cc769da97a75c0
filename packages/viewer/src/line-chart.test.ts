import * as fc from "fast-check";
import { expect, it } from "vitest";
import { renderLineChart } from "./line-chart.ts";

const draw = (points, xAxis = {}) =>
  String(renderLineChart("", [{ name: "", points }], { label: "", ...xAxis }, { label: "" }));

it("keeps every point inside the picture, larger values to the right and higher", async () => {
  const value = fc.tuple(fc.nat(1000), fc.integer({ min: -5, max: 3 })).map(([digits, power]) => digits * 10 ** power);
  const inside = fc.property(fc.array(value, { minLength: 1 }), (values) => {
    const chart = draw(values.toSorted((a, b) => a - b).map((one) => [one, one]));
    const placed = /points="(.*?)"/
      .exec(chart)[1]
      .split(" ")
      .map((point) => point.split(",").map(Number));
    for (const [i, [x, y]] of placed.entries()) {
      const [left, below] = placed[i - 1] ?? [0, 250];
      expect([left <= x, x <= 420, 0 <= y, y <= below]).not.toContain(false);
    }
  });
  await fc.assert(inside, { seed: 42 });
});

it("puts ticks at round values, no finer than asked", () => {
  const ticks = draw(
    [
      [1, 0.12],
      [2, 0.68],
    ],
    { finest: 1 },
  ).match(/(?<=>)[\d.]+(?=<\/text>)/g);
  expect(ticks).toEqual(["0.1", "0.2", "0.3", "0.4", "0.5", "0.6", "0.7", "1", "2"]);
});
