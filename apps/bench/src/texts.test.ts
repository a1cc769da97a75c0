import { readModelFolder } from "@tablert/model";
import { tinyModel } from "@test/models.ts";
import { expect, it } from "vitest";
import { createDealer, rawTexts } from "./texts.ts";

const corpus = ["Ilsa", "Tomas", "Quillon", "Vorden"].map((name) => [name, "left", ",", "said", name, "."]);

it("deals the corpus as prose, then new sentences, and refuses rather than repeat one", async () => {
  const deal = createDealer(await readModelFolder(await tinyModel()))(corpus);
  const [own, spliced] = [rawTexts(deal(4)), rawTexts(deal(12))];
  expect(own).toContain("Ilsa left, said Ilsa.");
  expect(spliced).toContain("Ilsa left, said Tomas.");
  expect(new Set([...own, ...spliced]).size).toBe(16);
  expect(() => deal(1)).toThrow(/no more sentences/);
});

it("cuts sentences to a number of words", async () => {
  const deal = createDealer(await readModelFolder(await tinyModel()))(corpus);
  expect(deal(3, 12).map(({ words }) => words.length)).toEqual([12, 12, 12]);
});
