import { median } from "./statistics.ts";

export type Target = { readonly atLeast: number } | { readonly under: number };

/** One cell of a table: a value for each round. */
export type Figure = {
  readonly row: string;
  readonly column: string;
  readonly values: readonly number[];
  readonly unit?: string;
  readonly target?: Target;
};

export type Table = { readonly heading: string; readonly figures: readonly Figure[] };

/** `failure` says why the figures can't be trusted, or are missing. A missed target is not one. */
export type Section = { readonly tables: readonly Table[]; readonly notes: readonly string[]; failure?: string };

/** A table of one column, whose rows have their own units. */
export const listTable = (heading: string, figures: readonly Omit<Figure, "column">[]): Table => ({
  heading,
  figures: figures.map((figure) => ({ ...figure, column: "Median (range)" })),
});

export const percents = (shares: readonly number[]) => ({ values: shares.map((share) => 100 * share), unit: "%" });

export function isMet({ values, target }: Pick<Figure, "values" | "target">): boolean | undefined {
  return target && ("atLeast" in target ? median(values) >= target.atLeast : median(values) < target.under);
}

const digits = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

function cell(figure: Figure): string {
  const { values, unit = "", target } = figure;
  const range = values.length > 1 ? ` (${digits(Math.min(...values))}–${digits(Math.max(...values))})` : "";
  return `${digits(median(values))}${unit}${range}${target ? (isMet(figure) ? " met" : " **missed**") : ""}`;
}

function goal({ target, unit = "" }: Figure): string {
  if (!target) return "";
  return "atLeast" in target ? `≥ ${target.atLeast}${unit}` : `< ${target.under}${unit}`;
}

function formatTable({ heading, figures }: Table): string {
  const distinct = (key: "row" | "column") => [...new Set(figures.map((figure) => figure[key]))];
  const columns = distinct("column");
  const hasTargets = figures.some(({ target }) => target);
  const head = [heading, ...columns, ...(hasTargets ? ["Target"] : [])];
  const body = distinct("row").map((row) => {
    const inRow = figures.filter((figure) => figure.row === row);
    const cells = columns.map((column) => inRow.find((figure) => figure.column === column));
    return [row, ...cells.map((figure) => (figure ? cell(figure) : "")), ...(hasTargets ? [goal(inRow[0])] : [])];
  });
  return [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function formatSection(title: string, { tables, notes, failure }: Section): string {
  const parts = [`### ${title}`, failure && `**Failed:** ${failure}`, ...tables.map(formatTable), notes.join(" ")];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
