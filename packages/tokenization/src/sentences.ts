import type { Sentence } from "@tablert/core";
import { isState, leadsOn, stemBefore } from "./abbreviations.ts";
import { CAPITAL, COMMON_START, CONTINUING_MARK, LOWER_CASE, matchesAt } from "./lookahead.ts";
import type { WordStyle } from "./word-style.ts";
import { splitWords, type Word } from "./words.ts";

/** Text with no sentence break is broken after this many words, so that no step holds more. */
export const MAX_SENTENCE_WORDS = 10_000;

const BLANK_LINE = /(?:\r\n|\r(?!\n)|\n)[^\r\n]*[\r\n]|\u2029/;
const STOPS = ".!?…؟۔।॥։።";
/** These end a sentence with no space after them. */
const WIDE_STOPS = "。！？｡";
const CLOSER = /^(?:[\p{Pe}\p{Pf}"'“]|'')$/u;

const LIST_NUMBER = /^\d{1,2}\.$/;
/** Before a small letter, a stop after a word up to this long is taken for that of an abbreviation we do not know. */
const LONGEST_ABBREVIATION = 4;

/** Whether the word that ends in a stop also ends its sentence, given that the next would begin at `next`. */
function endsSentence(text: string, sentence: Sentence, [start, end]: Word, next: number): boolean {
  const stem = stemBefore(text, end - 1);
  const isAbbreviation = end - start > 1 && text[start] !== ".";
  if (isAbbreviation) {
    const endsAddress = isState(stem) && text[start - 2] === ",";
    return !leadsOn(stem) && matchesAt(endsAddress ? CAPITAL : COMMON_START, text, next);
  }
  if (sentence.length === 2 && LIST_NUMBER.test(text.slice(sentence[0][0], end))) return false;
  if (matchesAt(CONTINUING_MARK, text, next)) return false;
  const followsWholeWord = text[start] === "." && end - start === 1 && stem.length > LONGEST_ABBREVIATION;
  return followsWholeWord || !matchesAt(LOWER_CASE, text, next);
}

/** The sentences of raw text, each as its words, lazily. A blank line ends a sentence; a single line break does not. */
export function* splitSentences(text: string, style: WordStyle): Generator<Sentence> {
  let sentence: Word[] = [];
  /** The last word, closing quotes and brackets aside, if it ends in a stop. */
  let stop: Word | undefined;
  let previousEnd = 0;
  for (const word of splitWords(text, style)) {
    const [start, end] = word;
    const gap = start - previousEnd;
    const isStop = STOPS.includes(text[end - 1]) || WIDE_STOPS.includes(text[end - 1]);
    const closes = stop !== undefined && gap === 0 && CLOSER.test(text.slice(start, end));
    const breaks =
      sentence.length === MAX_SENTENCE_WORDS ||
      (gap > 0 && BLANK_LINE.test(text.slice(previousEnd, start))) ||
      (stop !== undefined &&
        (WIDE_STOPS.includes(text[stop[0]])
          ? !isStop && (!closes || text[start] === "“")
          : gap > 0 && endsSentence(text, sentence, stop, start)));
    if (breaks && sentence.length > 0) {
      yield sentence;
      sentence = [];
    }
    sentence.push(word);
    if (breaks || !closes) stop = isStop ? word : undefined;
    previousEnd = end;
  }
  if (sentence.length > 0) yield sentence;
}
