import { readFileSync } from "node:fs";

/** The fenced blocks of a Markdown file that are in one of these languages. */
export const codeBlocks = (file, languages) =>
  [...readFileSync(file, "utf8").matchAll(/^```(\w*)\n(.*?)^```$/gms)]
    .filter(([, language]) => languages.includes(language))
    .map(([, , code]) => code);
