import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { directed, fromWordSpans, type Sentence, typesIn, UNTYPED } from "../sentence.ts";
import { readJson, readJsonLines, readText } from "./files.ts";
import { WIKIDATA_RELATIONS, WIKIDATA_TYPES } from "./wikidata.ts";

// Corpora that label one pair of names in each sentence, and say nothing of the rest.

type Ends = readonly (readonly [start: number, end: number])[];

function pairSentence(
  words: readonly string[],
  ends: Ends,
  type: string | undefined,
  sought: readonly string[],
): Sentence {
  const spans = ends.map(([start, end]) => ({ type: UNTYPED, start, end }));
  const document = fromWordSpans(words, spans, type ? [directed(type, 0, 1)] : []);
  return { ...document, group: document.text, labelledEntityTypes: [], labelledRelationTypes: sought };
}

/** A pair that holds another relation may well hold one of these too. */
const BROAD = ["works_for", "lives_in", "located_in", "based_in", "part_of", "member_of", "of_country", "near"];
const NARROW = WIKIDATA_RELATIONS.filter((type) => !BROAD.includes(type));
/** Their meaning depends on the types of the two names, which are not given. */
const AMBIGUOUS = ["P131", "P17", "P463"];

const wikidataPair = (words: readonly string[], ends: Ends, property: string): Sentence[] =>
  property in WIKIDATA_TYPES && !AMBIGUOUS.includes(property)
    ? [pairSentence(words, ends, WIKIDATA_TYPES[property], NARROW)]
    : [];

export async function readWiki80(folder: string): Promise<Sentence[]> {
  type Row = { token: string[]; relation: string } & Record<"h" | "t", { pos: [number, number] }>;
  const described = await readJson<Record<string, [name: string]>>(join(folder, "../fewrel/pid2name.json"));
  const properties = new Map(Object.entries(described).map(([property, [name]]) => [name, property]));
  const files = await Promise.all((await readdir(folder)).sort().map((file) => readJsonLines<Row>(join(folder, file))));
  return files
    .flat()
    .flatMap(({ token, h, t, relation }) => wikidataPair(token, [h.pos, t.pos], properties.get(relation) ?? ""));
}

export async function readFewRel(folder: string): Promise<Sentence[]> {
  type Row = { tokens: string[] } & Record<"h" | "t", [name: string, id: string, mentions: number[][]]>;
  const byProperty = await readJson<Record<string, Row[]>>(join(folder, "val_wiki.json"));
  return Object.entries(byProperty).flatMap(([property, rows]) =>
    rows.flatMap(({ tokens, h, t }) => {
      const ends = [h, t].map(([, , [words]]) => [words[0], words[0] + words.length] as const);
      return wikidataPair(tokens, ends, property);
    }),
  );
}

const CORE_TYPES: Readonly<Record<string, string>> = {
  product_or_service_of: "produced_by",
  brand_of: "produced_by",
  subsidiary_of: "subsidiary_of",
  acquired_by: "acquired_by",
  shareholder_of: "invested_in",
  client_of: "client_of",
  competitor_of: "competes_with",
  collaboration: "partners_with",
  merged_with: "partners_with",
};

export async function readCore(folder: string): Promise<Sentence[]> {
  type Row = { context: string[]; relation: string } & Record<
    `e${1 | 2}_${"start" | "end"}` | "invert_relation",
    number
  >;
  const parts = await Promise.all(["train", "test"].map((part) => readJson<Row[]>(join(folder, `${part}.json`))));
  return parts.flat().map(({ context, relation, invert_relation, e1_start, e1_end, e2_start, e2_end }) => {
    const ends = [[e1_start, e1_end + 1] as const, [e2_start, e2_end + 1] as const];
    return pairSentence(context, invert_relation ? ends.reverse() : ends, CORE_TYPES[relation], typesIn(CORE_TYPES));
  });
}

const SEMEVAL_TYPES: Readonly<Record<string, string>> = {
  "Cause-Effect": "causes",
  "Component-Whole": "part_of",
  "Member-Collection": "part_of",
  "Content-Container": "inside",
  "Entity-Destination": "inside",
  "Entity-Origin": "comes_from",
  "Instrument-Agency": "~uses",
  "Message-Topic": "in_field",
  "Product-Producer": "created_by",
};

export async function readSemEval(folder: string): Promise<Sentence[]> {
  const files = await Promise.all(["TRAIN_FILE.TXT", "TEST_FILE_FULL.TXT"].map((file) => readText(join(folder, file))));
  const records = files.join("\n").matchAll(/^\d+\t"(.*)<e1>(.*)<\/e1>(.*)<e2>(.*)<\/e2>(.*)"\r?\n([\w-]+)(\(e2)?/gm);
  return Array.from(records, ([, before, first, between, second, after, label, isReversed]) => {
    const text = before + first + between + second + after;
    const entities = [
      { type: UNTYPED, text: first, start: before.length, end: before.length + first.length },
      {
        type: UNTYPED,
        text: second,
        start: text.length - after.length - second.length,
        end: text.length - after.length,
      },
    ];
    const [head, tail] = isReversed ? [1, 0] : [0, 1];
    const relations = label in SEMEVAL_TYPES ? [directed(SEMEVAL_TYPES[label], head, tail)] : [];
    return {
      text,
      entities,
      relations,
      group: text,
      labelledEntityTypes: [],
      labelledRelationTypes: typesIn(SEMEVAL_TYPES),
    };
  });
}
