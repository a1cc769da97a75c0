import type { Document, Entity, Relation } from "@tablert/core";
import { type Content, type Html, html } from "./html.ts";
import { assignLanes, type Reach } from "./lanes.ts";
import { hueClass, type Palette, paletteOf } from "./palette.ts";

// Nothing here measures text. Each word under an arc is a box that draws its own stretch of that arc, so the
// browser wraps words and arcs together, at any width and in any font, with no script.

export type DocumentOptions = {
  readonly palette?: Palette;
  /** When given, the document's other entities and relations are drawn in grey. */
  readonly focus?: ReadonlySet<Entity | Relation>;
};

type Arc = Reach & { readonly relation: Relation; readonly lane: number; readonly classes: string };

/** Punctuation and spaces that stay on the line of the entity before them. */
const CLINGING = /^(?:['’]s\b)?\p{P}{0,3}[^\S\r\n]*/u;
const LINE_BREAKS_OR_WORD = /[\r\n]+|(?=[^\r\n])\S*[^\S\r\n]*/g;

const scored = (label: string, score?: number) => (score === undefined ? label : `${label}, score ${score.toFixed(2)}`);

export const describeRelation = ({ entities }: Document, { head, type, tail, score }: Relation) =>
  scored(`${entities[head].text} → ${type} → ${entities[tail].text}`, score);

function box(content: Content, passing: readonly Arc[], ending: readonly Arc[] = []): Html {
  const height = Math.max(0, ...[...passing, ...ending].map(({ lane }) => lane));
  const lines = passing.map(({ classes }) => html`<i class="tv-line ${classes}"></i>`);
  return html`<span class="tv-box tv-lane-${height}">${content}${lines}</span>`;
}

function plainText(text: string, passing: readonly Arc[]): Content {
  if (passing.length === 0) return text;
  return text.match(LINE_BREAKS_OR_WORD)?.map((part) => (/^[\r\n]/.test(part) ? part : box(part, passing)));
}

/** Where an arc comes down to an entity. The tail's end carries the label and the arrowhead. */
function arcEnd(document: Document, { relation, classes }: Arc, entity: number, side: "opens" | "closes"): Html {
  const source = html`<span class="tv-unseen"> from ${document.entities[relation.head].text}</span>`;
  const label = relation.tail === entity && html`<span class="tv-label">${relation.type}${source}</span>`;
  const end = label ? "tv-tail" : "tv-head";
  return html`<span class="tv-end tv-${side} ${end} ${classes}" title="${describeRelation(document, relation)}">${label}</span>`;
}

/**
 * The text with its entities highlighted and an arrow from each relation's head to its tail.
 * An entity that overlaps an earlier one is repeated after it, with a dashed edge.
 */
export function renderDocument(document: Document, options: DocumentOptions = {}): Html {
  const { text, entities, relations } = document;
  const { palette = paletteOf([document]), focus } = options;
  const colour = (item: Entity | Relation, types: readonly string[]) =>
    focus && !focus.has(item) ? "tv-grey" : hueClass(types, item.type);

  const order = [...entities.keys()];
  order.sort((a, b) => entities[a].start - entities[b].start || entities[b].end - entities[a].end);
  const places: number[] = [];
  for (const [place, index] of order.entries()) places[index] = place;
  const reaches = relations.map(({ head, tail }) => ({
    first: Math.min(places[head], places[tail]),
    last: Math.max(places[head], places[tail]),
  }));
  const lanes = assignLanes(reaches);
  const opening = order.map((): Arc[] => []);
  for (const [i, relation] of relations.entries()) {
    const classes = `tv-lane-${lanes[i]} ${colour(relation, palette.relationTypes)}`;
    if (lanes[i] > 0) opening[reaches[i].first].push({ ...reaches[i], relation, lane: lanes[i], classes });
  }

  const parts: Content[] = [];
  let open: Arc[] = [];
  let drawnTo = 0;
  for (const [place, index] of order.entries()) {
    const entity = entities[index];
    const repeated = entity.start < drawnTo;
    parts.push(plainText(text.slice(drawnTo, entity.start), open));
    drawnTo = Math.max(drawnTo, entity.end);
    const clinging = CLINGING.exec(text.slice(drawnTo, entities[order[place + 1]]?.start))?.[0] ?? "";
    drawnTo += clinging.length;

    // The lowest arcs come down outermost, so that arcs which share an entity do not cross.
    const closes = open.filter(({ last }) => last === place).sort((a, b) => a.lane - b.lane);
    const opens = opening[place].sort((a, b) => b.lane - a.lane);
    const passing = open.filter(({ last }) => last > place);
    const ends = [
      closes.map((arc) => arcEnd(document, arc, index, "closes")),
      opens.map((arc) => arcEnd(document, arc, index, "opens")),
    ];
    const classes = `${colour(entity, palette.entityTypes)}${repeated ? " tv-repeated" : ""}`;
    const mark = html`<mark class="${classes}" title="${scored(entity.type, entity.score)}"><span>${entity.text}</span><small>${entity.type}</small></mark>`;
    const content = html`${mark}<span class="tv-ends">${ends}</span><span class="tv-after">${clinging}</span>`;
    parts.push(box(content, passing, [...closes, ...opens]));
    open = [...passing, ...opens];
  }
  parts.push(text.slice(drawnTo));

  const undrawn = relations.filter((_, i) => lanes[i] === 0).map((relation) => describeRelation(document, relation));
  const note = undrawn.length > 0 && html`<p class="tv-note">No room for an arc: ${undrawn.join("; ")}.</p>`;
  return html`<div class="tv-text" dir="auto">${parts}</div>${note}`;
}
