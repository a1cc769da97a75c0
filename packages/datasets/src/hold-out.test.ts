import { expect, it } from "vitest";
import { holdOut } from "./hold-out.ts";

const documents = Array.from({ length: 60 }, (_, id) => ({ id, text: `Text ${id % 20}${id < 40 ? "." : " ."}` }));
const textsOf = (side) => new Set(side.map(({ id }) => id % 20));

it("holds out a share of the texts with all their copies, the same for the same seed", () => {
  const { train, dev } = holdOut(documents, { seed: 1, share: 0.2 });
  expect([train.length, dev.length, textsOf(train).size, textsOf(dev).size]).toEqual([48, 12, 16, 4]);
  expect(holdOut(documents, { seed: 1, share: 0.2 }).dev).toEqual(dev);
  expect(holdOut(documents, { seed: 2, share: 0.2 }).dev).not.toEqual(dev);
});

it.each([
  [1, 0.2, 0],
  [2, 0.01, 1],
  [2, 1, 1],
  [5, 0, 0],
])("of %i texts and a share of %d, holds out %i", (count, share, held) => {
  expect(holdOut(documents.slice(0, count), { seed: 1, share }).dev).toHaveLength(held);
});
