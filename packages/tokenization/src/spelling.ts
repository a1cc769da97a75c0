export const SPELLINGS = new Map([
  ["-LRB-", "("],
  ["-RRB-", ")"],
  ["-LSB-", "["],
  ["-RSB-", "]"],
  ["-LCB-", "{"],
  ["-RCB-", "}"],
  ["``", '"'],
  ["''", '"'],
  ["“", '"'],
  ["”", '"'],
  ["‘", "'"],
]);

/** One spelling for quotes and brackets, so that a model trained on a corpus's "-LRB-" knows the "(" of raw text. */
export const plainSpelling = (word: string): string =>
  SPELLINGS.get(word) ?? (word.includes("’") ? word.replaceAll("’", "'") : word);
