import { expect, it } from "vitest";
import { matchTypes } from "./match-types.ts";

const word = (start) => ({ start, end: start + 1 });
const entity = (type, start, score) => ({ type, span: word(start), score });

const EXAMPLE = {
  pieces: [],
  wordPieces: [],
  entities: [entity("Staff", 0), entity("Firm", 2), entity("Mood", 4)],
  relations: [
    { type: "employs", head: 1, tail: 0 },
    { type: "feels", head: 0, tail: 2 },
  ],
};

it("takes the type that agrees best, either way round, and none where nothing agrees", async () => {
  const result = {
    entities: [
      entity("Person", 0, 0.6),
      entity("Organization", 2, 0.1),
      ...[0, 1, 3, 5, 6].map((at) => entity("Any", at, 0.9)),
    ],
    relations: [
      { type: "works_for", head: 0, tail: 1, score: 0.8 },
      { type: "owned_by", head: 1, tail: 0, score: 0.1 },
    ],
  };
  const open = async () => ({ read: async (jobs) => jobs.map(() => result), close: async () => {} });
  const { entities, relations, agreement } = await matchTypes([EXAMPLE, EXAMPLE], open);
  expect(Object.fromEntries(entities)).toEqual({ Staff: "Person", Firm: "Organization" });
  expect(Object.fromEntries(relations)).toEqual({ employs: { type: "works_for", isReversed: true } });
  const softF1 = (score) => (2 * Math.sqrt(score)) / (1 + Math.sqrt(score));
  expect(agreement).toBeCloseTo((softF1(0.6) + softF1(0.1)) / 3);
});
