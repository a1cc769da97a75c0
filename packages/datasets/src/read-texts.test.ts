import { fileWith, folderWith } from "@test/annotations.ts";
import { casePath } from "@test/paths.ts";
import { expect, it } from "vitest";
import { readTexts } from "./read-texts.ts";

async function entriesOf(path, options) {
  const entries = [];
  for await (const entry of readTexts(path, options)) entries.push(entry.input ?? entry.problem);
  return entries;
}

it("reports each bad line by its number, the first included, and goes on", async () => {
  const lines = 'oops\n{"id":2,"text":"a","url":"u"}\n\n{"id":4}\n{"text":"\xff"}\n7\n{"text":"b"}';
  expect(await entriesOf(fileWith("texts", Buffer.from(lines, "latin1")))).toEqual([
    expect.stringMatching(/texts:1: not valid JSON/),
    { id: 2, text: "a", url: "u" },
    expect.stringMatching(/texts:4: text: /),
    expect.stringMatching(/texts:5: not UTF-8/),
    expect.stringMatching(/texts:6: expected an object/),
    { text: "b" },
  ]);
});

it("counts lines across the chunks that a file is read in", async () => {
  const line = `{"text":"${"a".repeat(2 ** 16 - 12)}"}\r\n`;
  expect((await entriesOf(fileWith("a.jsonl", `${line}${line}oops`))).at(-1)).toMatch(/a\.jsonl:3: /);
});

it.each([
  "[1] Ilsa left.\nShe came back.",
  "{{name}} took the I-95",
  'Send\n{"a": 1}\nto us.',
  "Plan O\nis the one\nwe chose",
  "",
])("reads %j as one text", async (text) => {
  expect(await entriesOf(fileWith("a.txt", text))).toEqual([{ id: "a.txt", text }]);
});

it("reads a text to a line when told to", async () => {
  expect(await entriesOf(fileWith("a.txt", "One.\r\nTwo.\r\n"), { format: "lines" })).toEqual([
    { id: 1, text: "One." },
    { id: 2, text: "Two." },
  ]);
});

it("reads a folder of texts past a file that is none", async () => {
  const folder = folderWith({ "a.png": Buffer.from([0x89, 0x50]), "b.csv": "id,text", "c/d.txt": "Hello." });
  expect(await entriesOf(folder)).toEqual([
    expect.stringMatching(/a\.png: not UTF-8/),
    expect.stringMatching(/b\.csv: tables are not read/),
    { id: "c/d.txt", text: "Hello." },
  ]);
});

it("leaves alone a user's fields that share a name with a tool's", async () => {
  const records = [
    { text: "a", answer: "42", data: {}, tokens: 7, label: "spam" },
    { text: "b", labels: [] },
  ];
  expect(await entriesOf(fileWith("a.jsonl", records))).toEqual(records);
});

it("reads every task of an annotation file, even a skipped one or one whose labels are broken", async () => {
  expect(await entriesOf(casePath("annotations/label-studio.json"))).toMatchObject([{ id: 1 }, { id: 2 }, { id: 3 }]);
  expect(await entriesOf(casePath("annotations/brat-stale-text"))).toEqual([
    { id: "doc", text: "Last spring Ilsa Vorden left.\n" },
  ]);
});

it("gives entities when asked, in UTF-16 units, and a problem where there are none to give", async () => {
  const file = fileWith("a.jsonl", [
    { text: "🎉 Ilsa", entities: [{ type: "Peop", start: 2, end: 6 }] },
    { text: "b" },
  ]);
  expect(await entriesOf(file, { entities: true, offsets: "codepoints" })).toEqual([
    { text: "🎉 Ilsa", entities: [{ type: "Peop", text: "Ilsa", start: 3, end: 7 }] },
    expect.stringMatching(/a\.jsonl:2: no entities are given/),
  ]);
});
