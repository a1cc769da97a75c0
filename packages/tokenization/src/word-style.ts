import type { Document, Sentence } from "@tablert/core";
import { endsAbbreviation, stemBefore } from "./abbreviations.ts";
import { type Cut, type Cuts, JUNCTION_MARK, junctionAt } from "./junctions.ts";

/** How a model's training data splits words. Plain JSON. */
export type WordStyle = {
  readonly cuts: Cuts;
  /** Words that keep their full stop, beyond the built-in ones; written without it. */
  readonly abbreviations: readonly string[];
};

export const DEFAULT_WORD_STYLE: WordStyle = { cuts: {}, abbreviations: [] };

/** A needless cut costs little and a missing one makes an entity impossible, so a label's edge outvotes many. */
const EDGE_WEIGHT = 20;

type Vote = { readonly junction: string; readonly cut: Cut; readonly weight: number };

const MARKS = new RegExp(JUNCTION_MARK, "gv");
const SPACED_MARKS = new RegExp(String.raw`(?<=(\S{0,2})( ?))${JUNCTION_MARK}(?=( ?)(\S{0,3}))`, "gv");
const INNER_STOPS = /(?<=\p{L})\.(?= [\p{L}\p{N},])/gu;

const isApostrophe = (junction: string): boolean => junction.includes("'");

const spaced = (text: string, sentence: Sentence): string => sentence.map((word) => text.slice(...word)).join(" ");

/** `line` is a sentence's given words, joined by spaces. */
function* votesOfWords(line: string): Generator<Vote> {
  for (const [mark, left, spaceBefore, spaceAfter, right] of line.matchAll(SPACED_MARKS)) {
    const junction = junctionAt(left + mark + right, left.length);
    if (!junction) continue;
    // "Dr. Kesh" and "the mills ' owner" have a space after the mark in prose too.
    if (spaceAfter && (mark === "." || (spaceBefore && isApostrophe(junction)))) continue;
    const stem = junction === "n't" && left.length === 1 && !spaceBefore;
    const cut = spaceBefore ? (spaceAfter ? "around" : "before") : spaceAfter ? "after" : "none";
    yield { junction, cut: stem ? "stem" : cut, weight: 1 };
  }
}

function* votesOfLabels({ text, entities }: Document): Generator<Vote> {
  for (const { start, end } of entities) {
    for (const { index } of text.slice(start, end).matchAll(MARKS)) {
      const junction = junctionAt(text, start + index);
      if (junction) yield { junction, cut: "none", weight: 1 };
    }
    for (const [place, side] of [[start - 1, "after"] as const, [end, "before"] as const]) {
      const junction = place >= 0 && junctionAt(text, place);
      if (junction) yield { junction, cut: isApostrophe(junction) ? side : "around", weight: EDGE_WEIGHT };
    }
  }
}

function elect(votes: readonly Vote[]): Cuts {
  const tallies = new Map<string, Map<Cut, number>>();
  for (const { junction, cut, weight } of votes) {
    const tally = tallies.get(junction) ?? new Map<Cut, number>();
    tallies.set(junction, tally.set(cut, (tally.get(cut) ?? 0) + weight));
  }
  const winner = (tally: Map<Cut, number>) => [...tally].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
  return Object.fromEntries([...tallies].map(([junction, tally]) => [junction, winner(tally)]));
}

/** Words that `lines` give with a stop in mid-sentence more often than without one. */
function abbreviationsIn(lines: readonly string[]): string[] {
  const balance = new Map<string, number>();
  for (const line of lines) {
    for (const { index } of line.matchAll(INNER_STOPS)) {
      const stem = stemBefore(line, index);
      if (!endsAbbreviation(line, index, [])) balance.set(stem, (balance.get(stem) ?? 0) + 1);
    }
  }
  for (const line of lines) {
    for (const word of line.split(" ")) {
      const count = balance.get(word);
      if (count) balance.set(word, count - 1);
    }
  }
  return [...balance].flatMap(([stem, count]) => (count > 0 ? [stem] : [])).sort();
}

/** Learns from the words of documents that have them, and from where labelled spans start and end in the rest. */
export function learnWordStyle(documents: readonly Document[]): WordStyle {
  const raw = documents.filter(({ segmentation }) => !segmentation);
  const lines = documents.flatMap(({ text, segmentation = [] }) => segmentation.map((words) => spaced(text, words)));
  const labelled = raw.flatMap(({ entities }) => entities.map(({ text }) => text));
  return {
    cuts: elect([...lines.flatMap((line) => [...votesOfWords(line)]), ...raw.flatMap((d) => [...votesOfLabels(d)])]),
    abbreviations: abbreviationsIn([...lines, ...labelled]),
  };
}
