import { PassThrough } from "node:stream";
import { fileWith } from "@test/annotations.ts";
import { entriesOf } from "@test/texts.ts";
import { stringify } from "csv-stringify/sync";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { openSource } from "../read/source.ts";
import { readTable } from "./table.ts";
import { readTableTexts } from "./table-texts.ts";

const read = (content, options, name = "a.csv") => entriesOf(fileWith(name, content), options);
const ROWS = [
  { id: "a", text: "One, two;\nthree.", year: "2019" },
  { id: "b", text: "Four.", year: "" },
];

it.each([
  'id,text,year\na,"One, two;\nthree.",2019\nb,Four.,',
  '\ufeffID;Text;year\r\n\r\na;"One, two;\r\nthree.";2019\r\n;;\r\nb;Four.;\r\n',
  'id, "text", year\na, "One, two;\nthree.", 2019\nb, Four.,',
  'sep=|\rid | text | year\ra|"One, two;\rthree."|2019\rb|Four.|\r',
  'Our export\t\t\t\n\nid\ttext\tyear\t\na\t"One, two;\nthree."\t2019\t\nid\ttext\tyear\t\nb\tFour.\t\n',
])("reads %j", async (content) => expect(await read(content)).toEqual(ROWS));

it("gives back any cells that a CSV writer wrote", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab ,;\t"\né🎉') }).map((text) => `x${text}`);
  const rows = fc.array(fc.record({ text: cell, note: cell }), { minLength: 1, maxLength: 4 });
  const roundTrip = fc.property(rows, fc.constantFrom(",", ";", "\t"), async (records, delimiter) => {
    expect(await read(stringify(records, { header: true, delimiter }))).toMatchObject(
      records.map((one) => ({ ...one })),
    );
  });
  await fc.assert(roundTrip, { seed: 42, numRuns: 60 });
});

it("numbers rows that have no id, and keeps the commas of a table of one column", async () => {
  expect(await read('text\nOne, two.\n"Three," she said.')).toEqual([
    { id: "a.csv#1", text: "One, two." },
    { id: "a.csv#2", text: '"Three," she said.' },
  ]);
});

it("passes every column through, under a spare name if its own is taken", async () => {
  expect(await read(",body,text,entities,x,x\n0,Hi.,t,e,1,2", { textField: "body" })).toEqual([
    { id: "a.csv#1", text: "Hi.", column_1: "0", source_text: "t", source_entities: "e", x: "1", source_x: "2" },
  ]);
});

it("names the line of each row that it can't trust, and goes on", async () => {
  expect(
    await read('id,text\na,"Two\nlines"\nb,One, two\nc\nd,"Open\ne,A 5" disk\nf,Fine\ng,"Never closed\nh,Lost'),
  ).toEqual([
    { id: "a", text: "Two\nlines" },
    expect.stringMatching(/a\.csv:4: the row has 3 cells and the header 2/),
    expect.stringMatching(/a\.csv:5: the row has 1 cells/),
    expect.stringMatching(/a\.csv:6: up to line 7, a cell opens a quote/),
    { id: "f", text: "Fine" },
    expect.stringMatching(/a\.csv:9: a cell opens a quote.*read no further/),
  ]);
});

it("gives the rows before a line that is not UTF-8", async () => {
  expect(await read(Buffer.from("id,text\na,One\nb,Ren\xe9e\n", "latin1"))).toEqual([
    { id: "a", text: "One" },
    expect.stringMatching(/a\.csv:3: not UTF-8/),
  ]);
});

it.each([
  ["kind,body\ntext,Hi.", {}, /no column is named "text" among "kind", "body"; .*--text-field/],
  ["id;text\n1;Hi.", { idField: "pmid" }, /no column is named "pmid" among "id", "text"/],
  ["text,text\nOne,Two", {}, /two columns are named "text"/],
])("refuses %j", async (content, options, message) => {
  expect(await read(content, options)).toEqual([expect.stringMatching(message)]);
});

it("leaves CoNLL in a .tsv file to its own reader", async () => {
  expect(await read("Ilsa\tB-PER\nleft\tO\n", {}, "a.tsv")).toMatchObject([{ text: "Ilsa left" }]);
});

it("gives rows while the rest is still to come", async () => {
  const pipe = new PassThrough();
  pipe.write("id,text\na,One\nb,Two\n");
  const items = readTableTexts(await openSource("stdin", pipe, Boolean), undefined, {});
  expect((await items.next()).value.read().input).toEqual({ id: "a", text: "One" });
  await items.return();
});

it("reads the named columns of any table, and stops at a fault", async () => {
  const rows = readTable(fileWith("a.csv", "Name;Alias\nTin; Sn\nZinc"), ["alias", "name"]);
  expect((await rows.next()).value).toEqual({
    place: expect.stringMatching(/a\.csv:2$/),
    row: { alias: "Sn", name: "Tin" },
  });
  await expect(rows.next()).rejects.toThrow(/a\.csv:3: the row has 1 cells/);
});
