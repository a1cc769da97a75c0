import type { Document, Span } from "@tablert/core";
import { ERROR_KINDS, type ErrorKind, listErrors, type PredictionError } from "@tablert/metrics";
import { sentenceFinder } from "@tablert/tokenization";
import { type Html, html, paletteOf, renderComparison } from "@tablert/viewer";

const MOST_DRAWN_OF_A_KIND = 50;

type Layer = "entities" | "relations";

const KINDS: Record<ErrorKind, { name: string } & Partial<Record<Layer, string>>> = {
  missed: { name: "Missed", entities: "in gold only", relations: "in gold only" },
  spurious: { name: "Spurious", entities: "predicted only", relations: "predicted only" },
  boundary: {
    name: "Boundary",
    entities: "overlaps a gold entity, but starts or ends elsewhere",
    relations: "an argument starts or ends elsewhere",
  },
  type: {
    name: "Type",
    entities: "the right words, another type",
    relations: "the right spans, another type of relation or argument",
  },
  direction: { name: "Direction", relations: "head and tail swapped" },
  impossible: { name: "Impossible arguments", relations: "entity types that this relation never joins in training" },
};

/** Each kind of error with its count and, for a bounded number, gold and predicted drawn over the sentence. */
export function errorsByKind(
  gold: readonly Document[],
  predicted: readonly Document[],
  options: Parameters<typeof listErrors>[2],
): Html {
  const errors = listErrors(gold, predicted, options);
  const palette = paletteOf([...gold, ...predicted]);
  const finders: ((span: Span) => Span)[] = [];

  const side = (document: Document, layer: Layer, index?: number) => ({
    document,
    subject: index === undefined ? undefined : document[layer][index],
  });
  const scoreOf = (layer: Layer, error: PredictionError) =>
    side(predicted[error.document], layer, error.predicted).subject?.score;

  function example(layer: Layer, error: PredictionError): Html {
    const place = error.document;
    const [{ id }, score] = [gold[place], scoreOf(layer, error)];
    finders[place] ??= sentenceFinder(gold[place]);
    const drawing = renderComparison(
      side(gold[place], layer, error.gold),
      side(predicted[place], layer, error.predicted),
      {
        palette,
        widen: finders[place],
      },
    );
    const facts = [
      `Document ${place + 1}`,
      id !== undefined && ` · id ${id}`,
      score !== undefined && ` · score ${score.toFixed(2)}`,
    ];
    return html`<article><p class="tv-note">${facts}</p>${drawing}</article>`;
  }

  function group(layer: Layer, kind: ErrorKind): Html | undefined {
    const all = errors[layer].filter((error) => error.kind === kind);
    if (all.length === 0) return undefined;
    all.sort((a, b) => (scoreOf(layer, b) ?? 0) - (scoreOf(layer, a) ?? 0));
    const drawn = all.slice(0, MOST_DRAWN_OF_A_KIND);
    const cut =
      drawn.length < all.length && html`<p class="tv-note">The first ${drawn.length} of ${all.length} are drawn.</p>`;
    const summary = html`${KINDS[kind].name}: ${all.length} <span class="tv-note">${KINDS[kind][layer]}</span>`;
    return html`<details class="tv-examples"><summary>${summary}</summary>${cut}${drawn.map((error) => example(layer, error))}</details>`;
  }

  if (errors.entities.length + errors.relations.length === 0) return html`<p class="tv-note">No errors.</p>`;
  const groups = (title: string, layer: Layer) =>
    errors[layer].length > 0 && html`<h3>${title}</h3>${ERROR_KINDS.map((kind) => group(layer, kind))}`;
  return html`<p class="tv-note">The error is in colour and the rest in grey. The highest scores come first: a confident
error is often a fault of the labels.</p>${groups("Entities", "entities")}${groups("Relations, strict", "relations")}`;
}
