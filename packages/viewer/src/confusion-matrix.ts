import { type Html, html } from "./html.ts";

export const SHADES = 5;

/** `counts[gold][predicted]` in the order of `types`, then a last row and column for "none". */
export function renderConfusionMatrix(
  title: string,
  types: readonly string[],
  counts: readonly (readonly number[])[],
): Html {
  const names = [...types.map((type) => html`${type}`), html`<i>none</i>`];
  const rows = counts.map((row, gold) => {
    const total = row.reduce((sum, count) => sum + count, 0);
    const cells = row.map((count, predicted) => {
      if (count === 0) return html`<td></td>`;
      const verdict = gold === predicted ? "tv-right" : "tv-wrong";
      return html`<td class="${verdict} tv-shade-${Math.ceil((SHADES * count) / total)}">${count}</td>`;
    });
    return html`<tr><th scope="row">${names[gold]}</th>${cells}</tr>`;
  });
  const heads = names.map((name) => html`<th scope="col"><span class="tv-upright">${name}</span></th>`);
  return html`<div class="tv-scroll"><table class="tv-cells tv-confusion"><caption>${title}</caption>
<thead><tr><td class="tv-unused">Predicted →<br>Gold ↓</td>${heads}</tr></thead><tbody>${rows}</tbody></table></div>`;
}
