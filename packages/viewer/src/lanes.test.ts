import * as fc from "fast-check";
import { expect, it } from "vitest";
import { assignLanes, MAX_LANES } from "./lanes.ts";

it("keeps arcs over the same text apart, with enclosing arcs above", async () => {
  const arc = fc.tuple(fc.nat(8), fc.nat(5)).map(([first, more]) => ({ first, last: first + more + 1 }));
  const apart = fc.property(fc.array(arc, { maxLength: MAX_LANES, size: "max" }), (arcs) => {
    const lanes = assignLanes(arcs);
    expect(lanes).not.toContain(0);
    for (const [i, a] of arcs.entries()) {
      for (const [j, b] of arcs.entries()) {
        if (i !== j && a.first < b.last && b.first < a.last) expect(lanes[i]).not.toBe(lanes[j]);
        const encloses = a.first <= b.first && b.last <= a.last && a.last - a.first > b.last - b.first;
        if (encloses) expect(lanes[i]).toBeGreaterThan(lanes[j]);
      }
    }
  });
  await fc.assert(apart, { seed: 42 });
});

it("lets a chain of arcs share the lowest lane", () => {
  expect(assignLanes([0, 1, 2].map((first) => ({ first, last: first + 1 })))).toEqual([1, 1, 1]);
});
