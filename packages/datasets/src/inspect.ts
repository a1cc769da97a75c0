import { type Document, type Sentence, spanLength } from "@tablert/core";
import { learnWordStyle, segmentDocument, type WordStyle } from "@tablert/tokenization";
import { compact } from "./annotations.ts";
import { describeEntity, describeRelation, placeOf } from "./describe.ts";
import { textKey } from "./hold-out.ts";
import { hasEnoughOverlaps, type LearnableOptions, learnable } from "./learnable.ts";
import { type Note, quote } from "./notes.ts";
import { predictionObstacle } from "./predictable.ts";
import { sentenceReach } from "./sentence-reach.ts";
import { hull, wordIndex } from "./word-index.ts";

export type DocumentSet = {
  readonly name: string;
  readonly documents: readonly Document[];
  /** What reading it gave; they are passed on with the inspection's own. */
  readonly notes?: readonly Note[];
  /** Default: train. */
  readonly role?: "train" | "dev" | "test";
};

export type InspectOptions = LearnableOptions & {
  /** Default: what the training sets call for. */
  readonly sentenceReach?: number;
  /** Sub-words that the encoder reads at once. Default: 512. */
  readonly maxPieces?: number;
  readonly language?: string;
};

type Limits = Required<Omit<InspectOptions, "language">> & {
  readonly style: WordStyle;
  readonly types: ReadonlySet<string>;
};

export type LabelCounts = {
  readonly total: number;
  /** The commonest first. */
  readonly byType: readonly (readonly [type: string, count: number])[];
  /** The F1, from 0 to 1, of a model that gets right everything that the table can hold. */
  readonly highestF1: number;
};

export type SetInspection = {
  readonly name: string;
  readonly documents: number;
  readonly sentences: number;
  readonly words: number;
  readonly sentenceWords: { readonly median: number; readonly longest: number };
  readonly entities: LabelCounts;
  readonly relations: LabelCounts;
};

export type Inspection = {
  readonly sets: readonly SetInspection[];
  readonly sentenceReach: number;
  readonly notes: readonly Note[];
};

const RARE_BELOW = 10;
const SMALL_DEV_BELOW = 100;

type Segmented = { readonly document: Document; readonly sentences: readonly Sentence[] };
type SegmentedSet = DocumentSet & { readonly segmented: readonly Segmented[] };

/** How many of a document's entities and relations a model can learn and predict, and notes on the rest. */
function usable({ document, sentences }: Segmented, options: Limits) {
  const held = learnable(document, options);
  const leftOut = [...held.leftOut];
  const { sentencesOf, wordsOf } = wordIndex(sentences);
  const obstacleTo = predictionObstacle(document, options);
  const entities = held.entities.map((entity) => {
    const kind = options.types.has(entity.type) ? obstacleTo(entity) : "entities of a type that it never sees";
    if (kind) leftOut.push({ kind, detail: describeEntity(entity) });
    return kind ? undefined : entity;
  });
  const relations = held.relations.filter((relation) => {
    const stretch = hull(held.entities[relation.head], held.entities[relation.tail]);
    const kind =
      (!options.types.has(relation.type) && "relations of a type that it never sees") ||
      (!(entities[relation.head] && entities[relation.tail]) && "relations of entities that are out of reach") ||
      (spanLength(sentencesOf(stretch)) > options.sentenceReach + 1 &&
        "relations crossing sentences beyond the reach") ||
      (spanLength(wordsOf(stretch)) >= options.maxPieces && "relations longer than the encoder reads at once");
    if (kind) leftOut.push({ kind, detail: describeRelation(relation, held.entities) });
    return !kind;
  });
  const place = placeOf(document);
  const notes = leftOut.map(({ kind, detail }) => ({ kind: `training cannot use ${kind}`, place, detail }));
  return { ...compact(entities, relations), notes };
}

function countByType(labels: readonly { type: string }[]): [string, number][] {
  const groups = Map.groupBy(labels, ({ type }) => type);
  return Array.from(groups, ([type, { length }]): [string, number] => [type, length]).sort((a, b) => b[1] - a[1]);
}

function inspectSet({ name, documents, segmented }: SegmentedSet, options: Limits) {
  const used = segmented.map((one) => usable(one, options));
  const lengths = segmented.flatMap(({ sentences }) => sentences.map(({ length }) => length)).sort((a, b) => a - b);
  const counts = (field: "entities" | "relations"): LabelCounts => {
    const labels = documents.flatMap<{ type: string }>((document) => document[field]);
    const held = used.reduce((sum, one) => sum + one[field].length, 0);
    return { total: labels.length, byType: countByType(labels), highestF1: (2 * held) / (held + labels.length) || 0 };
  };
  const summary: SetInspection = {
    name,
    documents: documents.length,
    sentences: lengths.length,
    words: lengths.reduce((sum, length) => sum + length, 0),
    sentenceWords: { median: lengths[lengths.length >> 1] ?? 0, longest: lengths.at(-1) ?? 0 },
    entities: counts("entities"),
    relations: counts("relations"),
  };
  return { summary, notes: used.flatMap(({ notes }) => notes) };
}

