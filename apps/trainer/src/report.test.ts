import { readFileSync } from "node:fs";
import { lacks, openTab, overhang, PHONE } from "@test/browser.ts";
import { describe, expect, it } from "vitest";
import { renderReport } from "./report.ts";

const sample = readFileSync(new URL("../sample/sample.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const text = "Rain fell. Odo Fenwick joined Orrin Labs in Tarnwick. It was cold.";
const entity = (type, name, within = text) => {
  const start = within.indexOf(name);
  return { type, text: name, start, end: start + name.length };
};
const entities = [entity("Peop", "Odo Fenwick"), entity("Org", "Orrin Labs"), entity("Loc", "Tarnwick")];
const work = { type: "Work", head: 0, tail: 1 };
const right = { text, entities, relations: [work] };

/** One relation error of each kind, then a right answer. */
const predicted = [
  { ...right, relations: [] },
  { ...right, relations: [work, { type: "Live", head: 0, tail: 2, score: 0.61 }] },
  { ...right, entities: entities.with(1, entity("Org", "Orrin")) },
  { ...right, relations: [{ ...work, type: "Found" }] },
  { ...right, relations: [{ type: "Work", head: 1, tail: 0 }] },
  { ...right, relations: [work, { type: "Work", head: 1, tail: 2 }] },
  right,
];
const everyKind = {
  title: "Every kind",
  gold: predicted.map(() => right),
  predicted,
  argumentTypes: [
    ["Work", "Peop", "Org"],
    ["Found", "Peop", "Org"],
    ["Live", "Peop", "Loc"],
  ],
  history: [1, 2, 3].map((epoch) => ({ epoch, loss: 1 / epoch, dev: { entityF1: 0.9, relationF1: epoch / 4 } })),
};

const kindsIn = (report) => report.match(/(?<=<summary>)[^<]*\d/g);

it("counts the errors of each kind, entities first", () => {
  expect(kindsIn(renderReport(everyKind))).toEqual(
    ["Boundary", "Missed", "Spurious", "Boundary", "Type", "Direction", "Impossible arguments"].map(
      (kind) => `${kind}: 1`,
    ),
  );
});

it("does not fault the direction of a symmetric relation", () => {
  const report = renderReport({ title: "", gold: [right], predicted: [predicted[4]], symmetric: ["Work"] });
  expect(report).toContain("No errors.");
  expect(report.match(/(?<=<b>)[\d.]+(?=<\/b> micro F1)/g)).toEqual(["100.0", "100.0", "100.0"]);
});

it("draws a bounded number of errors, and says so", () => {
  const report = renderReport({ title: "", gold: sample, predicted: sample.map((one) => ({ ...one, relations: [] })) });
  expect(report.match(/<article>/g)).toHaveLength(50);
  expect(report).toContain("The first 50 of 498 are drawn.");
});

it("names a relation whose arguments are too far apart to draw", () => {
  const long = `Odo ${"waited. He ".repeat(5000)}Orrin`;
  const gold = { text: long, entities: [entity("Peop", "Odo", long), entity("Org", "Orrin", long)], relations: [work] };
  const report = renderReport({ title: "", gold: [gold], predicted: [{ ...gold, relations: [] }] });
  expect(report).toContain("Odo → Work → Orrin (spans too much text to draw)");
  expect(report).not.toContain("waited");
});

it("has no broken figure with one epoch, no dev data, no relations and nothing predicted", () => {
  const gold = [{ ...right, relations: [] }];
  const nothing = [{ text, entities: [], relations: [] }];
  const report = renderReport({ title: "", gold, predicted: nothing, history: [{ epoch: 1, loss: 0 }] });
  expect(report).not.toMatch(/NaN|Infinity|undefined|Relations/);
  expect(kindsIn(report)).toEqual(["Missed: 3"]);
});

describe.skipIf(lacks("chromium"))("in a browser", () => {
  it("shows scores, charts and errors at phone width, with no script and no request", async () => {
    const page = await openTab({ ...PHONE, javaScriptEnabled: false });
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.setContent(renderReport(everyKind));
    // 3 right of 8 predicted and 7 gold.
    expect(await page.locator(".tv-headlines section").nth(1).innerText()).toMatch(
      /strict\s+40\.0 micro F1\s+95% interval/,
    );
    expect(await page.locator("svg").count()).toBe(4);
    expect(await page.locator(".tv-confusion").count()).toBe(2);

    await page.getByText("Spurious: 1").click();
    const [gold, found] = await page.locator("details[open] dd").all();
    expect(await gold.locator(".tv-label").count()).toBe(1);
    expect(await found.locator(".tv-tail:not(.tv-grey)").textContent()).toBe("Live from Odo Fenwick");
    expect(await found.innerText()).not.toMatch(/Rain|cold/);
    expect(await overhang(page)).toBe(0);
    expect(requests).toEqual([]);
  });

  it("shows markup in the title, ids, texts and labels as text", async () => {
    const markup = `</title><u id="x">'&amp;`;
    const gold = { id: markup, text: markup, entities: [entity(markup, markup, markup)], relations: [] };
    const found = { ...gold, entities: [entity("__proto__", markup, markup)] };
    const page = await openTab();
    await page.setContent(renderReport({ title: markup, gold: [gold], predicted: [found] }));
    expect(await page.title()).toBe(markup);
    expect(await page.locator("mark > *").allTextContents()).toEqual([markup, markup, markup, "__proto__"]);
    expect(await page.locator("u").count()).toBe(0);
  });
});
