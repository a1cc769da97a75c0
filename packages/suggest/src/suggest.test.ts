import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { isUnreviewed, seededRandom, shuffled } from "@tablert/core";
import { namedDocument } from "@test/documents.ts";
import { expect, it } from "vitest";
import { suggest } from "./suggest.ts";

const filler = (i) => `Rain${i} fell${i} on day${i}.`;
const fillers = (count) => Array.from({ length: count }, (_, i) => filler(i));

const related = (text, type, score) =>
  namedDocument(
    text,
    [
      ["Peop", text.split(" ")[0], 1],
      ["Org", text.split(" ").at(-1), 1],
    ],
    [[type, 0, 1, score]],
  );

/** A model that knows `answers` by heart, and finds nothing in other texts. */
const modelOf = (answers) => ({
  async *stream(inputs, { threshold = 0.5 }) {
    for await (const input of inputs) {
      const { entities = [], relations = [] } = answers.find(({ text }) => text === input.text) ?? {};
      yield { ...input, entities, relations: relations.filter(({ score }) => score >= threshold) };
    }
  },
});

const textsOf = (suggestions) => suggestions.map(({ text }) => text);

it("takes turns between likely relations, doubt, false alarms, rare types and chance, and pre-labels with the default answer", async () => {
  const answers = [
    related("Ann visited Orrin", "Work", 0.45),
    related("Bo advises Halden", "Work", 0.7),
    related("Cy does not work for Quillon", "Work", 0.99),
    related("Di founded Marlow", "Found", 0.99),
    ...Array.from({ length: 30 }, (_, i) => related(`Eli${i} joined Firm${i}`, "Work", 0.99)),
  ];
  const picks = await suggest([...fillers(200), ...textsOf(answers)], { count: 5, model: modelOf(answers) });
  expect(picks.map(({ suggested_as, text, relations }) => [suggested_as, text, relations.length])).toEqual([
    ["likely relation", expect.stringMatching(/^Eli/), 1],
    ["uncertain", "Ann visited Orrin", 0],
    ["possible false alarm", "Cy does not work for Quillon", 1],
    ["rare type", "Di founded Marlow", 1],
    ["random", expect.stringMatching(/^Rain/), 0],
  ]);
  const round = await suggest([...fillers(200), ...textsOf(answers)], { count: 15, model: modelOf(answers) });
  const doubted = round.filter(({ suggested_as }) => suggested_as === "uncertain").slice(0, 2);
  expect(doubted.map(({ text, relations, score }) => [text, relations.length, score])).toEqual([
    ["Ann visited Orrin", 0, 0.7],
    ["Bo advises Halden", 1, 0.8],
  ]);
  expect(picks.every(isUnreviewed)).toBe(true);
});

it("draws likely relations from each type in turn, however rare or faint it is", async () => {
  const answers = [
    ...Array.from({ length: 100 }, (_, i) => related(`Eli${i} joined Firm${i}`, "Work", 0.99)),
    ...Array.from({ length: 20 }, (_, i) => related(`Di${i} started Mill${i}`, "Found", 0.06)),
  ];
  const picks = await suggest([...fillers(500), ...textsOf(answers)], { count: 15, model: modelOf(answers) });
  const likely = textsOf(picks.filter(({ suggested_as }) => suggested_as === "likely relation"));
  expect([/joined/, /started/].map((verb) => likely.filter((text) => verb.test(text)).length > 4)).toEqual([
    true,
    true,
  ]);
});

it("picks one of a text's thousands of near copies, and still fills the count", async () => {
  const copies = Array.from({ length: 3000 }, (_, i) => `Ann of the northern office has written to Orrin on day ${i}`);
  const answers = [related(copies[0], "Work", 0.5)];
  const picks = textsOf(await suggest([...copies, ...fillers(20)], { count: 30, model: modelOf(answers) }));
  expect(picks.toSorted()).toEqual([copies[0], ...fillers(20)].sort());
});

it("leaves out what is labelled, its excerpts and its light edits, and texts with no words", async () => {
  const skip = ["Ilsa Vorden has worked for Quillon Mills since she left school. Odo lives in Tarnwick.", "Yes"];
  const pool = [
    "ODO lives in Tarnwick .",
    "Ilsa Vorden has worked for Quillon Mills since she left college.",
    "yes!",
    " … ",
    "Odo left Tarnwick.",
    "Known.",
  ];
  expect(textsOf(await suggest(pool, { count: 9, skip, isLabelled: (text) => text === "Known." }))).toEqual([
    "Odo left Tarnwick.",
  ]);
});

it("makes blank tasks at random with no model, the same in any order and others with another seed", async () => {
  const pool = fillers(100).map((text, id) => ({ id, text, score: 5, entities: [{ type: "Old" }] }));
  const picks = await suggest(pool, { count: 10 });
  expect(picks).toMatchObject(
    Array(10).fill({ entities: [], unreviewed: true, suggested_as: "random", score: 0, source_score: 5 }),
  );
  expect(await suggest(shuffled(pool, seededRandom(1)), { count: 10 })).toEqual(picks);
  expect(textsOf(await suggest(pool, { count: 10, seed: 1 }))).not.toEqual(textsOf(picks));
});

it("prefers texts with several terms, and adds terms only where a model found nothing", async () => {
  const terms = [
    ["Ann", "Name"],
    ["Oslo", "Loc"],
  ].map(([term, type]) => ({ term, type }));
  const text = "Ann left Oslo for Orrin";
  const found = async (options) => (await suggest([...fillers(50), text], { count: 1, terms, ...options }))[0];
  expect(await found({})).toMatchObject({
    text,
    suggested_as: "several terms",
    entities: [{ type: "Name" }, { type: "Loc" }],
  });
  const { entities } = await found({ model: modelOf([related(text, "Work", 0.5)]) });
  expect(entities.map(({ type }) => type)).toEqual(["Peop", "Org", "Loc"]);
});

it("cuts a long text between sentences into numbered passages that lose no word", async () => {
  const text = `${fillers(9).join(" ")} ${Array.from({ length: 30 }, (_, i) => `w${i}`)
    .join(" ")
    .toUpperCase()}`;
  const picks = await suggest([{ id: "a.pdf", text, pages: [0], url: "u" }], { count: 99, maxCharacters: 70 });
  picks.sort((a, b) => a.id.localeCompare(b.id));
  expect(textsOf(picks).join(" ")).toBe(text);
  expect(picks[0]).toMatchObject({ id: "a.pdf#1", url: "u", text: fillers(3).join(" ") });
  expect(picks.filter((pick) => pick.text.length > 70 || "pages" in pick)).toEqual([]);
});

it("holds no more memory at the end of a large pool than near its start", async () => {
  setFlagsFromString("--expose-gc");
  const heaps = [];
  function* pool() {
    for (let i = 1; i <= 40_000; i++) {
      yield filler(i).repeat(4);
      if (i !== 5000 && i !== 40_000) continue;
      runInNewContext("gc")();
      heaps.push(process.memoryUsage().heapUsed);
    }
  }
  expect(await suggest(pool(), { count: 50 })).toHaveLength(50);
  // The texts between the two readings take over 4 MB.
  expect(heaps[1] - heaps[0]).toBeLessThan(1e6);
});

it.each([0, 1.5, 10_001])("refuses a count of %d", (count) =>
  expect(suggest([], { count })).rejects.toThrow(/from 1 to 10,000/),
);
