import "@tensorflow/tfjs";
import { mapValues, seededRandom, uniform } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";
import { largestGap } from "@test/numbers.ts";
import { expect, it } from "vitest";
import { biaffineLogits, initialBiaffineWeights } from "./biaffine.ts";
import { initialRelationWeights, relationLogits } from "./dot-product.ts";
import { fillWithHistory, historyLogits, historyTargets, historyTerms, initialHistoryWeights } from "./history.ts";

const [N, D, R] = [5, 4, 3];
const random = seededRandom(1);
const tensors = (record) => mapValues(record, ({ data, shape }) => tf.tensor(data, shape));
/** No weight is left at zero, so that each term of a formula shows. */
const scrambled = (weights) => tensors(mapValues(weights, ({ shape }) => uniform(shape, 1, random)));
const { words } = tensors({ words: uniform([2, N, D], 1, random) });
const word = (i) => words.slice([1, i], [1, 1]).flatten();
const label = (tensor, r, axis) => tf.unstack(tensor, axis)[r];

function expectCells(logits, formula) {
  const table = logits.arraySync()[1];
  for (const [i, j] of [
    [0, 1],
    [0, 4],
    [2, 3],
  ]) {
    const expected = Array.from({ length: R }, (_, r) => formula(word(i), word(j), r).dataSync()[0]);
    expect(largestGap(table[i][j], expected)).toBeLessThan(1e-5);
  }
}

it("scores a cell by the unscaled dot product of each label's query and key", () => {
  const w = scrambled(initialRelationWeights({ width: D, labels: R, attentionWidth: 2 }, random));
  const affine = (h, kernel, bias, r) => h.dot(label(kernel, r, 1)).add(label(bias, r, 0));
  expectCells(relationLogits(w, words), (hi, hj, r) =>
    affine(hi, w.queryKernel, w.queryBias, r).dot(affine(hj, w.keyKernel, w.keyBias, r)),
  );
});

it("scores a cell by a bilinear form and linear terms of two hidden layers", () => {
  const w = scrambled(initialBiaffineWeights({ width: D, labels: R, hiddenWidth: 6 }, random));
  expectCells(biaffineLogits(w, words), (hi, hj, r) => {
    const [a, b] = [hi.dot(w.leftKernel).add(w.leftBias).relu(), hj.dot(w.rightKernel).add(w.rightBias).relu()];
    const linear = a.dot(label(w.leftTerm, r, 1)).add(b.dot(label(w.rightTerm, r, 0)));
    return a
      .dot(label(w.bilinear, r, 1))
      .dot(b)
      .add(linear)
      .add(label(w.bias, r, 0));
  });
});

it("gives a cell the labels to its left and below it, or the diagonal's", () => {
  const cells = { data: Int32Array.of(0, 1, 2, 0, 0, 0, 0, 0, 0), shape: [1, 3, 3] };
  const { leftCells, belowCells } = historyTargets(cells, R);
  const upper = ({ data }) => [data[1], data[2], data[5]];
  expect([upper(leftCells), upper(belowCells)]).toEqual([
    [R, 1, R],
    [R, 0, R],
  ]);
});

it("fills a table with history as training would score the labels that it chose", () => {
  const weights = scrambled(initialHistoryWeights({ labels: R, labelWidth: 4 }, random));
  const base = uniform([1, N, N, R], 1, random);
  const cellOf = (data) => (i, j) => data.slice((i * N + j) * R, (i * N + j + 1) * R);
  const terms = mapValues(historyTerms(weights), (tensor) => ({ data: tensor.dataSync(), shape: tensor.shape }));
  const filled = fillWithHistory(terms, N, cellOf(base.data));

  const upper = [...Array(N * N).keys()].map((cell) => [Math.floor(cell / N), cell % N]).filter(([i, j]) => i < j);
  const chosen = new Int32Array(N * N);
  for (const [i, j] of upper) chosen[i * N + j] = tf.argMax(filled(i, j)).dataSync()[0];
  const neighbours = tensors(historyTargets({ data: chosen, shape: [1, N, N] }, R));
  const trained = cellOf(historyLogits(weights, neighbours).add(tensors({ base }).base).dataSync());
  for (const [i, j] of upper) expect(largestGap(filled(i, j), trained(i, j))).toBeLessThan(1e-5);
  expect(new Set(upper.map(([i, j]) => chosen[i * N + j])).size).toBeGreaterThan(1);
});
