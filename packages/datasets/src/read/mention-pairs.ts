import { byPosition, countBelow, type Span } from "@tablert/core";
import { DEFAULT_WORD_STYLE, sentencesAround } from "@tablert/tokenization";
import type { Key, Link } from "./draft.ts";

/** A mention with the number of its sentence. */
export type Occurrence = Span & { readonly key: Key; readonly sentence: number };

/** Finds the sentence of each mention in raw text. A mention's key is its place in the list. */
export function occurrencesIn(text: string, mentions: readonly Span[]): Occurrence[] {
  const starts = Array.from(sentencesAround(text, mentions, DEFAULT_WORD_STYLE), ([[start]]) => start);
  return mentions.map(({ start, end }, key) => ({ key, start, end, sentence: countBelow(starts, start + 1) }));
}

/**
 * Places a relation between two entities on their mentions: on the closest pair in each sentence that mentions both
 * or, if none does, on the closest pair in the text. Empty if the entities do not have two different mentions.
 */
export function linkMentions(type: string, heads: readonly Occurrence[], tails: readonly Occurrence[]): Link[] {
  const inOrder = [
    ...heads.map((mention) => ({ ...mention, isHead: true })),
    ...tails.map((mention) => ({ ...mention, isHead: false })),
  ].sort(byPosition);
  // A closest pair has no other mention of either entity between its two.
  const pairs = inOrder
    .slice(1)
    .map((later, index) => [inOrder[index], later])
    .filter(([a, b]) => a.isHead !== b.isHead && (a.start !== b.start || a.end !== b.end))
    .sort(
      ([a, b], [c, d]) => b.sentence - a.sentence - (d.sentence - c.sentence) || b.start - a.end - (d.start - c.end),
    );
  const together = pairs.filter(([a, b]) => a.sentence === b.sentence);
  const closest = Array.from(Map.groupBy(together, ([a]) => a.sentence).values(), ([pair]) => pair);
  return (closest.length > 0 ? closest : pairs.slice(0, 1)).map(([a, b]) =>
    a.isHead ? { type, head: a.key, tail: b.key } : { type, head: b.key, tail: a.key },
  );
}

export const UNPLACED = "relations left out because their entities lack two different mentions";