function* sharedSentences(sets: readonly SegmentedSet[]): Generator<Note> {
  const earlier: { name: string; exact: Set<string>; loose: Set<string> }[] = [];
  for (const { name, segmented } of sets.length > 1 ? sets : []) {
    const lines = segmented.flatMap(({ document, sentences }) =>
      sentences.map((words) => ({ document, line: words.map((word) => document.text.slice(...word)).join(" ") })),
    );
    for (const other of earlier) {
      for (const { document, line } of lines.filter(({ line }) => other.loose.has(textKey(line)))) {
        const kind = other.exact.has(line)
          ? `sentences of ${name} that also stand in ${other.name}`
          : `sentences of ${name} that differ only in spacing from one in ${other.name}`;
        yield { kind, place: placeOf(document), detail: quote(line) };
      }
    }
    const exact = new Set(lines.map(({ line }) => line));
    earlier.push({ name, exact, loose: new Set(Array.from(exact, textKey)) });
  }
}

function* conflictingCopies(documents: readonly Document[]): Generator<Note> {
  const labelsOf = ({ entities, relations }: Document) =>
    new Set([...entities.map(describeEntity), ...relations.map((relation) => describeRelation(relation, entities))]);
  for (const [first, ...copies] of Map.groupBy(documents, ({ text }) => textKey(text)).values()) {
    for (const copy of copies) {
      const [a, b] = [labelsOf(first), labelsOf(copy)];
      const disputed = [...a, ...b].find((label) => a.has(label) !== b.has(label));
      if (!disputed) continue;
      const detail = `only it or ${placeOf(first)} has ${disputed}`;
      yield { kind: "copies of a text with conflicting labels", place: placeOf(copy), detail };
    }
  }
}

function rareTypes(training: readonly Document[]): Note[] {
  const labels = training.flatMap<{ type: string }>(({ entities, relations }) => [...entities, ...relations]);
  const kind = `types with under ${RARE_BELOW} training examples: label more, or merge or drop them in a labels file`;
  return countByType(labels)
    .filter(([, count]) => count < RARE_BELOW)
    .map(([type, count]) => ({ kind, place: type, detail: String(count) }));
}

function smallDevSet({ name, entities, relations }: SetInspection, hasRelations: boolean): Note[] {
  const [count, noun] = hasRelations ? [relations.total, "relations"] : [entities.total, "entities"];
  const swing = count > 0 ? `, so each moves recall by ${(100 / count).toFixed(1)} points` : "";
  const kind = "dev sets too small for their scores to mean much";
  return count < SMALL_DEV_BELOW ? [{ kind, place: name, detail: `${count} ${noun}${swing}` }] : [];
}

/** Counts what the sets hold, and notes what training cannot use and what would mislead a score. */
export function inspect(sets: readonly DocumentSet[], options: InspectOptions = {}): Inspection {
  const documentsOf = (chosen: readonly DocumentSet[]) => chosen.flatMap(({ documents }) => documents);
  const training = documentsOf(sets.filter(({ role = "train" }) => role === "train"));
  const model = training.length > 0 ? training : documentsOf(sets);
  const style = learnWordStyle(model, options.language);
  const { oneRelationPerPair = false, maxPieces = 512, sentenceReach: reach = sentenceReach(model, style) } = options;
  const { overlapping = hasEnoughOverlaps(model) } = options;
  const types = new Set(
    model.flatMap(({ entities, relations }) => [...entities, ...relations].map(({ type }) => type)),
  );
  const segmentedSets = sets.map((set) => ({
    ...set,
    segmented: set.documents.map((document) => ({ document, sentences: segmentDocument(document, style) })),
  }));
  const inspected = segmentedSets.map((set) =>
    inspectSet(set, { oneRelationPerPair, overlapping, maxPieces, sentenceReach: reach, style, types }),
  );
  const hasRelations = model.some(({ relations }) => relations.length > 0);
  return {
    sets: inspected.map(({ summary }) => summary),
    sentenceReach: reach,
    notes: [
      ...sets.flatMap(({ notes = [] }) => notes),
      ...inspected.flatMap(({ notes }) => notes),
      ...conflictingCopies(documentsOf(sets)),
      ...sharedSentences(segmentedSets),
      ...rareTypes(training),
      ...inspected.flatMap(({ summary }, i) => (sets[i].role === "dev" ? smallDevSet(summary, hasRelations) : [])),
    ],
  };
}
