import { seededRandom } from "@tablert/core";
import { encode, pack, packedLayout, packedSignature } from "@tablert/encoder";
import { loadEncoder } from "@tablert/encoder/files";
import { createEngine } from "@tablert/engine";
import { tinyEncoder } from "@test/models.ts";
import { expect, it } from "vitest";
import { resolveRecipe } from "../recipes.ts";
import { adapterTuning } from "./adapter-tuning.ts";
import { openFrozenBottom } from "./frozen-bottom.ts";

const [encoder, engine] = [await loadEncoder(await tinyEncoder()), await createEngine({ threads: 1 })];
const { config } = encoder;
const { adapters } = resolveRecipe({ adapters: { frozenShare: 0.5 } });
const tuning = adapterTuning(encoder, adapters, { engine, precision: "int8", random: seededRandom(1) });
const [a, b, c] = [{ pieces: [1, 20, 30, 2] }, { pieces: [1, 40, 2] }, { pieces: [1, 50, 60, 70, 80, 2] }];

/** `rows` gets the number of sub-words in each run of the frozen layers. */
async function openCounted(mostBytes) {
  const rows = [];
  async function compile(...program) {
    const { run, dispose } = await engine.compile(...program);
    return { run: (feeds) => rows.push(feeds.pieces.shape[0]) && run(feeds), dispose };
  }
  return { rows, bottom: await openFrozenBottom(config, tuning, { compile }, mostBytes) };
}

it("lets the other layers give the whole encoder's vectors", async () => {
  const { bottom } = await openCounted();
  const both = await engine.compile({ ...packedSignature(config), ...bottom.signature }, (inputs, constant) => {
    const [parts, given] = [tuning.parts({}, constant), { ...inputs, layout: packedLayout(config, inputs) }];
    return {
      whole: encode(config, parts, given),
      top: encode(config, { ...parts, bottom: bottom.part(inputs) }, given),
    };
  });
  await bottom.feeds([b]);
  const { whole, top } = await both.run({
    ...pack(config, [a.pieces, b.pieces, c.pieces]),
    ...(await bottom.feeds([a, b, c])),
  });
  expect(tuning.frozenLayers).toBe(1);
  expect(top).toEqual(whole);
});

it("runs each sentence once, whatever batches it comes in", async () => {
  const { bottom, rows } = await openCounted();
  for (const batch of [
    [a, b],
    [b, c],
    [c, a, b],
  ])
    await bottom.feeds(batch);
  expect(rows).toEqual([7, 6]);
});

it("runs again those that it has no room for, with the same result", async () => {
  const [roomy, tight] = [await openCounted(), await openCounted(8 * config.width * Float32Array.BYTES_PER_ELEMENT)];
  for (const batch of [
    [a, b],
    [b, c],
    [c, a, b],
  ]) {
    expect(await tight.bottom.feeds(batch)).toEqual(await roomy.bottom.feeds(batch));
  }
  expect(tight.rows).toEqual([7, 6, 6]);
});
