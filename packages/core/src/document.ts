import type { Span } from "./span.ts";

/** `start` and `end` count UTF-16 units of the document's text. Gold entities have no score. */
export type Entity = Span & { readonly type: string; readonly text: string; readonly score?: number };

/** `head` and `tail` index the document's entities. */
export type Relation = { readonly type: string; readonly head: number; readonly tail: number; readonly score?: number };

/** A sentence's words, each as [start, end) in the text, in order. */
export type Sentence = readonly (readonly [start: number, end: number])[];

/** A text to read. Fields of the user's own pass through to its document. */
export type TextInput = {
  readonly id?: string | number;
  readonly text: string;
  /** Present when the source came as words: its own sentences and words, which are then never split again. */
  readonly segmentation?: readonly Sentence[];
  readonly [field: string]: unknown;
};

export type Document = TextInput & { readonly entities: readonly Entity[]; readonly relations: readonly Relation[] };

/** Joins words by single spaces, keeping them and their sentences. */
export function fromWords(sentences: readonly (readonly string[])[]): { text: string; segmentation: Sentence[] } {
  let next = 0;
  const segmentation = sentences.map((words) =>
    words.map((word) => {
      const start = next;
      next += word.length + 1;
      return [start, start + word.length] as const;
    }),
  );
  return { text: sentences.flat().join(" "), segmentation };
}
