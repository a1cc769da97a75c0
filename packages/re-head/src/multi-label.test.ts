import "@tensorflow/tfjs";
import { mapValues } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { labelKey, relatedPairs, relationLabels } from "./labels.ts";
import { decodeMultiLabelCell, multiLabelLoss, multiLabelTargets } from "./multi-label.ts";

const labels = relationLabels(["A", "B", "S"], { symmetric: ["S"] });
const row = (start) => ({ start, end: start + 1 });
const tensors = (targets) => mapValues(targets, ({ data, shape }) => tf.tensor(data, shape));

it("recovers any relations between any rows, with one answer for each type and direction", async () => {
  const relation = fc.record({
    type: fc.constantFrom("A", "B", "S"),
    head: fc.nat(3).map(row),
    tail: fc.nat(3).map(row),
  });
  const relations = fc.array(relation.filter(({ head, tail }) => head.start !== tail.start));
  const roundTrip = fc.property(relations, (gold) => {
    const pairs = relatedPairs(gold, ["S"]);
    const { data, shape } = multiLabelTargets(labels, [{ length: 4, pairs }]).answers;
    expect(shape).toEqual([1, 4, 4, 5]);
    for (let cell = 0; cell < 16; cell++) {
      const logits = [7, ...data.subarray(5 * cell, 5 * cell + 5).map((answer) => (answer ? 9 : 5))];
      const pair = pairs.find(({ left, right }) => 4 * left.start + right.start === cell);
      expect(labelKey(decodeMultiLabelCell(labels, logits))).toBe(labelKey(pair?.arrows ?? []));
    }
  });
  await fc.assert(roundTrip, { seed: 42 });
});

it("learns nothing from what was not labelled, and still from what was found", () => {
  const pairs = relatedPairs([{ type: "B", head: row(0), tail: row(2) }]);
  const isLabelled = ({ type }, i, j) => type === "A" && i === 0 && j === 1;
  const targets = tensors(multiLabelTargets(labels, [{ length: 3, pairs, isLabelled }]));
  const logits = tf.fill([1, 3, 3, 6], 0.5);
  expect(multiLabelLoss(logits, targets).dataSync()[0]).toBeCloseTo(3 * Math.LN2);
  const [slopes] = tf
    .grad((given) => multiLabelLoss(given, targets))(logits)
    .arraySync();
  const signs = slopes.map((cells) => cells.map((cell) => cell.map((slope) => "-.+"[Math.sign(slope) + 1]).join("")));
  expect(signs).toEqual([["......", "-++...", "+..-.."], Array(3).fill("......"), Array(3).fill("......")]);
});

it("gives each relation its own probability, and takes a threshold and a filter", () => {
  const logits = [1, 1 + Math.log(3), 1 - Math.log(3), -9, -9, 9];
  const found = (options) => decodeMultiLabelCell(labels, logits, { allows: ({ type }) => type !== "S", ...options });
  expect(found()).toEqual([{ type: "A", leftward: false, probability: expect.closeTo(0.75) }]);
  expect(found({ threshold: 0.2 }).map(({ probability }) => probability)).toEqual(
    [0.75, 0.25].map((p) => expect.closeTo(p)),
  );
});
