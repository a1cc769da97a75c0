import { encodeTags, tagNames } from "@tablert/bilou";
import { type Document, type Span, seededRandom, shuffled } from "@tablert/core";
import { learnable } from "@tablert/datasets";
import type { NetworkSettings } from "@tablert/model/network";
import { relatedPairs } from "@tablert/re-head";
import { segmentDocument } from "@tablert/tokenization";
import type { Recipe } from "@tablert/training";
import { times } from "./rounds.ts";
import { wordsOf } from "./texts.ts";

/** The learner's stream for the order of examples. If they came to differ, so would the losses, which are compared. */
const ORDER_STREAM = 2;

const ends = ({ start, end }: Span) => [start, end];

function peerExample(document: Document, { wordStyle, entityTypes, relationLabels }: NetworkSettings) {
  const sentence = segmentDocument(document, wordStyle).flat();
  const gold = learnable(document);
  const entities = gold.entities.map(({ type, start, end }) => ({
    type,
    span: {
      start: sentence.findIndex((word) => word[1] > start),
      end: sentence.findLastIndex((word) => word[0] < end) + 1,
    },
  }));
  const related = gold.relations.map(({ type, head, tail }) => ({
    type,
    head: entities[head].span,
    tail: entities[tail].span,
  }));
  const names = tagNames(entityTypes);
  return {
    words: wordsOf(document.text, sentence),
    tags: encodeTags(entities, sentence.length).map((tag) => names.indexOf(tag)),
    spans: entities.map(({ span }) => ends(span)),
    pairs: relatedPairs(related).map(({ left, right, arrows: [{ type, leftward }] }) => [
      ends(left),
      ends(right),
      relationLabels.findIndex(([arrow]) => arrow?.type === type && arrow.leftward === leftward),
    ]),
  };
}

/** The batches of our first epoch, as the peer takes them. Each document must be one sentence. */
export function peerBatches(documents: readonly Document[], { seed, batchSize }: Recipe, settings: NetworkSettings) {
  const order = shuffled(documents, seededRandom(seed, ORDER_STREAM, 0));
  const examples = order.map((document) => peerExample(document, settings));
  return times(Math.floor(examples.length / batchSize), (step) =>
    examples.slice(step * batchSize, (step + 1) * batchSize),
  );
}
