import type { Document } from "@tablert/core";
import { scoreDocuments } from "@tablert/metrics";
import { type Figure, percents } from "./report.ts";

/** A row's F1 on the labelled sentences, to stand beside its speed. With none of those, it has no such columns. */
export async function devScores(
  row: string,
  dev: readonly Document[],
  extract: (documents: readonly Document[]) => Promise<Document[]>,
): Promise<Figure[]> {
  if (dev.length === 0) return [];
  const { entities, relations } = scoreDocuments(dev, await extract(dev));
  return [
    { row, column: "Dev entity F1", ...percents([entities.f1]) },
    { row, column: "Dev relation F1", ...percents([relations.strict.f1]) },
  ];
}
