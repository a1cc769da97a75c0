import { overlaps, spanLength } from "@tablert/core";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { learnable } from "./learnable.ts";

const entity = fc
  .tuple(fc.nat(12), fc.integer({ min: 1, max: 5 }))
  .map(([start, length]) => ({ start, end: start + length }));

it("keeps flat entities, leaving one out only for another at least as long, and accounts for every label", async () => {
  const holds = fc.property(fc.array(entity, { minLength: 1 }), (spans) => {
    const entities = spans.map((span, place) => ({ ...span, type: `E${place}`, text: "" }));
    const relations = entities.map((_, head) => ({ type: `E${head} E${head >> 1}`, head, tail: head >> 1 }));
    const held = learnable({ entities, relations });
    for (let i = 1; i < held.entities.length; i++)
      expect(held.entities[i].start).toBeGreaterThanOrEqual(held.entities[i - 1].end);
    for (const one of entities) {
      expect(held.entities.some((kept) => overlaps(kept, one) && spanLength(kept) >= spanLength(one))).toBe(true);
    }
    for (const { type, head, tail } of held.relations) {
      expect(head).not.toBe(tail);
      expect(type).toBe(`${held.entities[head].type} ${held.entities[tail].type}`);
    }
    expect(held.entities.length + held.relations.length + held.leftOut.length).toBe(2 * entities.length);
  });
  await fc.assert(holds, { seed: 42 });
});
