import { contains, type Document, type Entity, type Relation, type Span, spanLength } from "@tablert/core";
import { describeRelation, renderDocument } from "./document-view.ts";
import { type Html, html } from "./html.ts";
import type { Palette } from "./palette.ts";

const MAX_EXCERPT_CHARACTERS = 2000;

/** A document, and the entity or relation of it that is in question, if it has one. */
export type Side = { readonly document: Document; readonly subject?: Entity | Relation };

export type ComparisonOptions = {
  readonly palette: Palette;
  /** Gives the stretch of text to show around a span, such as its sentences. */
  readonly widen: (span: Span) => Span;
};

const isEntity = (subject: Entity | Relation): subject is Entity => "start" in subject;

function entitiesOf({ document: { entities }, subject }: Side): Entity[] {
  if (!subject) return [];
  return isEntity(subject) ? [subject] : [entities[subject.head], entities[subject.tail]];
}

function drawExcerpt(side: Side, span: Span, palette: Palette): Html {
  const { document, subject } = side;
  const involved = [subject, ...entitiesOf(side)];
  const focus = new Set<Entity | Relation>();
  const moved = <T extends Entity | Relation>(item: T, changes: Partial<T>): T => {
    const copy = { ...item, ...changes };
    if (involved.includes(item)) focus.add(copy);
    return copy;
  };
  const places = new Map<number, number>();
  const entities = document.entities.flatMap((entity, index) => {
    if (!contains(span, entity)) return [];
    places.set(index, places.size);
    return moved(entity, { start: entity.start - span.start, end: entity.end - span.start });
  });
  const relations = document.relations.flatMap((relation) => {
    const [head, tail] = [places.get(relation.head), places.get(relation.tail)];
    return head === undefined || tail === undefined ? [] : moved(relation, { head, tail });
  });
  return renderDocument({ text: document.text.slice(span.start, span.end), entities, relations }, { palette, focus });
}

function inWords({ document, subject }: Side): string {
  if (!subject) return "nothing";
  const what = isEntity(subject) ? subject.type : describeRelation(document, subject);
  return `${what} (spans too much text to draw)`;
}

/** Gold above predicted, over the same excerpt, with the subjects in colour and all else in grey. */
export function renderComparison(gold: Side, predicted: Side, { palette, widen }: ComparisonOptions): Html {
  const entities = [gold, predicted].flatMap(entitiesOf);
  const least = {
    start: Math.min(...entities.map(({ start }) => start)),
    end: Math.max(...entities.map(({ end }) => end)),
  };
  const span = [widen(least), least].find((candidate) => spanLength(candidate) <= MAX_EXCERPT_CHARACTERS);
  const draw = (side: Side) => (span ? drawExcerpt(side, span, palette) : inWords(side));
  return html`<dl class="tv-comparison"><dt>Gold</dt><dd>${draw(gold)}</dd><dt>Predicted</dt><dd>${draw(predicted)}</dd></dl>`;
}
