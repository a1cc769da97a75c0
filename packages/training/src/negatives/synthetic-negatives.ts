import { type Document, seededRandom, shuffled } from "@tablert/core";
import { segmentDocument, type WordStyle } from "@tablert/tokenization";
import type { Example } from "../data/examples.ts";
import { STREAM } from "../random-streams.ts";
import type { Recipe } from "../recipes.ts";
import { asDocument, statementsOf } from "./sentence.ts";
import { COMMON_ENGLISH_WORD } from "./wordings.ts";

// People label sentences that state a relation, so a model learns that two names near a telling word are enough.
// These are the labelled sentences again, edited so that they no longer state it.

/** The edits teach a few patterns, which larger data needs no more examples of. */
const MOST_NEGATIVES = 300;
/** English has about twice this share of `COMMON_ENGLISH_WORD`s, and other languages next to none. */
const ENGLISH_SHARE = 0.05;
/** Statements that an edit is tried on before its turn is passed over. */
const TRIES = 20;
const TURNS = ["deny", "relink", "doubt", "mention", "deny", "affirm"] as const;

function isEnglish(examples: readonly Example[], { language = "en" }: WordStyle): boolean {
  const words = examples.flatMap(({ words }) => words);
  const common = words.filter((word) => COMMON_ENGLISH_WORD.test(word));
  return /^en\b/.test(language) && common.length >= ENGLISH_SHARE * words.length;
}

/** Up to `recipe.syntheticNegatives` new sentences for each example that holds a relation. None, unless it is English. */
export async function syntheticNegatives(
  examples: readonly Example[],
  style: WordStyle,
  recipe: Pick<Recipe, "syntheticNegatives" | "seed">,
): Promise<Document[]> {
  const stating = examples.filter(
    ({ relations, unknown, labelledEntityTypes }) =>
      relations.length > 0 && unknown.length === 0 && !labelledEntityTypes,
  );
  const count = Math.min(Math.round(recipe.syntheticNegatives * stating.length), MOST_NEGATIVES);
  const random = seededRandom(recipe.seed, STREAM.negatives);
  const statements = count > 0 ? shuffled(stating.flatMap(statementsOf), random) : [];
  if (statements.length === 0 || !isEnglish(examples, style)) return [];

  const wordsOf = (text: string) =>
    [...segmentDocument({ text, entities: [], relations: [] }, style)].flat().map((word) => text.slice(...word));
  // The tagger takes half a second to load.
  const edits = (await import("./edits.ts")).editsFor(statements, wordsOf, random);
  const made = new Map<string, Document>();
  for (let turn = 0, next = 0; turn < count; turn++) {
    for (let tries = 0; tries < TRIES; tries++) {
      const sentence = edits[TURNS[turn % TURNS.length]](statements[next++ % statements.length]);
      const document = sentence && asDocument(sentence);
      if (!document || made.has(document.text)) continue;
      made.set(document.text, document);
      break;
    }
  }
  return [...made.values()];
}
