import { plainSpelling } from "../../packages/tokenization/src/spelling.ts";

const OPENS = /^(?:[([{$]|-L.B-|`+)$/;
const CLOSES = /^(?:[,.;:?!%)\]}]+|-R.B-|'+|'(?:s|t|d|m|re|ve|ll)\.?|n't)$/i;

/** Each word as it is typed, and whether a space goes before it. */
function typeWords(words) {
  let inQuotes = false;
  let opened = true;
  return words.map((word, i) => {
    const [before = "", previous = "", next = ""] = [words[i - 2], words[i - 1], words[i + 1]];
    if (word === '"') inQuotes = !inQuotes;
    const inNumber = /\d$/.test(before) && /^(?:,\d{3}|:\d\d)\b/.test(previous + word);
    const inName = /^[Oo]$|^al-|-$/.test(previous) && /^'\p{L}/u.test(word);
    const spaced = !(opened || inNumber || inName || CLOSES.test(word) || (word === '"' && !inQuotes));
    opened = OPENS.test(word) || (word === '"' && inQuotes);
    // CoNLL04 writes each double quote as two words.
    const isHalf = (other) => word === other && "`'".includes(word);
    return { spaced, typed: isHalf(previous) ? "" : isHalf(next) ? '"' : plainSpelling(word).replace("`", "'") };
  });
}

/** A document that came as words, as someone would type it: raw text, with its entities moved to match. */
export function asProse({ segmentation, ...document }) {
  let text = "";
  const [starts, ends] = [new Map(), new Map()];
  for (const sentence of segmentation) {
    if (text) text += " ";
    typeWords(sentence.map((word) => document.text.slice(...word))).forEach(({ spaced, typed }, i) => {
      if (spaced) text += " ";
      starts.set(sentence[i][0], text.length);
      text += typed;
      ends.set(sentence[i][1], text.length);
    });
  }
  const entities = document.entities.map((entity) => {
    const [start, end] = [starts.get(entity.start), ends.get(entity.end)];
    return { ...entity, start, end, text: text.slice(start, end) };
  });
  return { ...document, text, entities };
}

/** Without any entity's last full stop, for scoring "final full stops aside": corpora differ on it even in "Va.". */
export function stopsAside(document) {
  const entities = document.entities.map((entity) => {
    const text = entity.text.replace(/(?<=\S) ?\.$/, "");
    return { ...entity, text, end: entity.start + text.length };
  });
  return { ...document, entities };
}
