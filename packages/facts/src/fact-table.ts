import { type Document, UserError } from "@tablert/core";
import type { WordStyle } from "@tablert/tokenization";
import { NumberColumn, TextColumn } from "./columns.ts";
import { evidenceFinder, pageFinder } from "./evidence.ts";
import { type MergeOptions, nameMerger } from "./merge-names.ts";
import { entityCounts, type MergedEntity } from "./merged-entities.ts";
import { detached } from "./spelling.ts";

/** A document's own id, or else its number from 1. */
type DocumentId = string | number;

export type Fact = {
  readonly head: MergedEntity;
  readonly relation: string;
  readonly tail: MergedEntity;
  /** One for each document that states it, in input order. */
  readonly documentIds: readonly DocumentId[];
  readonly mentions: number;
  /** Of the best mention. Gold has none. */
  readonly score?: number;
  /** The best mention's sentence, and where it is. */
  readonly evidence: { readonly text: string; readonly documentId: DocumentId; readonly page?: number };
};

export type FactOptions = MergeOptions & {
  /** Relation types that mean the same either way round, and so give one fact. */
  readonly symmetric?: readonly string[];
  /** How to split raw text into sentences. */
  readonly style?: WordStyle;
};

export type FactTable = {
  /** Counts a document's entities and relations. The document is not kept. */
  add(document: Document): void;
  /** Every entity, with or without a relation, in the order of first mention. */
  entities(): Iterable<MergedEntity>;
  /** The best attested first: by documents, then mentions, then score. */
  facts(): Iterable<Fact>;
};

/** Of entities and facts together. Each takes about a quarter of a kilobyte. */
const MAX_ROWS = 5_000_000;

/** What a person has labelled outranks any prediction. */
const GOLD_RANK = Number.POSITIVE_INFINITY;

/** Gathers the distinct facts of any number of documents. Memory grows with the facts, not with the texts. */
export function factTable(options: FactOptions = {}): FactTable {
  const [mergeNames, symmetric, entities] = [nameMerger(options), new Set(options.symmetric), entityCounts()];
  const rowsByRelation = new Map<string, { relation: string; rows: Map<number, number> }>();
  let documents = 0;

  // A fact is a row of these columns.
  const relations: string[] = [];
  const [heads, tails, mentions, lastDocument, pages] = Array.from({ length: 5 }, () => new NumberColumn());
  const [ranks, evidence] = [new NumberColumn(Float64Array), new TextColumn()];
  const evidenceIds: DocumentId[] = [];
  /** Most facts have one document, and an array costs more than all the rest. */
  const ids: (DocumentId | DocumentId[])[] = [];

  /** The fact's row so far, or a new one that is in the document `id` and has no mention yet. */
  function rowOf(head: number, type: string, tail: number, id: DocumentId): number {
    const ofType = rowsByRelation.get(type) ?? { relation: detached(type), rows: new Map<number, number>() };
    rowsByRelation.set(ofType.relation, ofType);
    const { relation, rows } = ofType;
    const pair = (a: number, b: number) => a * MAX_ROWS + b;
    const known = rows.get(pair(head, tail)) ?? (symmetric.has(relation) ? rows.get(pair(tail, head)) : undefined);
    if (known !== undefined) return known;
    const row = relations.push(relation) - 1;
    rows.set(pair(head, tail), row);
    heads.set(row, head);
    tails.set(row, tail);
    lastDocument.set(row, documents);
    ids.push(id);
    return row;
  }

  function idsOf(row: number): DocumentId[] {
    const some = ids[row];
    return Array.isArray(some) ? some : [some];
  }

  function add(document: Document): void {
    documents++;
    const id = typeof document.id === "string" ? detached(document.id) : (document.id ?? documents);
    const merged = mergeNames(document).map((name) => entities.add(name, documents));
    const [evidenceOf, pageOf] = [evidenceFinder(document, options.style), pageFinder(document)];
    for (const { type, head, tail, score } of document.relations) {
      const [row, rank] = [rowOf(merged[head], type, merged[tail], id), score ?? GOLD_RANK];
      if (lastDocument.get(row) !== documents) {
        const all = idsOf(row);
        all.push(id);
        ids[row] = all;
        lastDocument.set(row, documents);
      }
      mentions.increment(row);
      if (mentions.get(row) > 1 && rank <= ranks.get(row)) continue;
      const ends = [document.entities[head], document.entities[tail]] as const;
      ranks.set(row, rank);
      evidence.set(row, evidenceOf(...ends));
      evidenceIds[row] = id;
      pages.set(row, pageOf(...ends) ?? 0);
    }
    if (entities.size() + relations.length > MAX_ROWS) {
      throw new UserError(
        `there are more than ${MAX_ROWS.toLocaleString("en")} distinct names and facts: raise --threshold, or split the input`,
      );
    }
  }

  const factAt = (row: number): Fact => ({
    head: entities.result(heads.get(row)),
    relation: relations[row],
    tail: entities.result(tails.get(row)),
    documentIds: idsOf(row),
    mentions: mentions.get(row),
    score: ranks.get(row) === GOLD_RANK ? undefined : ranks.get(row),
    evidence: { text: evidence.get(row), documentId: evidenceIds[row], page: pages.get(row) || undefined },
  });

  return {
    add,
    *entities() {
      for (let index = 0; index < entities.size(); index++) yield entities.result(index);
    },
    *facts() {
      const documentCounts = Int32Array.from(ids, (_, row) => idsOf(row).length);
      const bestAttestedFirst = (a: number, b: number) =>
        documentCounts[b] - documentCounts[a] ||
        mentions.get(b) - mentions.get(a) ||
        ranks.get(b) - ranks.get(a) ||
        a - b;
      for (const row of Int32Array.from(ids.keys()).sort(bestAttestedFirst)) yield factAt(row);
    },
  };
}
