import { expect, it } from "vitest";
import { formatSection, isMet } from "./report.ts";

it("judges a target on the median", () => {
  expect(isMet({ values: [1, 1.5, 9], target: { atLeast: 1.5 } })).toBe(true);
  expect(isMet({ values: [1, 10, 11], target: { under: 10 } })).toBe(false);
  expect(isMet({ values: [1] })).toBeUndefined();
});

it("lays figures out by row and column, with range and verdict", () => {
  const target = { atLeast: 2 };
  const figures = [
    { row: "Ours", column: "Short", values: [3, 2.5, 4.126], unit: "x", target },
    { row: "Ours", column: "Long", values: [1.5], unit: "x", target },
    { row: "Theirs", column: "Long", values: [1234] },
  ];
  const text = formatSection("Speed", { tables: [{ heading: "Ratio", figures }], notes: [] });
  expect(text).toContain("| Ours | 3x (2.5–4.13) met | 1.5x **missed** | ≥ 2x |\n| Theirs |  | 1,230 |  |");
});
