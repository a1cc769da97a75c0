import { join } from "node:path";
import { lot, offsetConverter, overlaps, type Span } from "@tablert/core";
import { directed, type Sentence, UNTYPED, withText } from "../sentence.ts";
import { readJsonLines } from "./files.ts";

// KnowledgeNet lists all that a sentence states of a few relations, but no other names. So runs of capitalised words and
// years stand in for those, as pairs that hold no such relation.

type Row = { document: number; text: string; relation: string; subject?: [number, number]; object?: [number, number] };
type Fact = { readonly type: string; readonly head: Span; readonly tail: Span };

const TYPES: Readonly<Record<string, string>> = {
  CEO: "~works_for",
  CHILD_OF: "child_of",
  DATE_FOUNDED: "founded_on",
  DATE_OF_BIRTH: "born_on",
  DATE_OF_DEATH: "died_on",
  EDUCATED_AT: "studied_at",
  EMPLOYEE_OR_MEMBER_OF: "works_for",
  FOUNDED_BY: "~founded",
  HEADQUARTERS: "based_in",
  NATIONALITY: "nationality",
  PLACE_OF_BIRTH: "born_in",
  PLACE_OF_RESIDENCE: "lives_in",
  POLITICAL_AFFILIATION: "member_of_party",
  SPOUSE: "married_to",
  SUBSIDIARY_OF: "subsidiary_of",
};

const CAPITALISED = String.raw`\p{Lu}[\p{L}\p{N}]+`;
/** A single word at the start of a sentence may have its capital for that reason alone. */
const LIKELY_NAME = new RegExp(
  String.raw`(?<=[ (])${CAPITALISED}(?: (?:of |& )?${CAPITALISED})*|^${CAPITALISED}(?: ${CAPITALISED})+|\b(?:1[5-9]|20)\d\d\b`,
  "gu",
);
const RELATIVE_PRONOUN = /^(who|whom|whose|which|where|that)$/;
const PRONOUN = /^(?:\p{Ll}|(?:He|She|His|Her|It|Its|They|Their|We|Our|My|I)$|The \p{Ll})/u;

const matchesIn = (text: string, pattern: RegExp, from = 0): Span[] =>
  Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({
    start: from + index,
    end: from + index + match.length,
  }));

/** The sentence's facts, and the spans of all names that they may join. */
function place(text: string, rows: readonly Row[]): { facts: Fact[]; names: Span[] } {
  const { toUtf16 } = offsetConverter(text);
  const stated = rows.flatMap(({ relation, subject, object }) => {
    if (!subject || !object) return [];
    const [head, tail] = [subject, object].map(([start, end]) => ({ start: toUtf16(start), end: toUtf16(end) }));
    // "Austin, Texas" is two places.
    const isPlace = /^(PLACE_OF|HEADQUARTERS)/.test(relation);
    const tails = isPlace ? matchesIn(text.slice(tail.start, tail.end), /[^,\s][^,]*/g, tail.start) : [tail];
    return tails.map((one) => ({ type: TYPES[relation], head, tail: one }));
  });
  const ends = stated.flatMap(({ head, tail }) => [head, tail]);
  const others = matchesIn(text, LIKELY_NAME).filter((span) => !ends.some((end) => overlaps(span, end)));
  const wordsOf = ({ start, end }: Span) => text.slice(start, end);
  const named = [...ends.filter((span) => !PRONOUN.test(wordsOf(span))), ...others].sort((a, b) => a.end - b.end);
  const resolved = (span: Span) =>
    (RELATIVE_PRONOUN.test(wordsOf(span)) && named.findLast(({ end }) => end <= span.start && span.start - end < 3)) ||
    span;
  const facts = stated.map(({ type, head, tail }) => ({ type, head: resolved(head), tail: resolved(tail) }));
  // A name before a pronoun may be what the pronoun means, and so hold the relation too.
  const kept = facts.flatMap(({ head, tail }) => [head, tail]);
  const lastPronoun = Math.max(0, ...kept.filter((span) => PRONOUN.test(wordsOf(span))).map(({ start }) => start));
  return { facts, names: [...kept, ...others.filter(({ start }) => start >= lastPronoun)] };
}

/** Puts a person's name for an opening "He" or "She", since it is names that are asked about. */
function withName(rows: readonly Row[], people: readonly string[]): readonly Row[] {
  const [{ text }] = rows;
  const pronoun = /^S?[Hh]e(?= )/.exec(text)?.[0];
  if (!pronoun) return rows;
  const name = people[Math.ceil(lot(text, 0) * people.length) - 1];
  const moved = (span?: [number, number]) =>
    span?.map((at) => (at === 0 ? 0 : at + [...name].length - pronoun.length)) as typeof span;
  const renamed = name + text.slice(pronoun.length);
  return rows.map((row) => ({ ...row, text: renamed, subject: moved(row.subject), object: moved(row.object) }));
}

export async function readKnowledgeNet(folder: string, people: readonly string[]): Promise<Sentence[]> {
  const byText = Map.groupBy(await readJsonLines<Row>(join(folder, "facts.jsonl")), ({ text }) => text);
  return Array.from(byText.values(), (given) => {
    const rows = withName(given, people);
    const [{ text, document }] = rows;
    const { facts, names } = place(text, rows);
    const keyOf = ({ start, end }: Span) => `${start} ${end}`;
    const distinct = new Map(names.map((span) => [keyOf(span), { ...span, type: UNTYPED }]));
    const placeOf = (span: Span) => [...distinct.keys()].indexOf(keyOf(span));
    // Someone who is not the chief may still work there.
    const sought = rows.filter(({ relation }) => relation !== "CEO").map(({ relation }) => TYPES[relation]);
    return {
      text,
      entities: withText(text, [...distinct.values()]),
      relations: facts.map(({ type, head, tail }) => directed(type, placeOf(head), placeOf(tail))),
      group: String(document),
      labelledEntityTypes: [],
      labelledRelationTypes: [...new Set(sought.map((type) => type.replace("~", "")))],
    };
  });
}
