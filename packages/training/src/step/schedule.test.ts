import { expect, it } from "vitest";
import { canChooseEpoch, epochsFor, isScored } from "./schedule.ts";

const dev = (entities, relations) => [{ entities: Array(entities).fill({}), relations: Array(relations).fill({}) }];

it("lets dev choose the epoch only if it has enough of the labels that are hardest to learn", () => {
  expect([dev(500, 99), dev(500, 100), dev(99, 0), dev(100, 0)].map(canChooseEpoch)).toEqual([
    false,
    true,
    false,
    true,
  ]);
});

it("scores only the last epoch when dev can't choose", () => {
  const scored = (canChoose) =>
    [1, 2, 3].filter((epoch) => isScored(epoch, { epochs: 3, stepsPerEpoch: 100 }, canChoose));
  expect([scored(true), scored(false)]).toEqual([[1, 2, 3], [3]]);
});

it("saves up to half the epochs with a head start, unless they are few or given", () => {
  const epochs = (hasHeadStart) => [250, 1000, 4000].map((size) => epochsFor({ epochs: "auto" }, size, hasHeadStart));
  expect([epochs(false), epochs(true)]).toEqual([
    [20, 10, 5],
    [10, 8, 5],
  ]);
  expect(epochsFor({ epochs: 7 }, 250, true)).toBe(7);
});
