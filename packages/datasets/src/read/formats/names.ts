import type { Span } from "@tablert/core";
import { z } from "zod";
import { quote, type TakeNote } from "../../notes.ts";
import type { Draft, DraftLabels } from "../draft.ts";
import { linkMentions, occurrencesIn, UNPLACED } from "../mention-pairs.ts";
import { identifier, listOf, offset, parseWith, typeName } from "../parse.ts";

const inputSchema = z.looseObject({ id: identifier.optional(), text: z.string() });

const name = z.string().trim().min(1);
const end = z.union([name, offset], "expected an entity's text, or its place in the list");

const labelsSchema = z.object({
  entities: listOf(z.object({ type: typeName, text: name })),
  relations: listOf(z.object({ type: typeName, head: end, tail: end })),
});

/** A word of a script with spaces, a number, or any other character that shows. */
const UNIT = /(?:(?![\p{sc=Han}\p{scx=Kana}\p{scx=Hira}\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}])[\p{L}\p{M}\p{N}])+|\S/gu;

// Language models tidy what they quote.
const tidied = (unit: string): string =>
  unit
    .normalize("NFKC")
    .replace(/[‘’]/, "'")
    .replace(/[“”]/, '"')
    .replace(/\p{Pd}/u, "-");

const unitsOf = (text: string) =>
  Array.from(text.matchAll(UNIT), ({ 0: unit, index }) => ({
    text: tidied(unit),
    start: index,
    end: index + unit.length,
  }));

const keyOf = (written: string): string =>
  unitsOf(written)
    .map(({ text }) => text)
    .join(" ");

/** The result gives the places where a name stands as whole words: in its own case or, failing that, in any. */
function nameFinder(text: string): (key: string) => Span[] {
  const units = unitsOf(text);
  const places = Map.groupBy(units.keys(), (at) => units[at].text.toLowerCase());
  return (key) => {
    const parts = key.split(" ");
    const runs = (places.get(parts[0].toLowerCase()) ?? []).map((at) => units.slice(at, at + parts.length));
    const matching = (fold: (one: string) => string) =>
      runs.filter((run) => fold(run.map((unit) => unit.text).join(" ")) === fold(key));
    const exact = matching((one) => one);
    const found = exact.length > 0 ? exact : matching((one) => one.toLowerCase());
    return found.map((run) => ({ start: run[0].start, end: run[run.length - 1].end }));
  };
}

/** Every place of each name. One inside a longer name counts only if the name stands nowhere else. */
function placeNames(text: string, entities: z.output<typeof labelsSchema>["entities"], note: TakeNote) {
  const find = nameFinder(text);
  const names = Array.from(
    Map.groupBy(entities, (entity) => keyOf(entity.text)),
    ([key, listed]) => ({
      key,
      written: quote(listed[0].text),
      types: [...new Set(listed.map(({ type }) => type))],
      spans: find(key),
    }),
  );
  const all = names.flatMap(({ spans }) => spans).sort((a, b) => a.start - b.start || b.end - a.end);
  const outermost = new Set<Span>();
  let reached = 0;
  for (const span of all) {
    if (span.end > reached) outermost.add(span);
    reached = Math.max(reached, span.end);
  }
  return names.flatMap(({ key, written, types, spans }) => {
    if (spans.length === 0) note("names left out because they are not in the text", `${types[0]} ${written}`);
    else if (types.length > 1)
      note("ambiguous names left out, which have several types", `${written}: ${types.join(", ")}`);
    const free = spans.filter((span) => outermost.has(span));
    const taken = types.length > 1 ? [] : free.length > 0 ? free : spans;
    if (taken.length > 1)
      note("ambiguous names, labelled at each place they stand", `${written}, ${taken.length} times`);
    return taken.map((span) => ({ key, mention: { type: types[0], ...span } }));
  });
}

function labelsOf(text: string, { entities, relations }: z.output<typeof labelsSchema>, note: TakeNote): DraftLabels {
  const placed = placeNames(text, entities, note);
  const mentions = placed.map(({ mention }) => mention);
  const occurrences = relations.length > 0 ? occurrencesIn(text, mentions) : [];
  const byName = Map.groupBy(occurrences, ({ key }) => placed[key as number].key);
  const byLowerCase = Map.groupBy(occurrences, ({ key }) => placed[key as number].key.toLowerCase());
  const links = relations.flatMap(({ type, head, tail }) => {
    const ends = [head, tail].map((one) => (typeof one === "number" ? (entities[one]?.text ?? `entity ${one}`) : one));
    const [heads, tails] = ends.map(keyOf).map((key) => byName.get(key) ?? byLowerCase.get(key.toLowerCase()));
    const linked = linkMentions(type, heads ?? [], tails ?? []);
    const cause = heads && tails ? UNPLACED : "relations left out because an end is no entity found in the text";
    if (linked.length === 0) note(cause, `${type}(${ends.map(quote).join(" → ")})`);
    return linked;
  });
  return { mentions: [...mentions.entries()], links };
}

/** Labels without offsets, as a language model or a knowledge base gives them. */
export function readNames(record: object): Draft {
  const { entities, relations, ...input } = parseWith(inputSchema, record);
  return { input, labels: (note) => labelsOf(input.text, parseWith(labelsSchema, { entities, relations }), note) };
}
