import { statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@test/paths.ts";
import { expect, it } from "vitest";
import { listTensors, readTensor, writeTensors } from "./safetensors.ts";

const floats = { data: Float32Array.of(1.5, -2, 3, 4), shape: [2, 2] };

it("reads back what it wrote, with floats aligned after an odd number of bytes", async () => {
  const file = join(scratchFolder(), "a.safetensors");
  await writeTensors(file, { bytes: { data: Int8Array.of(1, 2, 3), shape: [3] }, floats }, { note: "é" });
  const { tensors, metadata } = await listTensors(file);
  expect(await readTensor(tensors.floats)).toEqual(floats);
  expect([tensors.floats.offset % 4, tensors.bytes.dtype, metadata.note]).toEqual([0, "int8", "é"]);
});

it("refuses a file that is cut short", async () => {
  const file = join(scratchFolder(), "a.safetensors");
  await writeTensors(file, { floats });
  truncateSync(file, statSync(file).size - 1);
  await expect(listTensors(file)).rejects.toThrow(/cut short/);
});

it.each([
  ["float16", [0x3e00, 0xc000, 0x0001], [1.5, -2, 2 ** -24]],
  ["bfloat16", [0x3fc0, 0xc000, 0x3380], [1.5, -2, 2 ** -24]],
])("widens %s", async (dtype, bits, values) => {
  const file = join(scratchFolder(), "halves");
  writeFileSync(file, Uint16Array.from(bits));
  expect([...(await readTensor({ file, offset: 0, dtype, shape: [3] })).data]).toEqual(values);
});
