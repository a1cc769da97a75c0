import type { Sentence, Span } from "@tablert/core";

/** Finds the words and sentences that spans of a text touch. Both count from the start of the text. */
export function wordIndex(sentences: readonly Sentence[]) {
  const words = sentences.flat();
  const sentenceOfWord = sentences.flatMap((sentence, index) => sentence.map(() => index));
  /** The first word that ends after `offset`, or else the last word. */
  const wordAt = (offset: number): number => {
    let [low, high] = [0, words.length - 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (words[middle][1] <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return {
    words,
    wordsOf: ({ start, end }: Span): Span => ({ start: wordAt(start), end: wordAt(end - 1) + 1 }),
    sentencesOf: ({ start, end }: Span): Span => ({
      start: sentenceOfWord[wordAt(start)],
      end: sentenceOfWord[wordAt(end - 1)] + 1,
    }),
  };
}

/** From the start of the earlier span to the end of the later. */
export const hull = (a: Span, b: Span): Span => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) });
