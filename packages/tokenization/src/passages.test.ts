import { contains, fromWords } from "@tablert/core";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { passages } from "./passages.ts";

/** One sub-word for each character. */
const tokenizer = { pieces: (word) => [...word], startId: "<", separatorId: ">" };

function cut(sentences, windowing) {
  const { text, segmentation } = fromWords(sentences);
  const settings = { maxPieces: 100, sentenceReach: 0, joinSentences: false, ...windowing };
  return { text, words: segmentation.flat(), cuts: [...passages(text, segmentation, tokenizer, settings)] };
}

const spelt = (...args) => cut(...args).cuts.map(({ pieces }) => pieces.join(""));

const SENTENCES = [["a", "b"], ["cd"], [], ["efg"], ["h"]];

it("reads one sentence at a time", () => {
  expect(spelt(SENTENCES)).toEqual(["<ab>", "<cd>", "<efg>", "<h>"]);
});

it("goes on into the further sentences that fit whole", () => {
  expect(spelt(SENTENCES, { sentenceReach: 1 })).toEqual(["<abcd>", "<cdefg>", "<efgh>", "<h>"]);
  expect(spelt(SENTENCES, { sentenceReach: 9, maxPieces: 8 })).toEqual(["<abcd>", "<cdefgh>", "<efgh>", "<h>"]);
});

it("joins whole sentences with the separator", () => {
  expect(spelt(SENTENCES, { joinSentences: true, maxPieces: 7 })).toEqual(["<ab>cd>", "<efg>h>"]);
});

it("reads a long sentence in windows that see before and beyond what they own", () => {
  const { text, cuts } = cut([[..."abcdefghijklmnopqrstuvwxyz0123"]], { maxPieces: 18 });
  const shown = cuts.map(({ pieces, owned }) => [
    pieces.join(""),
    text.slice(owned.start, owned.end).replaceAll(" ", ""),
  ]);
  expect(shown).toEqual([
    ["<abcdefghijklmnop>", "abcdefghij"],
    ["<ijklmnopqrstuvwx>", "klmnopqr"],
    ["<qrstuvwxyz0123>", "stuvwxyz0123"],
  ]);
});

it("spells a corpus's brackets and quotes like those of raw text", () => {
  expect(spelt([["-LRB-", "``", "a", "''", "“", "’s", "”", "-RRB-"]])).toEqual([`<("a""'s")>`]);
});

it("gives every word one owner, in passages that fit", async () => {
  const sentences = fc.array(fc.array(fc.stringMatching(/^[a-z]{1,9}$/), { maxLength: 30 }), { maxLength: 6 });
  const windowing = fc.record({
    maxPieces: fc.integer({ min: 3, max: 60 }),
    sentenceReach: fc.nat(3),
    joinSentences: fc.boolean(),
  });
  const partitions = fc.property(sentences, windowing, (given, settings) => {
    const { text, words, cuts } = cut(given, settings);
    const ownedWords = cuts.flatMap((passage) => passage.words.filter((word) => contains(passage.owned, word)));
    expect(ownedWords.map(({ start, end }) => [start, end])).toEqual(words);
    for (const { pieces, words, wordPieces } of cuts) {
      expect(pieces.length).toBeLessThanOrEqual(settings.maxPieces);
      expect(wordPieces.map(({ start, end }) => pieces.slice(start, end).join(""))).toEqual(
        words.map(({ start, end }) => text.slice(start, end).slice(0, settings.maxPieces - 2)),
      );
    }
  });
  await fc.assert(partitions, { seed: 42, numRuns: 200 });
});

it.each([{ sentenceReach: Infinity }, { joinSentences: true }])("reads ahead no further than fits, with %j", (mode) => {
  let taken = 0;
  function* many() {
    for (; taken < 1000; taken++) yield [[0, 1]];
  }
  passages("a", many(), tokenizer, { maxPieces: 10, sentenceReach: 0, joinSentences: false, ...mode }).next();
  expect(taken).toBeLessThan(12);
});
