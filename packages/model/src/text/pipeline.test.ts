import { setImmediate as nextTurn } from "node:timers/promises";
import { DEFAULT_WORD_STYLE } from "@tablert/tokenization";
import * as fc from "fast-check";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { QueueFullError } from "../api.ts";
import { createPipeline } from "./pipeline.ts";

const [PLAIN, NAME, STOP] = [1, 2, 3];
const tokenizer = {
  pieces: (word) => [/^[A-Z\u200b]/.test(word) ? NAME : word === "." ? STOP : PLAIN],
  startId: 4,
  separatorId: 5,
};

/** Each capitalised word is an entity, with a full stop that follows it, and is related to the next entity. */
function readByRule({ pieces, wordPieces, entities: given }) {
  const kinds = wordPieces.map(({ start }) => pieces[start]);
  const entities =
    given?.map((entity) => ({ ...entity, score: 1 })) ??
    kinds.flatMap((kind, start) => {
      const end = start + (kinds[start + 1] === STOP ? 2 : 1);
      return kind === NAME ? [{ type: "Name", span: { start, end }, score: start === 0 ? 0.987654 : 0.6 }] : [];
    });
  return {
    entities,
    relations: entities.slice(1).map((_, head) => ({ type: "Next", head, tail: head + 1, score: 0.7 })),
  };
}

function setUp({ windowing = {}, read = async (jobs) => jobs.map(readByRule), ...parts } = {}) {
  const batches = [];
  const reader = {
    read(jobs) {
      batches.push(jobs);
      return read(jobs);
    },
  };
  const pipeline = createPipeline({
    reader,
    tokenizer,
    relationTypes: ["Next"],
    wordStyle: DEFAULT_WORD_STYLE,
    windowing: { maxPieces: 64, sentenceReach: 0, joinSentences: false, ...windowing },
    ...parts,
  });
  return { ...pipeline, batches };
}

const names = ({ entities }) => entities.map(({ text }) => text);
const pairs = ({ entities, relations }) =>
  relations.map(({ head, tail }) => [entities[head].text, entities[tail].text]);
const longText = "Ilsa met Odo in the old mill. ".repeat(3000);

async function all(documents) {
  const list = [];
  for await (const document of documents) list.push(document);
  return list;
}

