import { type Document, type Sentence, seededRandom, shuffled, UserError } from "@tablert/core";
import type { SavedModel } from "@tablert/model";
import { createTokenizer, passages, segmentDocument, splitSentences } from "@tablert/tokenization";

/** One sentence. We get `text`; the peers get `words`, which lie at `spans`. */
export type SplitText = {
  readonly text: string;
  readonly words: string[];
  readonly spans: Sentence;
  /** We get it as the next paragraph of the text before. */
  readonly continues?: boolean;
};

/** A sentence to be timed, and the number of its sub-words. */
export type Text = SplitText & { readonly pieces: number };

/** Sentences as lists of words. */
export type Corpus = readonly (readonly string[])[];

/** Gives `count` sentences that no call has given before; with `length`, of that many words. */
export type Deal = (count: number, length?: number) => Text[];

const MOST_MISSES = 10_000;

/** Also any character that we would respell, since the peers do not. */
const UNTYPED = /[^ -~]|``|''|-[LR].B-/;

export const wordsOf = (text: string, sentence: Sentence): string[] => sentence.map((span) => text.slice(...span));

export function corpusOf(documents: readonly Document[], { settings }: SavedModel): Corpus {
  return documents.flatMap((document) =>
    segmentDocument(document, settings.wordStyle).map((sentence) => wordsOf(document.text, sentence)),
  );
}

/** Words as someone would type them. */
function typed(words: readonly string[]): string {
  const text = words.join(" ").replaceAll("-LRB-", "(").replaceAll("-RRB-", ")");
  const quoted = text.replace(/` ?` ?/g, '"').replace(/ ?' ?'/g, '"');
  return quoted.replace(/ (?=[,.;:?!%)]|'\w|n't)|(?<=[($]) /g, "");
}

/** The corpus's own sentences, shuffled; then, without end, the first half of one with the second half of another. */
function* sentencesOf(corpus: Corpus): Generator<readonly string[], never> {
  const random = seededRandom(1);
  yield* shuffled(corpus, random);
  while (true) {
    const [first, second] = [0, 1].map(() => corpus[Math.floor(random() * corpus.length)]);
    yield [...first.slice(0, first.length >> 1), ...second.slice(second.length >> 1)];
  }
}

/** Makes deals that never repeat a sentence, and give only what the model reads as one passage. */
export function createDealer({ settings, tokenizerFiles }: SavedModel): (corpus: Corpus) => Deal {
  const tokenizer = createTokenizer(tokenizerFiles.tokenizer, tokenizerFiles.config);
  const dealt = new Set<string>();

  function accept(text: string): Text | undefined {
    if (dealt.has(text) || UNTYPED.test(text)) return undefined;
    const sentences = [...splitSentences(text, settings.wordStyle)];
    const read = [...passages(text, sentences, tokenizer, settings.windowing)];
    if (sentences.length !== 1 || read.length !== 1) return undefined;
    dealt.add(text);
    return { text, words: wordsOf(text, sentences[0]), spans: sentences[0], pieces: read[0].pieces.length };
  }

  return (corpus) => {
    const sentences = sentencesOf(corpus);
    function ofLength(length: number): string[] {
      const words = [];
      while (words.length < length) words.push(...sentences.next().value.filter((word) => !/[.?!]/.test(word)));
      return [...words.slice(0, length - 1), "."];
    }
    function next(length?: number): Text {
      for (let misses = 0; misses < MOST_MISSES; misses++) {
        const text = accept(typed(length ? ofLength(length) : sentences.next().value));
        if (text) return text;
      }
      throw new UserError("the data gives no more sentences that this model reads as one passage");
    }
    return (count, length) => Array.from({ length: count }, () => next(length));
  };
}

/** Joins the sentences into documents of `length`. */
export const asDocuments = (texts: readonly Text[], length: number): Text[] =>
  texts.map((text, place) => ({ ...text, continues: place % length > 0 }));

export function rawTexts(texts: readonly SplitText[]): string[] {
  const raw: string[] = [];
  for (const { text, continues } of texts) raw.push(continues ? `${raw.pop()}\n\n${text}` : text);
  return raw;
}
