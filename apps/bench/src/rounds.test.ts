import { expect, it } from "vitest";
import { interleave } from "./rounds.ts";

it("gives every contender each round's input, and rotates who goes first", async () => {
  const turns = [];
  const contender = (name) => async (input) => turns.push(name + input);
  const results = await interleave({ a: contender("a"), b: contender("b") }, [1, 2]);
  expect(turns).toEqual(["a1", "b1", "b2", "a2"]);
  expect(results).toEqual({ a: [1, 4], b: [2, 3] });
});
