import { encodeTags } from "@tablert/bilou";
import { type Document, overlaps, type Sentence, type Span } from "@tablert/core";
import { type Html, html } from "./html.ts";
import { hueClass, type Palette, paletteOf } from "./palette.ts";

/** A table has the square of this many cells. */
const MAX_TABLE_WORDS = 150;

/** The words of each table of a document: one sentence, or several where an entity or relation joins them. */
export function tableWords({ segmentation = [], entities, relations }: Document): Sentence[] {
  const joins = relations.map(({ head, tail }) => ({
    start: Math.min(entities[head].start, entities[tail].start),
    end: Math.max(entities[head].end, entities[tail].end),
  }));
  const spans = [...entities, ...joins].sort((a, b) => a.start - b.start);
  const tables: Sentence[][] = [];
  let [next, joinedTo] = [0, 0];
  for (const sentence of segmentation.filter((words) => words.length > 0)) {
    const [[start]] = sentence;
    for (; spans[next]?.start < start; next++) joinedTo = Math.max(joinedTo, spans[next].end);
    if (tables.length === 0 || joinedTo <= start) tables.push([]);
    tables[tables.length - 1].push(sentence);
  }
  return tables.map((sentences) => sentences.flat());
}

/** For each word, the index of the entity that it is part of, or -1. The earlier listed wins a shared word. */
function entityOfEachWord({ entities }: Document, words: Sentence): number[] {
  return words.map(([start, end]) => entities.findIndex((entity) => overlaps(entity, { start, end })));
}

function bilouTags({ entities }: Document, owners: readonly number[]): string[] {
  const runs: { type: string; span: Span }[] = [];
  for (let [start, end] = [0, 1]; end <= owners.length; end++) {
    if (owners[end] === owners[start]) continue;
    if (owners[start] >= 0) runs.push({ type: entities[owners[start]].type, span: { start, end } });
    start = end;
  }
  return encodeTags(runs, owners.length);
}

/**
 * The table that the model fills for `words`, one item of `tableWords`: BILOU tags on the diagonal and, above it,
 * each relation in every cell between its two entities' words. → runs from the row's word to the column's, ← back.
 */
export function renderWordTable(document: Document, words: Sentence, palette: Palette = paletteOf([document])): Html {
  const { text, entities, relations } = document;
  const shown = words.slice(0, MAX_TABLE_WORDS).map(([start, end]) => text.slice(start, end));
  // One word more than is shown tells whether the last one ends its entity.
  const owners = entityOfEachWord(document, words.slice(0, MAX_TABLE_WORDS + 1));
  const tags = bilouTags(document, owners);

  const labels = new Map<string, { type: string; label: string }[]>();
  for (const { type, head, tail } of relations) {
    const rightward = entities[head].start < entities[tail].start;
    const [pair, label] = rightward ? [`${head} ${tail}`, `${type} →`] : [`${tail} ${head}`, `← ${type}`];
    labels.set(pair, [...(labels.get(pair) ?? []), { type, label }]);
  }

  function cell(row: number, column: number): Html {
    if (row === column) {
      const colour = owners[row] < 0 ? "tv-grey" : hueClass(palette.entityTypes, entities[owners[row]].type);
      return html`<td class="tv-tag ${colour}">${tags[row]}</td>`;
    }
    const found = labels.get(`${owners[row]} ${owners[column]}`);
    if (!found) return html`<td></td>`;
    const colour = hueClass(palette.relationTypes, found[0].type);
    return html`<td class="tv-filled ${colour}">${found.map(({ label }) => label).join(", ")}</td>`;
  }

  const heads = shown.map(
    (word, i) => html`<th scope="col"><span class="${owners[i] < 0 && "tv-upright"}">${word}</span></th>`,
  );
  const rows = shown.map((word, row) => {
    const below = row > 0 && html`<td class="tv-unused" colspan="${row}"></td>`;
    return html`<tr><th scope="row">${word}</th>${below}${shown.slice(row).map((_, i) => cell(row, row + i))}</tr>`;
  });
  const cut = words.length > shown.length;
  return html`<div class="tv-scroll" tabindex="0" role="region" aria-label="Word by word table"><table class="tv-cells">
<thead><tr><td class="tv-unused"></td>${heads}</tr></thead><tbody>${rows}</tbody></table></div>
${cut && html`<p class="tv-note">The first ${shown.length} of ${words.length} words.</p>`}`;
}
