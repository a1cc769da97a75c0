import { readFileSync } from "node:fs";
import { casePath } from "@test/paths.ts";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { MAX_SENTENCE_WORDS, splitSentences } from "./sentences.ts";
import { DEFAULT_WORD_STYLE } from "./word-style.ts";

const cases = readFileSync(casePath("texts.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const caseText = (id) => cases.find((line) => line.id === id).text;

const sentencesOf = (text) => [...splitSentences(text, DEFAULT_WORD_STYLE)];
const wordsOf = (text) => sentencesOf(text).map((words) => words.map((word) => text.slice(...word)).join(" "));

/** Words are in order, hold no white space, leave out nothing visible, and cut no grapheme. */
function expectSoundWords(text) {
  const graphemes = new Intl.Segmenter().segment(text);
  const isEdge = (place) => place === text.length || graphemes.containing(place).index === place;
  let [previousEnd, leftOut] = [0, ""];
  for (const [start, end] of sentencesOf(text).flat()) {
    expect(previousEnd <= start && start < end && isEdge(start) && isEdge(end)).toBe(true);
    expect(text.slice(start, end)).not.toMatch(/[^\S\ufeff]/);
    leftOut += `${text.slice(previousEnd, start)} `;
    previousEnd = end;
  }
  expect(leftOut + text.slice(previousEnd)).toMatch(/^[\s\p{C}\p{M}\ufffd]*$/u);
}

it.each(cases)("splits the case $id into sound words", ({ text }) => expectSoundWords(text));

it("splits any mix of awkward characters into sound words", async () => {
  const awkward = [
    ..."aZn't3.,-$%\"”(。今ก \n\r\0\u00ad\u200b\ufeff\ufffd\u0301\u0e33𠮷",
    "\ud83d",
    "👩🏽‍🚀",
    "🇳🇴",
    "❤️",
    "1️⃣",
    "क्षि",
    "Dr.",
  ];
  const texts = fc.array(fc.constantFrom(...awkward), { maxLength: 12 }).map((parts) => parts.join(""));
  const visibleBases = texts.filter((text) => !/(?:^|[\s\p{C}\ufffd])\p{M}*\u0e33/u.test(text));
  await fc.assert(fc.property(visibleBases, expectSoundWords), { seed: 42, numRuns: 1000 });
});

it.each([
  ["empty", []],
  ["only-white-space", []],
  ["only-invisible", []],
  ["zero-width-space", ["Ilsa Vorden works for Quillon Mills ."]],
  ["byte-order-mark", ["Ilsa Vorden works for Quillon Mills ."]],
  ["soft-hyphen", ["Tomas Brekke lives in Tarn\u00adwick now ."]],
  ["replacement-char", ["Nadia Kesh joined Orrin Labs"]],
  ["control-chars", ["Odo Fenwick works for Marlow Tin ."]],
  ["lone-surrogate", ["Pella Rusk lives in Dunmere ."]],
  ["astral-letter", ["𠮷 田 Haruko works for Orrin Labs ."]],
  ["crlf-and-tabs", ["Ilsa Vorden works for Quillon Mills .", "Tomas Brekke lives in Tarnwick ."]],
  ["decimals", ["Marlow Tin paid 3.5 million , i.e. too much , for a yard in Velmouth ."]],
  [
    "titles-and-initials",
    ["Dr. Nadia J. Kesh works for St. Orrin Labs Inc. in Tarnwick .", "Mr. O. P. Fenwick Jr. lives there too ."],
  ],
])("finds the words and sentences of the case %s", (id, sentences) => {
  expect(wordsOf(caseText(id))).toEqual(sentences);
});

it("makes each Chinese character a word", () => {
  expect(sentencesOf(caseText("no-spaces")).flat()).toHaveLength(570);
});

it.each([
  ["Ilsa works for\r\nQuillon Mills.\n", "Odo does not."],
  ["A heading\r\n \r\n", "The text"],
  ['"Is it far?" he asked. ', '"It is not." ', "(Odo knew.) ", "So he left!"],
  ["She moved to the U.S. ", "He joined the U.S. Navy and Orrin Inc. Chairman Kesh."],
  ["It is in Tarnwick, Mass. ", "Odo met Mass. Gov. Rusk."],
  ["See Fig. 3 and No. 4 by Kesh et al. (2020). ", "No. ", "Not that."],
  ["Odo A. Rusk takes vitamin C. ", "So does J. A. Kesh."],
  ["1. Buy tin. ", "2. Sell it... or not."],
  ["it rained in tarnwick. ", "nobody used 3 tbsp. of salt."],
  ["Odo left.¹⁴ ", 'He said "no."[^2] ', "Kesh et al.[3] agree (in part).4,5 ", "It cost 3.5 Million."],
  ["Spin it at 4°C. ", "Wash the pellet."],
  ["円周率は３．１４だ．", "本当？！", "はい。"],
  ["Results\n", "p53 was found in every one of the samples that Nadia Kesh had sent from\nTarnwick."],
  ["Notes\r\n", "=====\r\n", "Ilsa Vorden works for Quillon Mills"],
  [
    "We tried three drugs on the patients who had come to us from Tarnwick:\n",
    "aspirin\n",
    "folic acid\n",
    "All failed.",
  ],
  ["Staff:\n", "- Ilsa Vorden, who has run the mill since the flood, and her brother\n  Odo Vorden\n", "- Pella Rusk"],
  ["Name\t", "Town\n", "Ilsa Vorden\t", "Tarnwick\n"],
  ["Ilsa Vorden  ", "Quillon Mills    ", "Tarnwick\n", "Odo          ", "Orrin Labs       ", "Dunmere"],
  ["Tin and Its Uses in the Northern Glass Trade\n", "Ferries of the Velmouth Estuary Since 1900\n", "Notes on Lamps"],
  [
    "The mill that Ilsa Vorden had bought in the spring was opened on May\n14. ",
    "Its first\tcustomer, or so they say in the town of Tarnwick itself\n- was Odo.",
  ],
  [
    "See the page that the board put up last week for Nerys\nOakden at\nhttps://example.com/a/very/long/address/that/no/program/would/ever/wrap/in/two\nToday.",
  ],
  ["今天很好。", "他说：“走吧！”", "“好。”"],
])("ends sentences rightly in %j", (...sentences) => {
  const text = sentences.join("");
  const found = sentencesOf(text).map((words) => text.slice(words[0][0], words.at(-1)[1]));
  expect(found).toEqual(sentences.map((sentence) => sentence.trim()));
});

it.each([
  [
    "de",
    "Sie kam z. B. am 3. Mai bzw. mit Hrn. Kesh. ",
    "Er wurde 2. ",
    "Das war 1990. ",
    "Odo sagte: „Nein.“ ",
    "»Doch!«",
  ],
  ["es", "El Sr. Kesh vive en la Avda. Mayor, junto al mar. ", "La Dra. Rusk no."],
  ["fr", "MM. Kesh et Rusk ont vu la mer. ", "Elle était calme."],
  ["ru", "Там живёт проф. Кеш. ", "Он стар."],
  ["en", "He came in 2. ", "Odo won."],
])("ends sentences rightly in the language %s", (language, ...sentences) => {
  const text = sentences.join("");
  const found = Array.from(splitSentences(text, { ...DEFAULT_WORD_STYLE, language }), (words) => words[0][0]);
  expect(found).toEqual(sentences.map((sentence) => text.indexOf(sentence)));
});

it.each(["Ab\n", "a\tb\n", "x", "x ", "今", "a-", ".", "\u0301x", "👨\u200d"])(
  "starts on 10 MB of %j without reading it all",
  (unit) => {
    const text = unit.repeat(1e7 / unit.length);
    const [first] = splitSentences(text, DEFAULT_WORD_STYLE);
    expect(first.length).toBeLessThanOrEqual(MAX_SENTENCE_WORDS);
    expect(first.at(-1)[1]).toBeLessThan(text.length * 0.6);
  },
);

it.each([" ", "\u0301", "\u00ad", "\n"])("reads on past 10 MB of %j", (unit) => {
  const text = `Ilsa\n${unit.repeat(1e7)} Odo`;
  expect(wordsOf(text).join(" ")).toBe("Ilsa Odo");
});
