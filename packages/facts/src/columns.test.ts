import * as fc from "fast-check";
import { expect, it } from "vitest";
import { NumberColumn, TextColumn } from "./columns.ts";

const writes = (value) => fc.array(fc.tuple(fc.nat(40), value), { maxLength: 60 });

function expectLikeArray(column, rows, empty) {
  const expected = Array(50).fill(empty);
  for (const [row, value] of rows) {
    column.set(row, value);
    expected[row] = value;
  }
  expect(expected.map((_, row) => column.get(row))).toEqual(expected);
}

it("gives each row's last number", async () => {
  const holds = (rows) => expectLikeArray(new NumberColumn(Float64Array), rows, 0);
  await fc.assert(fc.property(writes(fc.double()), holds), { seed: 1 });
});

it("gives each row's last text, in any script and past the size of a block", async () => {
  const long = fc.nat(3).map((count) => "é".repeat(count * 200_000));
  const text = fc.oneof({ arbitrary: fc.string({ unit: "grapheme" }), weight: 20 }, { arbitrary: long, weight: 1 });
  const holds = (rows) => expectLikeArray(new TextColumn(), rows, "");
  await fc.assert(fc.property(writes(text), holds), { seed: 1, numRuns: 40 });
});
