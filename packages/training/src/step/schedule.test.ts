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

it("halves the epochs with a head start, unless they are given", () => {
  const epochs = [
    epochsFor({ epochs: "auto" }, 250),
    epochsFor({ epochs: "auto" }, 250, true),
    epochsFor({ epochs: 7 }, 250, true),
  ];
  expect(epochs).toEqual([20, 10, 7]);
});
