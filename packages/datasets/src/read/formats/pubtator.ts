import { UserError } from "@tablert/core";
import { quote, type TakeNote } from "../../notes.ts";
import { type Row, readRows } from "../blocks.ts";
import type { DraftLabels, Item } from "../draft.ts";
import { linkMentions, occurrencesIn, UNPLACED } from "../mention-pairs.ts";
import { exactCounting, movedBy } from "../offset-counting.ts";
import type { Source } from "../source.ts";

const PASSAGE = /^([^\s|]+)\|([ta])\|(.*)$/s;

export const looksLikePubtator = (head: string): boolean => /^[^\s|]+\|t\|/.test(head);

/** The bars in a sequence variant's id, such as "p|SUB|V|600|E", part its description. */
const VARIANT = /\|(SUB|DEL|INS|INDEL|DUP|FS|Allele)\|/;

/** A mention may stand for several concepts, which BioRED joins with commas and BC5CDR with bars. */
const conceptsOf = (id = ""): Set<string> => new Set([id, ...id.split(VARIANT.test(id) ? "," : /[,;|]/)]);

/** A mention is id, start, end, text, type and concept; a relation is id, type and two concepts. */
function parseRows(id: string, rows: readonly Row[], note: TakeNote) {
  const [mentions, relations] = [[], []] as [{ line: number; cells: string[] }[], string[][]];
  for (const { line, text } of rows) {
    const [owner, ...cells] = text.split("\t").map((cell) => cell.trim());
    const isMention = /^\d+$/.test(cells[0]) && /^\d+$/.test(cells[1]);
    if (owner === id && isMention && cells[3]) mentions.push({ line, cells });
    else if (owner === id && /^\D/.test(cells[0] ?? "") && cells[2]) relations.push(cells);
    else if (cells.length > 0 || owner.startsWith(id)) {
      throw new UserError(
        `line ${line} is no mention or relation of ${id}, with tabs between its parts: ${quote(text)}`,
      );
    } else note("stray lines left out", `line ${line}, ${quote(text)}`);
  }
  return { mentions, relations };
}

function labelsOf(id: string, text: string, rows: readonly Row[], note: TakeNote): DraftLabels {
  const parsed = parseRows(id, rows, note);
  const spans = parsed.mentions.map(({ cells: [start, end, , type, concept] }) => ({
    type,
    ...(concept && { concept }),
    start: Number(start),
    end: Number(end),
  }));
  const claims = parsed.mentions.map(({ line, cells }, at) => ({
    name: `line ${line}`,
    pieces: [spans[at]],
    text: cells[2],
  }));
  const toUtf16 = exactCounting(text, claims, { usual: "codepoints" }, note);
  const mentions = spans.map((span) => movedBy(span, toUtf16));
  const named = (parsed.relations.length > 0 ? occurrencesIn(text, mentions) : []).flatMap((occurrence, at) =>
    Array.from(conceptsOf(mentions[at].concept), (concept) => ({ ...occurrence, concept })),
  );
  const byConcept = Map.groupBy(named, ({ concept }) => concept);
  const links = parsed.relations.flatMap(([type, head, tail]) => {
    const placed = linkMentions(type, byConcept.get(head) ?? [], byConcept.get(tail) ?? []);
    if (placed.length === 0) note(UNPLACED, `${type} from ${head} to ${tail}`);
    return placed;
  });
  return { mentions: [...mentions.entries()], links };
}

/** Offsets count the title, one space and the abstract. Spaces after the title count only if the mentions show it. */
function textOf(passages: readonly string[], rows: readonly Row[]): string {
  const [trimmed, written] = [passages.map((passage) => passage.trimEnd()).join(" "), passages.join(" ").trimEnd()];
  const fitting = (text: string) =>
    rows.filter(({ columns }) => text.startsWith(columns[3], Number(columns[1]))).length;
  return trimmed !== written && fitting(written) > fitting(trimmed) ? written : trimmed;
}

/** A title line starts a document. */
export async function* readPubtator(source: Source): AsyncGenerator<Item> {
  let open: { line: number; id: string; passages: string[]; rows: Row[] } | undefined;
  const item = ({ line, id, passages, rows }: NonNullable<typeof open>): Item => {
    const text = textOf(passages, rows);
    return {
      place: `${source.name}:${line}`,
      read: () => ({ input: { id, text }, labels: (note) => labelsOf(id, text, rows, note) }),
    };
  };
  for await (const row of readRows(source)) {
    if (row.columns.length === 0) continue;
    const [, id, part, passage] = PASSAGE.exec(row.text.trimStart()) ?? [];
    if (part === "t") {
      if (open) yield item(open);
      open = { line: row.line, id, passages: [passage], rows: [] };
    } else if (!open) throw new UserError(`line ${row.line} is not a title, such as "123|t|The title"`);
    else if (id === open.id) open.passages.push(passage);
    else open.rows.push(row);
  }
  if (open) yield item(open);
}
