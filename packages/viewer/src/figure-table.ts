import type { Document } from "@tablert/core";
import { type Content, type Html, html } from "./html.ts";

/** A table whose first column names the rows and whose other columns hold figures. */
export function renderFigures(heads: readonly string[], rows: readonly (readonly Content[])[]): Html {
  const body = rows.map(
    ([name, ...figures]) => html`<tr><th scope="row">${name}</th>${figures.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
  return html`<div class="tv-scroll"><table class="tv-figures">
<thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead><tbody>${body}</tbody></table></div>`;
}

/** A document's entities and relations, each with its score. */
export function renderFindings({ entities, relations }: Document): Html {
  const entityRows = entities.map(({ text, type, score }) => [text, type, score?.toFixed(3)]);
  const relationRows = relations.map(({ head, tail, type, score }) => [
    html`<bdi>${entities[head].text}</bdi> → <bdi>${entities[tail].text}</bdi>`,
    type,
    score?.toFixed(3),
  ]);
  return html`<div class="tv-columns">${renderFigures(["Entity", "Type", "Score"], entityRows)}${renderFigures(["Relation", "Type", "Score"], relationRows)}</div>`;
}
