import { NumberColumn, TextColumn } from "./columns.ts";
import { keyIndex } from "./key-index.ts";
import { typed } from "./mention.ts";
import type { MergedName } from "./merge-names.ts";
import { detached, nameKey } from "./spelling.ts";

export type MergedEntity = {
  /** Counts from 0, in the order of first mention. */
  readonly index: number;
  readonly name: string;
  readonly type: string;
  /** Every way in which it was written, the commonest first. */
  readonly spellings: readonly string[];
  readonly documents: number;
  readonly mentions: number;
};

/** Counts each merged entity's mentions, documents and spellings. An entity is known by its index. */
export function entityCounts() {
  const keys = keyIndex();
  const [mentions, documents, lastDocument] = [new NumberColumn(), new NumberColumn(), new NumberColumn()];
  const firstSpelling = new TextColumn();
  // Few entities have these: a second spelling, and then a result that is worth keeping; a name from the aliases.
  const severalSpellings = new Map<number, { counts: Map<string, number>; result?: MergedEntity }>();
  const givenNames = new Map<number, string>();

  function indexOf({ type, key, spelling, name }: MergedName): number {
    const index = keys.indexOf(typed(type, key));
    if (mentions.get(index) > 0) return index;
    firstSpelling.set(index, spelling);
    if (name !== undefined) givenNames.set(index, name);
    return index;
  }

  function countSpelling(index: number, spelling: string): void {
    let counts = severalSpellings.get(index)?.counts;
    if (!counts) {
      if (mentions.get(index) === 0 || spelling === firstSpelling.get(index)) return;
      counts = new Map([[firstSpelling.get(index), mentions.get(index)]]);
    }
    const count = counts.get(spelling);
    severalSpellings.set(index, { counts: counts.set(count ? spelling : detached(spelling), (count ?? 0) + 1) });
  }

  /** Counts a mention in the document with this number, from 1, and gives its entity's index. */
  function add(name: MergedName, document: number): number {
    const index = indexOf(name);
    countSpelling(index, name.spelling);
    mentions.increment(index);
    if (document !== lastDocument.get(index)) documents.increment(index);
    lastDocument.set(index, document);
    return index;
  }

  /** Unless the aliases name it, an entity's name is the commonest spelling of its full form. */
  function result(index: number): MergedEntity {
    const [key, several] = [keys.keyAt(index), severalSpellings.get(index)];
    if (several?.result) return several.result;
    const type = key.slice(0, key.lastIndexOf("\n"));
    const spellings = several
      ? [...several.counts].sort((a, b) => b[1] - a[1]).map(([one]) => one)
      : [firstSpelling.get(index)];
    const isFull = (spelling: string) => !several || typed(type, nameKey(spelling)) === key;
    const name = givenNames.get(index) ?? spellings.find(isFull) ?? spellings[0];
    const entity = { index, name, type, spellings, documents: documents.get(index), mentions: mentions.get(index) };
    if (several) several.result = entity;
    return entity;
  }

  return { add, result, size: keys.size };
}
