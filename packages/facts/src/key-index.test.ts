import * as fc from "fast-check";
import { expect, it } from "vitest";
import { keyIndex } from "./key-index.ts";

it("numbers keys in the order of first sight, even when nearly all hashes collide", async () => {
  function holds(keys) {
    const [index, distinct] = [keyIndex(1), [...new Set(keys)]];
    expect([...keys, ...keys].map(index.indexOf)).toEqual([...keys, ...keys].map((key) => distinct.indexOf(key)));
    expect(Array.from({ length: index.size() }, (_, at) => index.keyAt(at))).toEqual(distinct);
  }
  await fc.assert(fc.property(fc.array(fc.string({ unit: "grapheme" })), holds), { seed: 1 });
});
