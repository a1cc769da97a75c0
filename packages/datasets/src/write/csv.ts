import { sentenceFinder } from "@tablert/tokenization";
import { stringify } from "csv-stringify/sync";
import { hull } from "../word-index.ts";
import type { Layout } from "./layout.ts";

const COLUMNS = ["document", "head", "head_type", "relation", "tail", "tail_type", "score", "evidence"];

// A cell that starts like a formula gets an apostrophe before it. Quotes keep a semicolon from starting a new cell.
const OPTIONS = { escape_formulas: true, quoted_string: true, record_delimiter: "windows" } as const;

/** A row for each relation. The byte-order mark tells Excel that the file is UTF-8. */
export const csv: Layout = {
  opening: stringify([COLUMNS], { ...OPTIONS, quoted_string: false, bom: true }),
  record(document, { before, style, note }) {
    const { id = before.documents + 1, text, entities, relations } = document;
    const unrelated = entities.length - new Set(relations.flatMap(({ head, tail }) => [head, tail])).size;
    if (unrelated > 0) note("documents whose entities without a relation were left out");
    if (relations.length === 0) return "";
    const sentencesAround = sentenceFinder(document, style);
    const rows = relations.map((relation) => {
      const [head, tail] = [entities[relation.head], entities[relation.tail]];
      const { start, end } = sentencesAround(hull(head, tail));
      return [id, head.text, head.type, relation.type, tail.text, tail.type, relation.score, text.slice(start, end)];
    });
    return stringify(rows, OPTIONS);
  },
};
