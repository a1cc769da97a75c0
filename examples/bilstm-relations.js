// TablERT's relation head on top of a small BiLSTM instead of BERT. It runs in Node and in a browser.
// From a checkout: node examples/bilstm-relations.js
import { mapValues, seededRandom, shuffled } from "@tablert/core";
import {
  decodeCell,
  initialRelationWeights,
  relatedPairs,
  relationLabels,
  relationLogits,
  relationLoss,
  relationTargets,
} from "@tablert/re-head";
import * as tf from "@tensorflow/tfjs";

const [WIDTH, BATCH, STEPS] = [24, 16, 120];
const NAMES = ["Ilsa", "Odo", "Kesh", "Maren", "Tobin", "Yara", "Pell", "Sunniva"];
// H is the relation's head and T its tail. The names say nothing: only the words around them do.
const PATTERNS = [
  ["H has just hired T", "hires"],
  ["T was hired by H", "hires"],
  ["today H taught T chess", "teaches"],
  ["T was taught by H", "teaches"],
  ["H has never hired T"],
  ["today H met T again"],
];

const random = seededRandom(1);
const labels = relationLabels(["hires", "teaches"]);

function fill([pattern, type], headName, tailName) {
  const slots = pattern.split(" ");
  const [head, tail] = ["H", "T"].map((slot) => ({ start: slots.indexOf(slot), end: slots.indexOf(slot) + 1 }));
  const words = slots.with(head.start, headName).with(tail.start, tailName);
  return { words, length: words.length, pairs: relatedPairs(type ? [{ type, head, tail }] : []) };
}

const all = PATTERNS.flatMap((pattern) => NAMES.flatMap((head) => NAMES.map((tail) => fill(pattern, head, tail))));
const sentences = shuffled(all, random);
const [test, train] = [sentences.slice(0, 60), sentences.slice(60)];
const vocabulary = [...new Set(all.flatMap(({ words }) => words))];

await tf.setBackend("cpu");
const seeded = (seed) => tf.initializers.glorotUniform({ seed });
const lstm = tf.layers.lstm({
  units: WIDTH / 2,
  returnSequences: true,
  kernelInitializer: seeded(1),
  recurrentInitializer: seeded(2),
});
const encoder = tf.sequential({
  layers: [
    tf.layers.embedding({ inputDim: vocabulary.length, outputDim: 12, embeddingsInitializer: seeded(3) }),
    tf.layers.bidirectional({ layer: lstm, mergeMode: "concat" }),
  ],
});

const toTensor = ({ data, shape }) => tf.tensor(data, shape);
const initial = initialRelationWeights({ width: WIDTH, labels: labels.length, attentionWidth: 8 }, random);
const head = mapValues(initial, (weight) => tf.variable(toTensor(weight)));

/** B sentences of N words -> logits [B, N, N, labels] */
function logitsOf(batch) {
  const ids = tf.tensor2d(batch.map(({ words }) => words.map((word) => vocabulary.indexOf(word))));
  return relationLogits(head, encoder.apply(ids));
}

const optimizer = tf.train.adam(0.03);
for (let step = 0; step < STEPS; step++) {
  const batch = shuffled(train, random).slice(0, BATCH);
  optimizer.minimize(() => relationLoss(logitsOf(batch), mapValues(relationTargets(labels, batch), toTensor)));
}

/** A sentence's relations, read from the cells above its table's diagonal. */
function pairsIn(table) {
  const cells = table.flatMap((row, i) => row.map((logits, j) => ({ i, j, arrows: decodeCell(labels, logits) })));
  return cells.filter(({ i, j, arrows }) => i < j && arrows.length > 0);
}

const describe = (words, i, j, [{ type, leftward }]) => `${words[leftward ? j : i]} ${type} ${words[leftward ? i : j]}`;

const tables = await logitsOf(test).array();
const results = test.map(({ words, pairs }, b) => ({
  text: words.join(" "),
  gold: pairs.map(({ left, right, arrows }) => describe(words, left.start, right.start, arrows)).join(", "),
  found: pairsIn(tables[b])
    .map(({ i, j, arrows }) => describe(words, i, j, arrows))
    .join(", "),
}));
for (const { text, found } of results.slice(0, 4)) console.log(`${text} -> ${found || "no relation"}`);
const right = results.filter(({ gold, found }) => gold === found);
console.log(`${right.length} of ${results.length} unseen sentences are right`);
