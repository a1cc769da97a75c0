import { expect, it } from "vitest";
import { fastest, median, quantile, ratios } from "./statistics.ts";

it("takes the median by size, between the middle two of an even count", () => {
  expect(median([10, 9, 100])).toBe(10);
  expect(median([4, 1, 2, 3])).toBe(2.5);
});

it("interpolates quantiles, and refuses no values", () => {
  expect([0, 0.99, 1].map((share) => quantile([100, 0], share))).toEqual([0, 99, 100]);
  expect(() => median([])).toThrow(RangeError);
});

it("compares round by round, so a round that is slow for both changes nothing", () => {
  expect(ratios([2, 20, 4], [1, 10, 2])).toEqual([2, 2, 2]);
});

it("picks the fastest contender by its median, not its luckiest round", () => {
  const [lucky, steady] = [
    [1, 9, 9],
    [5, 5, 5],
  ];
  expect(fastest([lucky, steady])).toBe(steady);
});
