import { asUnreviewed, type Document, overlaps, type TextInput, UserError } from "@tablert/core";
import type { Model, StreamOptions } from "@tablert/model";
import { DEFAULT_WORD_STYLE, type WordStyle } from "@tablert/tokenization";
import { KnownTexts } from "./near-copies.ts";
import { passagesOf } from "./passages.ts";
import { uncertainty } from "./signals.ts";
import { createSelector, type Reason } from "./strategies.ts";
import { type Term, termFinder } from "./terms.ts";

type Texts = Iterable<string | TextInput> | AsyncIterable<string | TextInput>;

export type SuggestOptions = Pick<StreamOptions, "language" | "onBadInput"> & {
  /** How many texts to pick, 10,000 at most. A pool with fewer distinct texts gives fewer. */
  readonly count: number;
  readonly model?: Pick<Model, "stream">;
  /** Names to pre-label wherever the model finds nothing. */
  readonly terms?: Iterable<Term>;
  /** Texts that are labelled already. Neither they nor their near copies are picked. */
  readonly skip?: Texts;
  /** A further test for texts not to pick. */
  readonly isLabelled?: (text: string) => boolean;
  /** A longer text is cut into passages, which are picked one by one. Default: 2,000. */
  readonly maxCharacters?: number;
  /** How to find the sentences to cut between. */
  readonly style?: WordStyle;
  readonly seed?: number;
};

/** `score` is the model's confidence in the text, from 0 to 1; it is 0 without a model. */
export type Suggestion = Document & { readonly score: number; readonly suggested_as: Reason };

const MAX_COUNT = 10_000;
/** The pool is read at this threshold, so that what the model nearly found counts toward its doubt. */
const CANDIDATE_THRESHOLD = 0.05;

const asInput = (one: string | TextInput): TextInput => (typeof one === "string" ? { text: one } : one);

async function* freshPassages(pool: Texts, options: SuggestOptions): AsyncGenerator<TextInput> {
  const { skip = [], isLabelled, maxCharacters = 2000, style = DEFAULT_WORD_STYLE } = options;
  const labelled = new KnownTexts();
  for await (const one of skip) labelled.add(asInput(one).text);
  for await (const one of pool) {
    for (const passage of passagesOf(asInput(one), maxCharacters, style)) {
      if (labelled.isNew(passage.text) && !isLabelled?.(passage.text)) yield passage;
    }
  }
}

/** Reads the pool once, and gives the texts most worth labelling next, pre-labelled and marked as unreviewed. */
export async function suggest(pool: Texts, options: SuggestOptions): Promise<Suggestion[]> {
  const { count, model, terms, language, onBadInput, seed = 0 } = options;
  if (!(Number.isInteger(count) && count >= 1 && count <= MAX_COUNT)) {
    throw new UserError(`the count must be a whole number from 1 to ${MAX_COUNT.toLocaleString("en")}, not ${count}`);
  }
  const findTerms = terms && termFinder(terms);

  async function* preLabelled(inputs: Iterable<TextInput> | AsyncIterable<TextInput>, threshold?: number) {
    for await (const one of model?.stream(inputs, { threshold, language, onBadInput }) ?? inputs) {
      const { entities, relations } = model ? (one as Document) : { entities: [], relations: [] };
      const listed = findTerms?.(one.text).filter((term) => !entities.some((entity) => overlaps(entity, term))) ?? [];
      yield { ...one, entities: [...entities, ...listed], relations } satisfies Document;
    }
  }

  const selector = createSelector(count, seed, model !== undefined);
  for await (const document of preLabelled(freshPassages(pool, options), CANDIDATE_THRESHOLD)) selector.offer(document);

  // A person is shown the model's default answer, not all its candidates.
  const picks = selector.picks();
  const suggestions: Suggestion[] = [];
  for await (const answer of preLabelled(picks.map(({ document }) => document))) {
    const { document, reason } = picks[suggestions.length];
    suggestions.push({
      ...asUnreviewed(answer),
      ...(document.score !== undefined && { source_score: document.score }),
      score: model ? Number((1 - uncertainty(document)).toFixed(4)) : 0,
      suggested_as: reason,
    });
  }
  return suggestions;
}
