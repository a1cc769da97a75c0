import { countBelow, type Sentence, type Span } from "@tablert/core";

/** Finds the words and sentences that spans of a text touch. Both count from the start of the text. */
export function wordIndex(sentences: readonly Sentence[]) {
  const words = sentences.flat();
  const starts = words.map(([start]) => start);
  const sentenceOfWord = sentences.flatMap((sentence, index) => sentence.map(() => index));
  const wordAt = (offset: number): number => Math.max(0, countBelow(starts, offset + 1) - 1);
  const wordsOf = ({ start, end }: Span): Span => ({ start: wordAt(start), end: wordAt(Math.max(start, end - 1)) + 1 });
  const sentencesOf = (span: Span): Span => {
    const { start, end } = wordsOf(span);
    return { start: sentenceOfWord[start], end: sentenceOfWord[end - 1] + 1 };
  };
  return { words, wordsOf, sentencesOf };
}

/** From the start of the earlier span to the end of the later. */
export const hull = (a: Span, b: Span): Span => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) });
