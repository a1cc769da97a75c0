import { join } from "node:path";
import { fromWordSpans, type Sentence } from "../sentence.ts";
import { readText } from "./files.ts";

/** Each task's file labels six types in some of the same sentences, so a sentence gets the labels of all that hold it. */
export async function readFewNerd(folder: string): Promise<Sentence[]> {
  const tasks = (await readText(join(folder, "tasks.txt"))).trim().split("\n");
  const types = tasks.flatMap((line) => Array.from(line.matchAll(/'([^']+)'/g), ([, type]) => type));
  const merged = new Map<string, { words: string[]; tags: string[] }>();
  for (const task of tasks.keys()) {
    for (const block of (await readText(join(folder, `task_${task}`, "dev.txt"))).trim().split(/\n\s*\n/)) {
      const rows = block.split("\n").map((row) => row.split("\t"));
      const words = rows.map(([word]) => word);
      const earlier = merged.get(words.join(" "))?.tags;
      merged.set(words.join(" "), { words, tags: rows.map(([, tag], at) => (tag === "O" && earlier?.[at]) || tag) });
    }
  }
  return Array.from(merged, ([group, { words, tags }]) => {
    const spans = tags.flatMap((type, start) => {
      if (type === "O" || tags[start - 1] === type) return [];
      const end = tags.findIndex((tag, at) => at > start && tag !== type);
      return { type, start, end: end < 0 ? tags.length : end };
    });
    return { ...fromWordSpans(words, spans, []), group, labelledEntityTypes: types, labelledRelationTypes: [] };
  });
}
