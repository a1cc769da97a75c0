import { expect, it } from "vitest";
import { decodeCell } from "./decode.ts";
import { relatedPairs, relationLabels } from "./labels.ts";
import { relationTargets } from "./targets.ts";

const [first, second] = [
  { start: 0, end: 2 },
  { start: 3, end: 4 },
];
const pairs = relatedPairs([
  { type: "Owns", head: second, tail: first },
  { type: "Pays", head: first, tail: second },
]);
// none, Owns →, Owns ←, Pays →, Pays ←, and Owns ← with Pays →
const labels = relationLabels(["Owns", "Pays"], { pairs });
const decoded = (probabilities, options) =>
  decodeCell(labels, probabilities.map(Math.log), options).map(
    ({ type, leftward, probability }) => `${type} ${leftward ? "←" : "→"} ${probability.toFixed(2)}`,
  );

it("has 2R + 1 labels, one fewer for a symmetric type, and one more for each set seen on a pair", () => {
  expect(relationLabels(["Owns", "Pays"])).toHaveLength(5);
  expect(relationLabels(["Owns", "Weds"], { symmetric: ["Weds"] })).toHaveLength(4);
  expect(labels).toHaveLength(6);
});

it("counts a symmetric relation given both ways once", () => {
  const both = [
    { type: "Weds", head: second, tail: first },
    { type: "Weds", head: first, tail: second },
  ];
  expect(relatedPairs(both, ["Weds"])).toEqual([
    { left: first, right: second, arrows: [{ type: "Weds", leftward: false }] },
  ]);
});

it("fills every cell between two spans, and weighs only those above the diagonal of each sentence", () => {
  const { cells, cellWeights } = relationTargets(labels, [
    { length: 4, pairs },
    { length: 2, pairs: [] },
  ]);
  const rows = ({ data }) => data.join("").match(/..../g).join(" ");
  expect(rows(cells)).toBe("0005 0005 0000 0000 0000 0000 0000 0000");
  expect(rows(cellWeights)).toBe("0111 0011 0001 0000 0100 0000 0000 0000");
});

it("gives a relation the probability of all the labels that hold it", () => {
  expect(decoded([0.1, 0.05, 0.3, 0.1, 0.05, 0.4])).toEqual(["Owns ← 0.70", "Pays → 0.50"]);
});

it("goes by the likeliest label, or by a threshold, among the relations allowed", () => {
  const probabilities = [0.5, 0.3, 0.05, 0.05, 0.05, 0.05];
  expect(decoded(probabilities)).toEqual([]);
  expect(decoded(probabilities, { threshold: 0.2 })).toEqual(["Owns → 0.30"]);
  expect(decoded([0.1, 0.6, 0, 0.3, 0, 0], { allows: ({ type }) => type === "Pays" })).toEqual(["Pays → 0.75"]);
});
