import { join } from "node:path";
import { type Document, lot, overlaps, seededRandom, shuffled } from "@tablert/core";
import { readDocred, readReDocred } from "./corpora/docred.ts";
import { readFewNerd } from "./corpora/few-nerd.ts";
import { readKnowledgeNet } from "./corpora/knowledgenet.ts";
import { readCore, readFewRel, readSemEval, readWiki80 } from "./corpora/pairs.ts";
import { readBioRed, readMaterials, readProtocols } from "./corpora/sciences.ts";
import type { Names } from "./made-up/names.ts";
import { madeUpSentences } from "./made-up/sentences.ts";
import type { Sentence } from "./sentence.ts";

export const SYMMETRIC = [
  "married_to",
  "sibling_of",
  "competes_with",
  "partners_with",
  "associated_with",
  "rises_with",
  "falls_with",
  "alternative_to",
  "same_as",
];

const HELD_OUT_SHARE = 0.08;
/** A batch is padded to its longest sentence, entity and table, so one outlier slows all of it. */
const MOST = { words: 56, entityWords: 10, entities: 14 };

const wordCount = (text: string) => text.match(/[\p{L}\p{N}]+|\S/gu)?.length ?? 0;

const fits = ({ text, entities }: Sentence) =>
  wordCount(text) <= MOST.words &&
  entities.length <= MOST.entities &&
  entities.every(({ text, start, end }) => start < end && wordCount(text) <= MOST.entityWords);

/** Equal for two copies of a sentence, however each was split into words. */
export const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

function namesIn(sentences: readonly Sentence[]): Names {
  const entities = sentences.flatMap(({ entities }) =>
    entities.filter((one) => !entities.some((other) => other !== one && overlaps(one, other))),
  );
  const plain = entities.filter(({ text }) => /^\p{Lu}\p{L}+( (of |\p{Lu}\p{L}+ ){0,2}\p{Lu}\p{L}+)?$/u.test(text));
  const of = (kind: string) => [...new Set(plain.filter(({ type }) => type === kind).map(({ text }) => text))];
  return { Person: of("Person"), Organization: of("Organization"), Location: of("Location") };
}

export type Part = {
  readonly name: string;
  readonly train: readonly Sentence[];
  readonly heldOut: readonly Sentence[];
};

/**
 * What the starter learns from, corpus by corpus. `folder` holds a folder for each. No part has a sentence of `tests`,
 * and the made-up sentences are worded apart from `probes`.
 */
export async function readMixture(
  folder: string,
  tests: readonly string[],
  probes: readonly Document[],
): Promise<Part[]> {
  const docred = await readDocred(join(folder, "docred"));
  const names = namesIn(docred);
  // Each corpus, and how many sentences of it are read. With more than it has, some are read twice.
  const corpora: [name: string, sentences: Sentence[], count: number][] = [
    ["Re-DocRED", await readReDocred(join(folder, "re-docred")), 9000],
    ["KnowledgeNet", await readKnowledgeNet(join(folder, "knowledgenet"), names.Person), 9500],
    ["DocRED", docred, 8000],
    ["Made up", madeUpSentences(12_000, names, probes), 11_000],
    ["Wiki80", await readWiki80(join(folder, "wiki80")), 8000],
    ["FewRel", await readFewRel(join(folder, "fewrel")), 1500],
    ["Few-NERD", await readFewNerd(join(folder, "few-nerd")), 9000],
    ["SemEval", await readSemEval(join(folder, "semeval2010")), 5000],
    ["CORE", await readCore(join(folder, "core")), 2000],
    ["BioRED", await readBioRed(join(folder, "biored")), 3000],
    ["Wet lab protocols", await readProtocols(join(folder, "wlp")), 2500],
    ["Materials syntheses", await readMaterials(join(folder, "materials")), 1500],
  ];
  const barred = new Set(tests.map(lettersOf));
  const isHeldOut = ({ group }: Sentence) => lot(group, 1) <= HELD_OUT_SHARE;
  return corpora.map(([name, sentences, count]) => {
    const usable = sentences.filter((sentence) => fits(sentence) && !barred.has(lettersOf(sentence.text)));
    const learned = shuffled(
      usable.filter((sentence) => !isHeldOut(sentence)),
      seededRandom(1),
    );
    return { name, train: [...learned, ...learned].slice(0, count), heldOut: usable.filter(isHeldOut) };
  });
}
