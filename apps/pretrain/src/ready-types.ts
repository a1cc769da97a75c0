import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Document } from "@tablert/core";
import { scoreDocuments } from "@tablert/metrics";
import { loadModel, type RunOptions } from "@tablert/model";
import { type Starter, writeReadyModel } from "@tablert/model/network";
import { type Part, SYMMETRIC } from "./mixture.ts";
import { type Sentence, UNTYPED } from "./sentence.ts";

// Chooses what the ready model offers: the general types that the starter does well on, in real held-out sentences.

const ENTITY_TYPES = ["Person", "Organization", "Location", "Nationality", "Date", "Quantity"];

/** Each candidate relation's head type, then its tail types. */
const ARGUMENTS: Readonly<Record<string, readonly string[]>> = {
  works_for: ["Person", "Organization"],
  founded: ["Person", "Organization"],
  lives_in: ["Person", "Location"],
  based_in: ["Organization", "Location"],
  located_in: ["Location", "Location"],
  born_in: ["Person", "Location"],
  born_on: ["Person", "Date"],
  died_in: ["Person", "Location"],
  died_on: ["Person", "Date"],
  nationality: ["Person", "Nationality"],
  studied_at: ["Person", "Organization"],
  member_of_party: ["Person", "Organization"],
  married_to: ["Person", "Person"],
  child_of: ["Person", "Person"],
  sibling_of: ["Person", "Person"],
  founded_on: ["Organization", "Date"],
  subsidiary_of: ["Organization", "Organization"],
};

const LEAST_F1 = { entities: 0.75, relations: 0.6 };
/** With fewer held-out labels, a type's F1 says too little. */
const FEWEST_LABELS = 15;
/** The corpora that label all of a type in a sentence. */
const COMPLETE = ["Re-DocRED", "KnowledgeNet"];

/** The labels of `document` that can be judged in `sentence`, and that the ready model could give. */
function judgeable(document: Document, { labelledRelationTypes }: Sentence): Document {
  const fits = (entity: number, types: readonly string[]) =>
    [...types, UNTYPED].includes(document.entities[entity].type);
  const relations = document.relations.filter(({ type, head, tail }) => {
    const [headType, ...tailTypes] = ARGUMENTS[type] ?? [];
    return headType && labelledRelationTypes.includes(type) && fits(head, [headType]) && fits(tail, tailTypes);
  });
  return { ...document, relations };
}

async function heldOutScores(starter: Starter, sentences: readonly Sentence[], run: RunOptions) {
  const unscored = (types: readonly string[]) => Object.fromEntries(types.map((type) => [type, 0]));
  const ready = {
    entityTypes: unscored(ENTITY_TYPES),
    relationTypes: unscored(Object.keys(ARGUMENTS)),
    argumentTypes: [],
  };
  const folder = await mkdtemp(join(tmpdir(), "tablert-"));
  try {
    await writeReadyModel(folder, { ...starter, ready });
    const model = await loadModel(folder, run);
    const typed = sentences.filter(({ labelledEntityTypes }) => labelledEntityTypes.length > 0);
    const [withEntities, withRelations] = await Promise.all([
      model.extract(typed),
      model.extract(sentences, { givenEntities: true }),
    ]).finally(model.close);
    const [gold, found] = [sentences, withRelations].map((all) => all.map((one, at) => judgeable(one, sentences[at])));
    return {
      entities: scoreDocuments(typed, withEntities).entities.byType,
      relations: scoreDocuments(gold, found, { symmetric: SYMMETRIC }).relations.strict.byType,
    };
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** What the ready model offers, and a Markdown table of every candidate. */
export async function chooseReadyTypes(starter: Starter, parts: readonly Part[], run: RunOptions) {
  const sentences = parts.filter(({ name }) => COMPLETE.includes(name)).flatMap(({ heldOut }) => heldOut);
  const scores = await heldOutScores(starter, sentences, run);
  const rows = ["| Type | Held-out labels | F1 | Offered |", "| --- | --- | --- | --- |"];
  function offered(kind: keyof typeof scores, candidates: readonly string[]) {
    const kept = candidates.flatMap((type) => {
      const { f1 = 0, gold = 0 } = scores[kind][type] ?? {};
      const isOffered = f1 >= LEAST_F1[kind] && gold >= FEWEST_LABELS;
      rows.push(`| \`${type}\` | ${gold} | ${(100 * f1).toFixed(1)} | ${isOffered ? "yes" : "no"} |`);
      return isOffered ? [[type, Number(f1.toFixed(3))] as const] : [];
    });
    return Object.fromEntries(kept);
  }
  const [entityTypes, relationTypes] = [
    offered("entities", ENTITY_TYPES),
    offered("relations", Object.keys(ARGUMENTS)),
  ];
  const argumentTypes = Object.keys(relationTypes).flatMap((type) => {
    const [head, ...tails] = ARGUMENTS[type];
    return tails.map((tail): [string, string, string] => [type, head, tail]);
  });
  return { ready: { entityTypes, relationTypes, argumentTypes }, table: rows.join("\n") };
}
