import type { Document, Sentence, Span } from "@tablert/core";
import { segmentDocument } from "@tablert/tokenization";
import { hull, wordIndex } from "../word-index.ts";
import { type Context, jsonList, ownFields } from "./layout.ts";

/** Joins the sentences that any of `spans` runs across. */
function joined(sentences: readonly Sentence[], spans: readonly Span[]): Sentence[] {
  const { sentencesOf } = wordIndex(sentences);
  const reach = sentences.map((_, index) => index + 1);
  for (const { start, end } of spans.map(sentencesOf)) reach[start] = Math.max(reach[start], end);
  const groups: Sentence[][] = [];
  let reached = 0;
  for (const [index, sentence] of sentences.entries()) {
    if (index >= reached) groups.push([]);
    groups[groups.length - 1].push(sentence);
    reached = Math.max(reached, reach[index]);
  }
  return groups.map((group) => group.flat());
}

/** A record for each sentence. Sentences that a relation crosses share one, so that no relation is lost. */
function toRecords(document: Document, { style, note }: Context): object[] {
  const { id, text, entities, relations } = document;
  const stretches = relations.map(({ head, tail }) => hull(entities[head], entities[tail]));
  const separate = segmentDocument(document, style);
  const sentences = joined(separate, [...entities, ...stretches]);
  if (sentences.length < separate.length) note("documents in which sentences were joined to keep a relation");
  const { sentencesOf, wordsOf } = wordIndex(sentences);
  const entitiesIn = Map.groupBy(entities, (entity) => sentencesOf(entity).start);
  const relationsIn = Map.groupBy(relations, ({ head }) => sentencesOf(entities[head]).start);
  const fields = ownFields(document, ["tokens", "tags", "orig_id"], note);
  let nextWord = 0;
  return (sentences.length > 0 ? sentences : [[]]).map((words, index) => {
    const [firstWord, here] = [nextWord, entitiesIn.get(index) ?? []];
    nextWord += words.length;
    const places = new Map(here.map((entity, place) => [entity, place]));
    return {
      tokens: words.map((word) => text.slice(...word)),
      entities: here.map(({ text: _, ...entity }) => {
        const { start, end } = wordsOf(entity);
        return { ...entity, start: start - firstWord, end: end - firstWord };
      }),
      relations: (relationsIn.get(index) ?? []).map((relation) => ({
        ...relation,
        head: places.get(entities[relation.head]),
        tail: places.get(entities[relation.tail]),
      })),
      orig_id: id,
      ...fields,
    };
  });
}

export const spert = jsonList(toRecords);
