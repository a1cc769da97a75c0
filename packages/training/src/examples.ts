import { encodeTags } from "@tablert/bilou";
import { contains, countBelow, type Document, overlaps, type Span } from "@tablert/core";
import { learnable } from "@tablert/datasets";
import type { NetworkSettings } from "@tablert/model/network";
import type { PieceSequence } from "@tablert/pooling";
import { type RelatedPair, relatedPairs } from "@tablert/re-head";
import { type Passage, passages, segmentDocument, type Tokenizer } from "@tablert/tokenization";

/** A passage with its gold table. A word has no tag if its entity runs past the passage's edge. */
export type Example = PieceSequence & {
  readonly tags: readonly (string | undefined)[];
  /** Spans count words. */
  readonly entities: readonly { readonly type: string; readonly span: Span }[];
  readonly pairs: readonly RelatedPair[];
};

type Gold = Pick<Document, "entities" | "relations">;

function label({ words, pieces, wordPieces }: Passage, gold: Gold, symmetric: readonly string[]): Example {
  const extent = { start: words[0].start, end: words[words.length - 1].end };
  const [starts, ends] = [words.map(({ start }) => start), words.map(({ end }) => end)];
  const inWords = ({ start, end }: Span) => ({ start: countBelow(ends, start + 1), end: countBelow(starts, end) });
  const inside = new Map<number, Example["entities"][number]>();
  const cut: Span[] = [];
  gold.entities.forEach((entity, index) => {
    if (!overlaps(extent, entity)) return;
    if (contains(extent, entity)) inside.set(index, { type: entity.type, span: inWords(entity) });
    else cut.push(inWords(entity));
  });
  const entities = [...inside.values()];
  const tags: (string | undefined)[] = encodeTags(entities, words.length);
  for (const { start, end } of cut) tags.fill(undefined, start, end);
  const relations = gold.relations.flatMap(({ type, head, tail }) => {
    const [from, to] = [inside.get(head), inside.get(tail)];
    return from && to ? { type, head: from.span, tail: to.span } : [];
  });
  return { pieces, wordPieces, tags, entities, pairs: relatedPairs(relations, symmetric) };
}

/** Cuts documents into the same passages that prediction would. */
export function toExamples(
  documents: readonly Document[],
  tokenizer: Tokenizer,
  { wordStyle, windowing, labels }: Pick<NetworkSettings, "wordStyle" | "windowing" | "labels">,
): Example[] {
  return documents.flatMap((document) => {
    const gold = learnable(document);
    const sentences = segmentDocument(document, wordStyle);
    return Array.from(passages(document.text, sentences, tokenizer, windowing), (passage) =>
      label(passage, gold, labels.symmetric),
    );
  });
}
