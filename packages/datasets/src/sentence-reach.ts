import { type Document, spanLength } from "@tablert/core";
import { learnWordStyle, segmentDocument, type WordStyle } from "@tablert/tokenization";
import { hull, wordIndex } from "./word-index.ts";

/** Each further sentence adds a sentence's cost to every passage, in training and in prediction. */
const MAX_SENTENCE_REACH = 4;
const COVERED_SHARE = 0.98;

/** For each relation, how many sentence breaks lie between its two entities. */
function sentenceDistances(document: Document, style: WordStyle): number[] {
  const { entities, relations } = document;
  const { sentencesOf } = wordIndex(segmentDocument(document, style));
  return relations.map(({ head, tail }) => spanLength(sentencesOf(hull(entities[head], entities[tail]))) - 1);
}

/** The fewest further sentences that a passage needs to hold 98% of the relations that a reach of 4 would. */
export function sentenceReach(documents: readonly Document[], style: WordStyle = learnWordStyle(documents)): number {
  const distances = documents
    .filter(({ relations }) => relations.length > 0)
    .flatMap((document) => sentenceDistances(document, style))
    .filter((distance) => distance <= MAX_SENTENCE_REACH)
    .sort((a, b) => a - b);
  return distances[Math.ceil(COVERED_SHARE * distances.length) - 1] ?? 0;
}
