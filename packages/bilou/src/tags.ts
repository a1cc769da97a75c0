import type { Span } from "@tablert/core";

/** `span` counts words. */
export type TaggedSpan = { readonly type: string; readonly span: Span };

export type TagScheme = "bilou" | "iob2";

const OUTSIDE = "O";
const TAG = /^[BILUES]-./su;

/** True for a tag of IOB1, IOB2, BILOU or BIOES. */
export const isTag = (text: string): boolean => text === OUTSIDE || TAG.test(text);

const typeOf = (tag: string): string => tag.slice(2);
const leavesOpen = (tag: string): boolean => tag[0] === "B" || tag[0] === "I";
const continues = (tag: string): boolean => tag[0] === "I" || tag[0] === "L" || tag[0] === "E";

/** "O" first, then B, I, L and U for each type. */
export const tagNames = (types: readonly string[]): string[] => [
  OUTSIDE,
  ...types.flatMap((type) => [`B-${type}`, `I-${type}`, `L-${type}`, `U-${type}`]),
];

/** Whether BILOU allows `next` after `previous`. The edges of a sentence count as "O". */
export const mayFollow = (previous: string, next: string): boolean =>
  leavesOpen(previous) ? continues(next) && typeOf(previous) === typeOf(next) : !continues(next);

/** One tag for each of `length` words. Throws a RangeError if entities overlap or lie outside the words. */
export function encodeTags(entities: readonly TaggedSpan[], length: number, scheme: TagScheme = "bilou"): string[] {
  const tags = new Array<string>(length).fill(OUTSIDE);
  const [unit, last] = scheme === "bilou" ? ["U", "L"] : ["B", "I"];
  for (const { type, span } of entities) {
    const { start, end } = span;
    if (!(0 <= start && start < end && end <= length) || tags.slice(start, end).some((tag) => tag !== OUTSIDE)) {
      throw new RangeError(`${type} [${start}, ${end}) must lie within ${length} words and overlap no other entity`);
    }
    tags.fill(`I-${type}`, start, end);
    tags[end - 1] = `${last}-${type}`;
    tags[start] = `${end - start === 1 ? unit : "B"}-${type}`;
  }
  return tags;
}

/**
 * Reads IOB1, IOB2, BILOU and BIOES alike, as conlleval does: a tag that cannot continue the entity before it
 * starts a new one, and an entity that is never closed ends at its last tag.
 */
export function decodeTags(tags: readonly string[]): TaggedSpan[] {
  const entities: { type: string; span: { start: number; end: number } }[] = [];
  tags.forEach((tag, word) => {
    if (tag === OUTSIDE) return;
    if (continues(tag) && mayFollow(tags[word - 1] ?? OUTSIDE, tag)) entities[entities.length - 1].span.end = word + 1;
    else entities.push({ type: typeOf(tag), span: { start: word, end: word + 1 } });
  });
  return entities;
}
