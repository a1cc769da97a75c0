import { type Document, type Entity, type Random, seededRandom } from "@tablert/core";
import { directed, type Sentence } from "../sentence.ts";
import { FRAMES, WHOLE_SENTENCES } from "./frames.ts";
import { drawName, expand, type Names, pick } from "./names.ts";
import { type Kind, NOT_STATING, type Predicate, STATING } from "./predicates.ts";
import { verbForms } from "./verbs.ts";

// The corpora are mostly encyclopedic: they seldom deny, ask or suppose, and their names are famous. These sentences do
// all that, with invented names too.

/** As a row of `WHOLE_SENTENCES`, with every choice made. */
type Draft = { readonly wording: string; readonly relations: readonly string[] };

const KINDS: Readonly<Record<string, Kind>> = { P: "Person", O: "Organization", L: "Location" };
const SLOT = /\b[POL]\d\b/g;
const RELATIONS = [...new Set(STATING.map(({ relation = "" }) => relation.replace("~", "")))];
/** The relations that users ask for most get most of the sentences. */
const [COMMON, RARE] = [STATING.slice(0, 10), STATING.slice(10)];
const PLACE_RELATIONS = ["lives_in", "based_in", "born_in", "died_in", "located_in"];

const drawStating = (random: Random) => pick(random() < 0.85 ? COMMON : RARE, random);

const claimsOf = ({ relation, unsure }: Predicate, subject: string, object: string) => [
  ...(relation ? [`${subject} ${relation} ${object}`] : []),
  ...(unsure ? [`? ${unsure}`] : []),
];

/** What follows an object, to say more of it: the region that it is in, or something between commas. */
function elaboration(predicate: Predicate, [subject, object]: string[], isStated: boolean, random: Random): Draft {
  const third = (kind: Kind) => `${kind[0]}${Number(object[1]) + 1}`;
  const { relation = "" } = predicate;
  if (predicate.object === "Location" && !relation.startsWith("~") && random() < 0.6) {
    const region = third("Location");
    const inherited = isStated && PLACE_RELATIONS.includes(relation) ? [`${subject} ${relation} ${region}`] : [];
    return { wording: `, ${region},`, relations: [`${object} located_in ${region}`, ...inherited] };
  }
  const more = pick(
    [...COMMON, ...COMMON, ...NOT_STATING].filter(({ subject }) => subject === predicate.object),
    random,
  );
  const complement = expand(pick(more.complements, random), random).replace("_", third(more.object));
  const open = predicate.object === "Location" && relation ? [`? ${relation.replace("~", "")}`] : [];
  return { wording: `, ${complement},`, relations: [...claimsOf(more, object, third(more.object)), ...open] };
}

/** A clause whose names are numbered from `first`. */
function clause(first: number, random: Random): Draft {
  const isStating = random() < 0.72;
  const predicate = isStating ? drawStating(random) : pick(NOT_STATING, random);
  const isStated = random() < (isStating ? 0.58 : 0.9);
  const [subject, object] = [`${predicate.subject[0]}${first}`, `${predicate.object[0]}${first + 1}`];
  const parts: Record<string, string> = {
    ...verbForms(expand(pick(predicate.verbs, random), random)),
    COMPLEMENT: expand(pick(predicate.complements, random), random),
    WHO: predicate.subject === "Person" ? "who" : "which",
    S: subject,
  };
  const frame = expand(pick(isStated ? FRAMES.stated : FRAMES.unstated, random), random);
  const wording = frame.replace(/\b[A-Z]+\b/g, (slot) => parts[slot] ?? slot);
  const canElaborate = /_($|[,?])/.test(wording) && random() < 0.35;
  const more = canElaborate
    ? elaboration(predicate, [subject, object], isStated, random)
    : { wording: "", relations: [] };
  return {
    wording: wording.replace("_", object + more.wording),
    relations: [...(isStated ? claimsOf(predicate, subject, object) : []), ...more.relations],
  };
}

function draft(random: Random): Draft {
  if (random() < 0.22) {
    const [wording, ...relations] = pick(WHOLE_SENTENCES, random);
    return { wording: expand(wording, random), relations };
  }
  const [one, other] = [clause(1, random), clause(4, random)];
  if (random() < 0.8 || `${one.wording}${other.wording}`.includes("?")) return one;
  const second = other.wording.replace(/^[A-Z](?=[a-z])/, (capital) => capital.toLowerCase());
  return {
    wording: one.wording + expand("(, and|, but|, while|;) ", random) + second,
    relations: [...one.relations, ...other.relations],
  };
}

function withNames({ wording, relations }: Draft, names: Names, random: Random): Sentence {
  const tidy = `${wording}.`.replace(/,([,.;?])/g, "$1").replace("?.", "?");
  const [slots, entities] = [tidy.match(SLOT) as string[], [] as Entity[]];
  let [text, ...rest] = tidy.split(SLOT);
  for (const [at, slot] of slots.entries()) {
    const name = drawName(KINDS[slot[0]], names, random);
    entities.push({ type: KINDS[slot[0]], text: name, start: text.length, end: text.length + name.length });
    text += name + (name.endsWith(".") ? rest[at].replace(/^\./, "") : rest[at]);
  }
  const claims = relations.map((relation) => relation.split(" "));
  const open = claims.filter(([head]) => head === "?").map(([, type]) => type);
  return {
    text,
    entities,
    relations: claims
      .filter(([head]) => head !== "?")
      .map(([head, type, tail]) => directed(type, slots.indexOf(head), slots.indexOf(tail))),
    group: text,
    labelledEntityTypes: Object.values(KINDS),
    labelledRelationTypes: RELATIONS.filter((type) => !open.includes(type)),
  };
}

/** What stands between each name and the next, where that is two words or more. */
export const linkingWords = ({ text, entities }: Document): string[] =>
  entities
    .slice(1)
    .map(({ start }, at) => text.slice(entities[at].end, start).trim())
    .filter((words) => /\w \w/.test(words));

/** `count` sentences, none of which links two names in the words of one of the `probes`. */
export function madeUpSentences(count: number, names: Names, probes: readonly Document[]): Sentence[] {
  const [random, reserved, sentences] = [seededRandom(1), new Set(probes.flatMap(linkingWords)), [] as Sentence[]];
  while (sentences.length < count) {
    const sentence = withNames(draft(random), names, random);
    if (!linkingWords(sentence).some((words) => reserved.has(words))) sentences.push(sentence);
  }
  return sentences;
}
