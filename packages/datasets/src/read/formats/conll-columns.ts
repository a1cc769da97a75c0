import type { Row } from "../blocks.ts";
import { standardTag, tagOrType } from "../tags.ts";

/** Where a CoNLL file keeps its words and tags. */
export type ColumnLayout = {
  readonly width: number;
  readonly wordColumn: number;
  /** The entities' column, then any for entities nested in those. */
  readonly tagColumns: readonly number[];
  /** Another column that holds entity tags, and is not read. */
  readonly rival?: number;
  /** The standard tag in a cell of a tag column, if there is one. */
  readonly tagIn: (cell: string) => string | undefined;
};

type Cells = Row["columns"];

/** CoNLL-U keeps the tag among other pairs in its last column, and may leave out an O. */
const KEYED = /(?:^|\|)(?:name|ner?|entity)=([^|]+)/i;
const CHUNK = /^.-(NP|VP|PP|ADJP|ADVP|SBAR|PRT|CONJP|INTJ|LST|UCP)$/;

const isMost = <Item>(items: readonly Item[], holds: (item: Item) => unknown): boolean =>
  items.filter(holds).length > items.length / 2;

const endsInTag = (cells: Cells): boolean => cells.length > 1 && standardTag(cells[cells.length - 1]) !== undefined;

/** The commonest width, among rows that end in a tag if there are any: a label with a space makes its row wider. */
function widthOf(rows: readonly Cells[]): number {
  const whole = rows.some(endsInTag) && !isMost(rows, (cells) => cells.slice(1, -1).includes("O") && !endsInTag(cells));
  const groups = [...Map.groupBy(whole ? rows.filter(endsInTag) : rows, ({ length }) => length)];
  return Math.max(2, groups.sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? 0);
}

/**
 * Of several columns of tags, later ones hold nested entities if they mark few words and seldom repeat the fullest.
 * Otherwise they are rival answers, such as gold and predictions, and the last is read.
 */
function chooseAmong(
  candidates: readonly number[],
  rows: readonly Cells[],
): Pick<ColumnLayout, "tagColumns" | "rival"> {
  const marked = (at: number) => rows.filter((cells) => (standardTag(cells[at] ?? "O") ?? "O") !== "O");
  const entities = candidates.filter((at) => !isMost(marked(at), (cells) => CHUNK.test(cells[at])));
  const columns = entities.length > 0 ? entities : candidates;
  const [outer] = columns.toSorted((a, b) => marked(b).length - marked(a).length || b - a);
  const later = columns.filter((at) => at > outer);
  const isNested = (at: number) =>
    marked(at).length <= marked(outer).length / 2 && !isMost(marked(at), (cells) => cells[at] === cells[outer]);
  const tagColumns = later.every(isNested) ? [outer, ...later] : later.slice(-1);
  return { tagColumns, rival: columns.find((at) => !tagColumns.includes(at) && marked(at).length > 0) };
}

/** Finds the layout from a file's first sentences. Undefined if no column holds tags. */
export function findLayout(sentences: readonly (readonly Cells[])[]): ColumnLayout | undefined {
  const rows = sentences.flat();
  const width = widthOf(rows);
  const numbered = [0, 1].some((first) => sentences[0]?.every(([number], index) => number === String(first + index)));
  const wordColumn = numbered && width > 2 ? 1 : 0;
  const column = (at: number) => rows.map((cells) => cells[at] ?? "");
  const last = column(width - 1);
  const keyedTag = (cell: string) => standardTag(KEYED.exec(cell)?.[1] ?? "O");
  if (numbered && last.some((cell) => KEYED.test(cell) && keyedTag(cell))) {
    return { width, wordColumn, tagColumns: [width - 1], tagIn: keyedTag };
  }
  const isBare = last.includes("O") && last.every((cell) => cell === "O" || !standardTag(cell));
  const candidates = [...Array(width).keys()].filter((at) => at > wordColumn && isMost(column(at), standardTag));
  if (isBare && last.some((cell) => /\p{L}{2}/u.test(cell)) && isMost(last, (cell) => cell === "O")) {
    return { width, wordColumn, tagColumns: [width - 1], tagIn: tagOrType };
  }
  if (candidates.length === 0) return undefined;
  return { width, wordColumn, ...chooseAmong(candidates, rows), tagIn: standardTag };
}
