import { type Document, fromWords, type Relation, type Span } from "@tablert/core";

/** A sentence with the types that were looked for in it. Those of one `group` stay on one side of the held-out split. */
export type Sentence = Document & {
  readonly group: string;
  readonly labelledEntityTypes: readonly string[];
  readonly labelledRelationTypes: readonly string[];
};

/** The type of a name whose corpus gives it none. It stands in relations, and teaches nothing about entities. */
export const UNTYPED = "untyped";

export type TypedSpan = Span & { readonly type: string };

export const withText = (text: string, spans: readonly TypedSpan[]) =>
  spans.map(({ type, start, end }) => ({ type, text: text.slice(start, end), start, end }));

/** A document from words, and spans that count them. Words of white space alone are dropped. */
export function fromWordSpans(words: readonly string[], spans: readonly TypedSpan[], relations: readonly Relation[]) {
  const isWord = (word: string) => word.trim() !== "";
  const { text, segmentation } = fromWords([words.filter(isWord)]);
  const [offsets] = segmentation;
  const before = (index: number) => words.slice(0, index).filter(isWord).length;
  const placed = spans.map(({ type, start, end }) => ({
    type,
    start: offsets[before(start)]?.[0],
    end: offsets[before(end) - 1]?.[1],
  }));
  return { text, segmentation, entities: withText(text, placed), relations };
}

/** A leading "~" on a type says that the source has head and tail the other way round. */
export const directed = (type: string, head: number, tail: number): Relation =>
  type.startsWith("~") ? { type: type.slice(1), head: tail, tail: head } : { type, head, tail };

/** The distinct types among a table's values. */
export const typesIn = (table: Readonly<Record<string, string>>): string[] => [
  ...new Set(Object.values(table).map((type) => type.replace(/^~/, ""))),
];
