import { readFileSync } from "node:fs";
import { casePath } from "./paths.ts";

export const parseLines = (jsonLines) =>
  jsonLines
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The awkward raw texts, each as `{id, text}`. */
export const caseTexts = parseLines(readFileSync(casePath("texts.jsonl"), "utf8"));
