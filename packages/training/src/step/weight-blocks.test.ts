import { mapValues, seededRandom, uniform, zeros } from "@tablert/core";
import { createEngine } from "@tablert/engine";
import { expect, it } from "vitest";
import { weightBlocks } from "./weight-blocks.ts";

it.each([3, 24])("packs, splits, joins and unpacks 1,000 weights and %i more without loss", async (more) => {
  const random = seededRandom(1);
  const weights = { kernel: uniform([20, 50], 1, random), bias: uniform([more], 1, random) };
  const [block] = weightBlocks(weights, () => "one kind");
  const engine = await createEngine({ threads: 1 });
  const compiled = await engine.compile({ packed: { dtype: "float32", shape: block.shape } }, ({ packed }) => ({
    ...block.split(packed),
    joined: block.join(block.split(packed)),
  }));
  const { joined, ...parts } = await compiled.run({ packed: block.pack(weights) });
  expect(parts).toEqual(weights);
  const unpacked = mapValues(weights, ({ shape }) => zeros(shape));
  block.unpack(joined, unpacked);
  expect(unpacked).toEqual(weights);
});

it("starts a block for each kind, and another when one is full", () => {
  const shapes = { a1: [4096, 3000], b1: [5], a2: [4096, 1000], a3: [4096, 100], b2: [2000] };
  const blocks = weightBlocks(
    mapValues(shapes, (shape) => ({ shape })),
    (name) => name[0],
  );
  expect(blocks.map(({ firstName, shape }) => [firstName, shape[0]])).toEqual([
    ["a1", 16_000],
    ["b1", 2],
    ["a3", 400],
  ]);
});
