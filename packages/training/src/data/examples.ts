import type { TaggedSpan } from "@tablert/bilou";
import { contains, countBelow, type Document, type Relation, type Span, UserError } from "@tablert/core";
import { type Learnable, type LearnableOptions, learnable } from "@tablert/datasets";
import { byRowOrder, type CasedSequence, type NetworkSettings } from "@tablert/model/network";
import type { SpanSentence } from "@tablert/ner-head";
import { type RelatedPair, relatedPairs } from "@tablert/re-head";
import { type Passage, passages, segmentDocument, type Tokenizer } from "@tablert/tokenization";
import { z } from "zod";

/** A passage with its gold labels. Spans count words; an `unknown` one is part of an entity that runs past the edge. */
export type Example = CasedSequence &
  SpanSentence & {
    readonly unknown: readonly Span[];
    readonly words: readonly string[];
    /** `head` and `tail` index `entities`. */
    readonly relations: readonly Relation[];
    /** If the document was labelled for some relation types only. */
    readonly labelledRelationTypes?: readonly string[];
  };

/** The example's related pairs, where entity `e` takes the table's rows `rowsOf(e)`. Default: one row each. */
export const entityPairs = (
  { relations }: Example,
  symmetric: readonly string[],
  rowsOf = (entity: number): Span => ({ start: entity, end: entity + 1 }),
): RelatedPair[] =>
  relatedPairs(
    relations.map(({ type, head, tail }) => ({ type, head: rowsOf(head), tail: rowsOf(tail) })),
    symmetric,
  );

/** Which of some ordered, separate spans overlap `span`. */
const touched = (starts: readonly number[], ends: readonly number[], span: Span): Span => ({
  start: countBelow(ends, span.start + 1),
  end: countBelow(starts, span.end),
});

/** Gives each of a document's passages its gold labels, in time that does not grow with the document. */
function labeller(text: string, gold: Learnable): (passage: Passage) => Example {
  const entityStarts = gold.entities.map(({ start }) => start);
  // How far the entities up to each one reach, which rises even where they nest.
  const reaches: number[] = [];
  for (const { end } of gold.entities) reaches.push(Math.max(end, reaches.at(-1) ?? 0));
  const byHead = gold.entities.map((): Relation[] => []);
  for (const relation of gold.relations) byHead[relation.head].push(relation);

  return ({ words, pieces, wordPieces, wordCases }) => {
    const extent = { start: words[0].start, end: words[words.length - 1].end };
    const [starts, ends] = [words.map(({ start }) => start), words.map(({ end }) => end)];
    const inside: (TaggedSpan & { index: number })[] = [];
    const unknown: Span[] = [];
    const near = touched(entityStarts, reaches, extent);
    for (let index = near.start; index < near.end; index++) {
      const entity = gold.entities[index];
      const span = touched(starts, ends, entity);
      if (contains(extent, entity)) inside.push({ type: entity.type, span, index });
      else if (span.start < span.end) unknown.push(span);
    }
    const rows = new Map(inside.sort(byRowOrder).map(({ index }, row) => [index, row]));
    const relations = inside.flatMap(({ index }, head) =>
      byHead[index].flatMap(({ type, tail }) => (rows.has(tail) ? { type, head, tail: rows.get(tail) as number } : [])),
    );
    const entities = inside.map(({ type, span }) => ({ type, span }));
    const spelled = words.map(({ start, end }) => text.slice(start, end));
    return { pieces, wordPieces, wordCases, words: spelled, length: words.length, entities, unknown, relations };
  };
}

const typeListSchema = z.array(z.string()).optional();

/** The only types that were looked for in the document, if it says so. */
export function labelledTypesOf(document: Document, field: "labelledEntityTypes" | "labelledRelationTypes") {
  const { data, error } = typeListSchema.safeParse(document[field]);
  if (error) throw new UserError(`"${field}" must be a list of names, in "${document.text.slice(0, 40)}"`);
  return data;
}

/** Cuts documents into the same passages that prediction would. */
export function toExamples(
  documents: readonly Document[],
  tokenizer: Tokenizer,
  { wordStyle, windowing }: Pick<NetworkSettings, "wordStyle" | "windowing">,
  options?: LearnableOptions,
): Example[] {
  return documents.flatMap((document) => {
    const label = labeller(document.text, learnable(document, options));
    const labelledEntityTypes = labelledTypesOf(document, "labelledEntityTypes");
    const labelledRelationTypes = labelledTypesOf(document, "labelledRelationTypes");
    const sentences = segmentDocument(document, wordStyle);
    return Array.from(passages(document.text, sentences, tokenizer, windowing), (passage) => ({
      ...label(passage),
      labelledEntityTypes,
      labelledRelationTypes,
    }));
  });
}
