import type { Sentence, Span } from "@tablert/core";
import { plainSpelling } from "./spelling.ts";
import type { Tokenizer } from "./tokenizer.ts";
import { caseOf } from "./word-case.ts";

export type Windowing = {
  /** Sub-words in a passage, special tokens included. */
  readonly maxPieces: number;
  /** A passage owns one sentence and goes on for this many more, as far as they fit whole. */
  readonly sentenceReach: number;
  /** A passage owns as many whole sentences as fit, parted by the separator token. Overrides `sentenceReach`. */
  readonly joinSentences: boolean;
};

/** What the network reads at once. */
export type Passage = {
  /** In the text. */
  readonly words: readonly Span[];
  /** In the text. A prediction is taken from the passage that owns the start of its entity, or earlier argument. */
  readonly owned: Span;
  readonly pieces: readonly number[];
  /** Each word's place in `pieces`. */
  readonly wordPieces: readonly Span[];
  /** Each word's place in `WORD_CASES`, which an uncased tokenizer's `pieces` do not tell. */
  readonly wordCases: readonly number[];
};

type EncodedWord = { readonly span: Span; readonly ids: readonly number[]; readonly wordCase: number };
/** Consecutive words, and how many sub-words they have. */
type Run = { readonly words: readonly EncodedWord[]; readonly size: number };
/** A passage before its special tokens: `parts` are parted by the separator. */
type Draft = { readonly parts: readonly (readonly EncodedWord[])[]; readonly owned: Span };

/** Of a window: the words before those it owns, as context; and where it stops owning, to leave room for arguments. */
const CONTEXT_SHARE = 1 / 8;
const OWNED_UNTIL_SHARE = 5 / 8;

const runOf = (words: readonly EncodedWord[]): Run => ({
  words,
  size: words.reduce((size, { ids }) => size + ids.length, 0),
});

const extent = (first: EncodedWord, last: EncodedWord): Span => ({ start: first.span.start, end: last.span.end });

/** How many words fit in `room` sub-words, going from `from` by `step`. */
function fitting(words: readonly EncodedWord[], from: number, room: number, step: 1 | -1 = 1): number {
  let count = 0;
  for (let i = from, left = room; words[i] && words[i].ids.length <= left; i += step, count++) {
    left -= words[i].ids.length;
  }
  return count;
}

/** A sentence as one window or several that overlap. The last goes on into the `following` sentences that fit. */
function* windows({ words }: Run, following: readonly Run[], room: number): Generator<Draft> {
  for (let owned = 0; owned < words.length;) {
    const contextRoom = Math.min(room * CONTEXT_SHARE, room - words[owned].ids.length);
    const start = owned - fitting(words, owned - 1, contextRoom, -1);
    const end = start + fitting(words, start, room);
    const isLast = end === words.length;
    const ownedEnd = isLast ? end : Math.max(owned + 1, start + fitting(words, start, room * OWNED_UNTIL_SHARE));
    let window = runOf(words.slice(start, end));
    for (const next of isLast ? following : []) {
      if (window.size + next.size > room) break;
      window = runOf(window.words.concat(next.words));
    }
    yield { parts: [window.words], owned: extent(words[owned], words[ownedEnd - 1]) };
    owned = ownedEnd;
  }
}

function* reaching(sentences: Iterable<Run>, reach: number, room: number): Generator<Draft> {
  const waiting: Run[] = [];
  let size = 0;
  function takeFirst() {
    const [first] = waiting.splice(0, 1);
    size -= first.size;
    return windows(first, waiting, room);
  }
  for (const sentence of sentences) {
    waiting.push(sentence);
    size += sentence.size;
    while (waiting.length > reach || (waiting.length > 0 && size - waiting[0].size > room)) yield* takeFirst();
  }
  while (waiting.length > 0) yield* takeFirst();
}

function* joining(sentences: Iterable<Run>, room: number): Generator<Draft> {
  let parts: (readonly EncodedWord[])[] = [];
  let used = 0;
  function* flush(): Generator<Draft> {
    const words = parts.flat();
    if (words.length > 0) yield { parts, owned: extent(words[0], words[words.length - 1]) };
    [parts, used] = [[], 0];
  }
  for (const sentence of sentences) {
    if (used + sentence.size > room) yield* flush();
    if (sentence.size > room) yield* windows(sentence, [], room);
    else {
      parts.push(sentence.words);
      used += sentence.size + 1;
    }
  }
  yield* flush();
}

function* encode(text: string, sentences: Iterable<Sentence>, tokenizer: Tokenizer, room: number): Generator<Run> {
  for (const sentence of sentences) {
    const words = sentence.map(([start, end]) => {
      const word = plainSpelling(text.slice(start, end));
      const ids = tokenizer.pieces(word);
      return { span: { start, end }, ids: ids.length > room ? ids.slice(0, room) : ids, wordCase: caseOf(word) };
    });
    if (words.length > 0) yield runOf(words);
  }
}

function assemble({ parts, owned }: Draft, { startId, separatorId }: Tokenizer): Passage {
  const [words, wordPieces, pieces]: [Span[], Span[], number[]] = [[], [], [startId]];
  for (const part of parts) {
    for (const { span, ids } of part) {
      words.push(span);
      wordPieces.push({ start: pieces.length, end: pieces.length + ids.length });
      for (const id of ids) pieces.push(id);
    }
    pieces.push(separatorId);
  }
  return { words, owned, pieces, wordPieces, wordCases: parts.flat().map(({ wordCase }) => wordCase) };
}

/** Lazily cuts sentences into passages of at most `maxPieces`. Every word is owned by exactly one. */
export function* passages(
  text: string,
  sentences: Iterable<Sentence>,
  tokenizer: Tokenizer,
  { maxPieces, sentenceReach, joinSentences }: Windowing,
): Generator<Passage> {
  const room = maxPieces - 2;
  if (!(room >= 1)) throw new RangeError(`maxPieces is ${maxPieces}, but two special tokens and a word need 3`);
  const encoded = encode(text, sentences, tokenizer, room);
  const drafts = joinSentences ? joining(encoded, room) : reaching(encoded, sentenceReach, room);
  for (const draft of drafts) yield assemble(draft, tokenizer);
}