describe("documents", () => {
  it("keeps the user's fields, replaces old labels, rounds scores and leaves out the final stop", async () => {
    const input = { id: 7, text: "Ilsa met Odo.", url: "u", entities: [{ type: "Old" }], relations: [{}] };
    expect(await setUp().extract([input])).toEqual([
      {
        ...input,
        entities: [
          { type: "Name", text: "Ilsa", start: 0, end: 4, score: 0.9877 },
          { type: "Name", text: "Odo", start: 9, end: 12, score: 0.6 },
        ],
        relations: [{ type: "Next", head: 0, tail: 1, score: 0.7 }],
      },
    ]);
  });

  it("keeps the final stop in words that came split, and drops an invisible entity with its relations", async () => {
    const segmentation = [
      [
        [0, 1],
        [2, 5],
        [6, 7],
      ],
    ];
    const [document] = await setUp().extract([{ text: "\u200b Odo .", segmentation }]);
    expect([names(document), document.relations]).toEqual([["Odo ."], []]);
  });

  it("drops entities under the threshold with their relations, and hands it to the reader", async () => {
    const { extract, batches } = setUp();
    const [document] = await extract(["Ilsa met Odo"], { threshold: 0.65 });
    expect([names(document), document.relations, batches[0][0].threshold]).toEqual([["Ilsa"], [], 0.65]);
  });

  it("finds each entity and relation once, however the passages overlap", async () => {
    const texts = fc.array(fc.array(fc.boolean(), { maxLength: 70, size: "max" }), { minLength: 1, maxLength: 4 });
    const property = fc.property(texts, fc.nat(2), fc.boolean(), async (sentences, sentenceReach, joinSentences) => {
      let count = 0;
      const name = () => `Name${count++}`;
      // Names are at most two words apart, so that every neighbouring pair in a sentence shares a window.
      const words = sentences.map((gaps) => [name(), ...gaps.flatMap((gap) => (gap ? ["and", name()] : [name()]))]);
      const text = words.map((sentence) => sentence.join(" ")).join("\n\n");
      const { extract } = setUp({ windowing: { maxPieces: 18, sentenceReach, joinSentences } });
      const [document] = await extract([text]);
      expect(names(document)).toEqual(text.match(/Name\d+/g));
      const inside = words.flatMap((sentence) => {
        const named = sentence.filter((word) => word !== "and");
        return named.slice(1).map((tail, place) => [named[place], tail].join());
      });
      const found = pairs(document).map(String);
      expect(found).toEqual(expect.arrayContaining(inside));
      expect(new Set(found).size).toBe(found.length);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("joins entities of different sentences when the model reaches that far", async () => {
    const [document] = await setUp({ windowing: { sentenceReach: 1 } }).extract(["Ilsa left. Odo came."]);
    expect(pairs(document)).toEqual([["Ilsa", "Odo"]]);
  });

  it("counts code points when asked, in entities and in the words it returns", async () => {
    const [document] = await setUp().extract(["🎉 Odo"], { offsets: "codepoints", segmentation: true });
    expect(document).toMatchObject({
      entities: [{ start: 2, end: 5 }],
      segmentation: [
        [
          [0, 1],
          [2, 5],
        ],
      ],
    });
  });

  it("keeps given entities in their order, nested or inside a word, and finds only relations", async () => {
    const entities = [
      { type: "Loc", start: 10, end: 17, source: "gazetteer" },
      { type: "Org", start: 2, end: 17 },
      { type: "Part", start: 10, end: 13 },
    ];
    const { extract, batches } = setUp();
    const options = { givenEntities: true, offsets: "codepoints" };
    const [document] = await extract([{ text: "🎉 bank of dunmere", entities }], options);
    expect(document.entities).toMatchObject(entities);
    expect(pairs(document)).toEqual([
      ["bank of dunmere", "dunmere"],
      ["dunmere", "dun"],
    ]);
    expect(batches[0][0].entities.map(({ span }) => [span.start, span.end])).toEqual([
      [1, 5],
      [3, 5],
      [3, 4],
    ]);
  });

  it.each([
    ["Some text.", {}, /takes a list/],
    [["a", null], {}, /^input 2: expected a string/],
    [[{ id: "x", body: "a" }], {}, /^input with id "x": expected/],
    [
      [
        {
          text: "a b",
          segmentation: [
            [
              [2, 3],
              [0, 1],
            ],
          ],
        },
      ],
      {},
      /segmentation\[0\] starts before/,
    ],
    [[{ text: "a", segmentation: [[[0, 2]]] }], {}, /end <= 1/],
    [["a"], { givenEntities: true }, /need a list named "entities"/],
    [[{ text: "a b", entities: [{ type: "T", start: 1, end: 2 }] }], { givenEntities: true }, /covers no word/],
    [[{ text: "a b", entities: [{ type: "T", text: "b", start: 0, end: 1 }] }], { givenEntities: true }, /unit/],
    [["a"], { threshold: 50 }, /from 0 to 1/],
    [["a"], { offsets: "bytes" }, /"utf16" or "codepoints"/],
  ])("refuses %j with %j", async (inputs, options, message) => {
    const { extract, queuedCharacters } = setUp();
    await expect(extract(inputs, options)).rejects.toMatchObject({
      name: "UserError",
      message: expect.stringMatching(message),
    });
    expect(queuedCharacters()).toBe(0);
  });
});

describe("entities that overlap", () => {
  const entity = (type, start, end, score = 0.9) => ({ type, span: { start, end }, score });
  const readWith = (find) => async (jobs) => jobs.map(find);

  it("keeps nested and crossing ones with their relations, however the passages overlap", async () => {
    // Each word is an entity, and so is each run of two, which is related to its second word.
    const read = readWith(({ wordPieces: { length } }) => {
      const runs = Array.from({ length: length - 1 }, (_, start) => entity("Run", start, start + 2));
      const words = Array.from({ length }, (_, start) => entity("Word", start, start + 1));
      const relations = runs.map((_, head) => ({ type: "Has", head, tail: length + head, score: 1 }));
      return { entities: [...runs, ...words], relations };
    });
    const words = Array.from({ length: 60 }, (_, place) => `w${place}`);
    const [document] = await setUp({ read, windowing: { maxPieces: 18 } }).extract([words.join(" ")]);
    const expected = words.slice(1).map((word, place) => [`${words[place]} ${word}`, word]);
    expect(names(document)).toEqual(["w0", ...expected.flat()]);
    expect(pairs(document)).toEqual(expected);
  });

  it("keeps only the first of two that no one passage predicts together", async () => {
    let passage = 0;
    // The second passage owns the words from the eleventh on, and starts two before.
    const read = readWith(() => ({ entities: [passage++ ? entity("B", 2, 4) : entity("A", 9, 11)], relations: [] }));
    const [document] = await setUp({ read, windowing: { maxPieces: 18 } }).extract(["w ".repeat(20)]);
    expect(document.entities).toMatchObject([{ type: "A" }]);
  });

  it("makes one of two that differ only by the final stop", async () => {
    const entities = [entity("Name", 0, 1), entity("Name", 2, 3, 0.6), entity("Name", 2, 4, 0.8)];
    const relations = ["01", "02", "12"].map(([head, tail]) => ({ type: "Next", head, tail, score: 1 }));
    const [document] = await setUp({ read: readWith(() => ({ entities, relations })) }).extract(["Ilsa met Odo."]);
    expect([document.entities.map(({ score }) => score), pairs(document)]).toEqual([[0.9, 0.8], [["Ilsa", "Odo"]]]);
  });
});

const crowded = (count, text = "Odo") => ({
  text,
  entities: Array(count).fill({ type: "T", start: 0, end: text.length }),
});

describe("the size of an answer", () => {
  const given = { givenEntities: true, maxRelations: 5000 };

  it("refuses given entities that could make too many relations, before the network runs", async () => {
    const { extract, batches } = setUp();
    await expect(extract([crowded(100)], { ...given, threshold: 0 })).rejects.toThrow(/^input 1: .* 5000 relations/);
    await expect(extract([crowded(101)], given)).rejects.toThrow("5000 relations");
    expect(batches).toEqual([]);
    await expect(extract([crowded(100), crowded(100)], given)).rejects.toThrow(/^input 2: /);
    expect(await extract([crowded(100)], given)).toHaveLength(1);
  });

  it("stops reading a text once it has given too many", async () => {
    const { extract, batches } = setUp();
    await expect(extract([longText], { maxRelations: 10 })).rejects.toThrow("10 relations");
    expect(batches.flat().length).toBeLessThan(200);
  });

  it("refuses long given entities that would each repeat the text", async () => {
    await expect(setUp().extract([crowded(100, longText)], given)).rejects.toThrow("together cover more than");
  });

  it("turns a call away while others hold too many relations, and takes it afterwards", async () => {
    let answer = () => {};
    const held = new Promise((resolve) => {
      answer = resolve;
    });
    const read = (jobs) => held.then(() => jobs.map(readByRule));
    const { extract, batches } = setUp({ maxQueuedCharacters: 6000, read });
    const first = extract([crowded(100)], given);
    while (batches.length === 0) await nextTurn();
    await expect(extract([crowded(100)], given)).rejects.toThrow(QueueFullError);
    answer();
    await first;
    expect(await extract([crowded(100)], given)).toHaveLength(1);
  });

  it("gives a passage with very many given entities a batch of its own", async () => {
    const { extract, batches } = setUp();
    await extract([crowded(400), crowded(400)], { givenEntities: true });
    expect(batches).toHaveLength(2);
  });

  it("takes a given entity that is invisible", async () => {
    const entities = [0, 2].map((start) => ({ type: "T", start, end: start + 1 }));
    expect(names((await setUp().extract([{ text: "\u200b a", entities }], given))[0])).toEqual(["\u200b", "a"]);
  });
});

describe("sharing the reader", () => {
  // With the clock stopped no time slice runs out, so batches are the same on any machine.
  beforeEach(() => {
    const clock = vi.spyOn(performance, "now").mockReturnValue(0);
    return () => clock.mockRestore();
  });

  it("batches calls that arrive together", async () => {
    const { extract, batches } = setUp();
    await Promise.all(Array.from({ length: 20 }, () => extract(["Ilsa met Odo."])));
    expect(batches).toHaveLength(1);
  });

  it("batches callers of like length, and leads each batch with the one that has waited longest", async () => {
    const { extract, batches } = setUp({ batchPieces: 24 });
    const lengths = [10, 2, 9, 3, 2, 10];
    await Promise.all(lengths.map((words) => extract([Array(words).fill("a").join(" ")])));
    expect(batches.map((jobs) => jobs.map(({ wordPieces }) => wordPieces.length))).toEqual([
      [10, 10],
      [2, 2, 3, 9],
    ]);
  });

  it("tells how much text a list holds before reading any", async () => {
    const told = [];
    const { extract, stream, batches } = setUp({ onBacklog: (characters) => told.push([characters, batches.length]) });
    const texts = Array(100).fill("a".repeat(100));
    await extract(texts);
    batches.length = 0;
    await all(stream(texts));
    expect(told.slice(0, 2)).toEqual(Array(2).fill([10_000, 0]));
  });

  it("answers a short text while a long one is being read", async () => {
    const { extract, batches } = setUp();
    const long = extract([longText]);
    while (batches.length === 0) await nextTurn();
    await extract(["Ilsa met Odo."]);
    expect(batches.length).toBeLessThan(5);
    expect((await long)[0].entities).toHaveLength(6000);
  });

  it("rejects an aborted call at once and drops its waiting work", async () => {
    const { extract, batches, queuedCharacters } = setUp({ read: () => new Promise(() => {}) });
    const controller = new AbortController();
    const call = extract([longText], { signal: controller.signal });
    while (batches.length === 0) await nextTurn();
    controller.abort(new Error("gone"));
    await expect(call).rejects.toThrow("gone");
    expect([batches.length, queuedCharacters()]).toEqual([1, 0]);
  });

  it("refuses a call past the queue limit, unless nothing else waits", async () => {
    const { extract, stream } = setUp({ maxQueuedCharacters: 100 });
    const large = extract([longText]);
    await expect(extract(["Odo"])).rejects.toThrow(QueueFullError);
    expect(await all(stream(Array(50).fill("Odo")))).toHaveLength(50);
    await large;
    expect(await extract(["Odo"])).toHaveLength(1);
  });

  it("fails the call whose batch failed, and serves the next", async () => {
    let failures = 1;
    const read = async (jobs) => (failures-- > 0 ? Promise.reject(new Error("broken")) : jobs.map(readByRule));
    const { extract, batches } = setUp({ read });
    await expect(extract([longText])).rejects.toThrow("broken");
    expect(names((await extract(["Odo"]))[0])).toEqual(["Odo"]);
    expect(batches).toHaveLength(2);
  });

  it("finishes accepted calls on close, and refuses later ones", async () => {
    const { extract, close, queuedCharacters } = setUp();
    const call = extract([longText]);
    await close();
    expect(queuedCharacters()).toBe(0);
    expect(await call).toHaveLength(1);
    await expect(extract(["Odo"])).rejects.toThrow("closed");
  });
});

describe("stream", () => {
  it("gives what extract gives, in order", async () => {
    const texts = Array.from({ length: 300 }, (_, place) => `Ilsa ${"and ".repeat((place * 7) % 90)}Odo${place}`);
    const { extract, stream } = setUp();
    expect(await all(stream(texts))).toEqual(await extract(texts));
  });

  it("stops reading an endless source when nobody takes its documents, and closes it on leaving", async () => {
    let [pulled, closed] = [0, false];
    function* endless() {
      try {
        for (; ; pulled++) yield "Odo ".repeat(25);
      } finally {
        closed = true;
      }
    }
    for await (const _ of setUp({ maxQueuedCharacters: 1000 }).stream(endless())) {
      for (let turn = 0; turn < 100; turn++) await nextTurn();
      break;
    }
    await expect.poll(() => closed).toBe(true);
    expect(pulled).toBeLessThan(15);
  });

  it("yields a document, and can be aborted, while its source is silent", async () => {
    async function* typed() {
      yield "Odo";
      await new Promise(() => {});
    }
    const controller = new AbortController();
    const documents = setUp().stream(typed(), { signal: controller.signal });
    expect(names((await documents.next()).value)).toEqual(["Odo"]);
    const next = documents.next();
    controller.abort(new Error("gone"));
    await expect(next).rejects.toThrow("gone");
  });

  it("skips bad inputs when asked, telling of each in its turn", async () => {
    const seen = [];
    const onBadInput = ({ message }, index) => seen.push(`${index} ${message}`);
    const { stream, queuedCharacters } = setUp();
    const given = [crowded(2), crowded(513), null, crowded(3)];
    for await (const { entities } of stream(given, { givenEntities: true, onBadInput })) seen.push(entities.length);
    for await (const { text } of stream([longText, "Odo"], { maxRelations: 10, onBadInput })) seen.push(text);
    const matching = (pattern) => expect.stringMatching(pattern);
    expect(seen).toEqual([2, matching(/^1 input 2: .* 512 given/), matching(/^2 /), 3, matching(/^0 .*10 rel/), "Odo"]);
    expect(queuedCharacters()).toBe(0);
  });

  it("yields the documents before a bad input, then throws", async () => {
    const documents = setUp().stream(["Odo", 5]);
    expect(names((await documents.next()).value)).toEqual(["Odo"]);
    await expect(documents.next()).rejects.toThrow("input 2");
  });
});
