import { join } from "node:path";
import type { Relation } from "@tablert/core";
import nlp from "compromise";
import { directed, fromWordSpans, type Sentence, type TypedSpan } from "../sentence.ts";
import { readJson } from "./files.ts";
import { WIKIDATA_RELATIONS, WIKIDATA_TYPES } from "./wikidata.ts";

// DocRED relates entities across a whole article, often by inference. A sentence keeps a relation only if it is likely
// to state it. If it merely names both ends, it teaches nothing about that type.

type Mention = { readonly sent_id: number; readonly pos: readonly [number, number]; readonly type: string };
type Label = { readonly r: string; readonly h: number; readonly t: number; readonly evidence?: readonly number[] };
type Article = { title: string; sents: string[][]; vertexSet: Mention[][]; labels: Label[] };

const ENTITY_TYPES: Readonly<Record<string, string>> = {
  PER: "Person",
  ORG: "Organization",
  LOC: "Location",
  TIME: "Date",
  NUM: "Quantity",
  MISC: "Miscellaneous",
};
export const GENERAL_ENTITIES = [...Object.values(ENTITY_TYPES), "Nationality"];

/** Two names with no more words than this between them are taken to state their relation. */
const NEAR = 5;
/** A relation that needs more sentences as its evidence is stated by none of them. */
const MOST_EVIDENCE = 2;
/** The first DocRED misses many relations, but seldom these. */
const SELDOM_MISSED = ["born_in", "born_on", "died_in", "died_on", "studied_at", "married_to", "founded", "founded_on"];

const { lexicon } = (nlp.model() as { one: { lexicon: Record<string, unknown> } }).one;

/** The tagger's lexicon has most words for a nationality, but not these. */
const OTHER_DEMONYMS = /^(\w+ish|swiss|soviet|czech|welsh|thai|ottoman|roman)$/;

const isDemonym = (name: string) =>
  name !== "philippines" && (OTHER_DEMONYMS.test(name) || [lexicon[name]].flat().includes("Demonym"));

/** The corpus calls "French" a location, and takes "the" into some names. */
function entityOf({ type, pos: [first, end] }: Mention, words: readonly string[]): TypedSpan {
  const start = words[first] === "the" && end - first > 1 ? first + 1 : first;
  const name = words.slice(start, end).join(" ").toLowerCase();
  return { type: type === "LOC" && isDemonym(name) ? "Nationality" : ENTITY_TYPES[type], start, end };
}

/** Wikidata's broad properties, parted by what they join. */
function narrowed(type: string, head: string, tail: string): string {
  if (type === "member_of" && head === "Person") return "works_for";
  if (type !== "located_in") return type;
  if (head === "Person") return "nationality";
  if (tail === "Location" && head === "Location") return type;
  return tail === "Location" && head === "Organization" ? "based_in" : "of_country";
}

const gapBetween = (a: TypedSpan, b: TypedSpan) => Math.max(a.start - b.end, b.start - a.end);

function sentencesOf({ title, sents, vertexSet, labels }: Article, isComplete: boolean): Sentence[] {
  return sents.map((words, number) => {
    const mentions = vertexSet.flatMap((vertex, entity) =>
      vertex.filter(({ sent_id }) => sent_id === number).map((mention) => ({ entity, ...entityOf(mention, words) })),
    );
    const placesOf = (vertex: number) => mentions.flatMap(({ entity }, place) => (entity === vertex ? place : []));
    const [relations, doubted] = [[] as Relation[], new Set<string>()];
    for (const { r, h, t, evidence = [] } of labels.filter(({ r }) => r in WIKIDATA_TYPES)) {
      const pairs = placesOf(h)
        .flatMap((head) => placesOf(t).map((tail) => ({ head, tail, gap: gapBetween(mentions[head], mentions[tail]) })))
        .sort((a, b) => a.gap - b.gap);
      if (pairs.length === 0) continue;
      const { type: broad, head, tail } = directed(WIKIDATA_TYPES[r], pairs[0].head, pairs[0].tail);
      const type = narrowed(broad, mentions[head].type, mentions[tail].type);
      const isStated = pairs[0].gap <= NEAR || (evidence.includes(number) && evidence.length <= MOST_EVIDENCE);
      if (isStated) relations.push({ type, head, tail });
      if (!isStated || pairs.length > 1) doubted.add(type);
    }
    const found = relations.map(({ type }) => type).filter((type) => type !== "located_in");
    const sought = isComplete ? WIKIDATA_RELATIONS : [...new Set([...SELDOM_MISSED, ...found])];
    return {
      ...fromWordSpans(words, mentions, relations),
      group: title,
      labelledEntityTypes: GENERAL_ENTITIES,
      labelledRelationTypes: sought.filter((type) => !doubted.has(type)),
    };
  });
}

export async function readReDocred(folder: string): Promise<Sentence[]> {
  const parts = await Promise.all(
    ["dev", "test"].map((part) => readJson<Article[]>(join(folder, `${part}_revised.json`))),
  );
  return parts.flat().flatMap((article) => sentencesOf(article, true));
}

/** Only sentences with a relation, since the others may hold one that was missed. */
export async function readDocred(folder: string): Promise<Sentence[]> {
  const articles = await readJson<Article[]>(join(folder, "train_annotated.json.gz"));
  return articles.flatMap((article) => sentencesOf(article, false)).filter(({ relations }) => relations.length > 0);
}
