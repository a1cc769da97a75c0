import { countBelow, type Document, UserError } from "@tablert/core";

/** A format of words keeps neither a text's spacing nor its invisible characters. */
const SPACING = String.raw`\s\p{Cc}\p{Cf}\ufffd`;
const SPACES = new RegExp(`[${SPACING}]`, "gu");
const VISIBLE = new RegExp(`[^${SPACING}]`, "gu");
const QUOTED_LENGTH = 60;

const squeezed = ({ text }: Document): string => text.replace(SPACES, "");

/** Where each UTF-16 unit of the squeezed text stands in `text`. */
const visiblePlaces = (text: string): number[] =>
  Array.from(text.matchAll(VISIBLE)).flatMap(({ 0: { length }, index }) => (length > 1 ? [index, index + 1] : index));

/** `document`'s entities and relations over `text`, which differs from its own in spacing alone. */
function respaced(document: Document, text: string): Document {
  if (document.text === text) return document;
  const [from, to] = [visiblePlaces(document.text), visiblePlaces(text)];
  const entities = document.entities.map((entity) => {
    const start = to[countBelow(from, entity.start)] ?? text.length;
    const end = Math.max(start, (to[countBelow(from, entity.end) - 1] ?? -1) + 1);
    return { ...entity, start, end, text: text.slice(start, end) };
  });
  return { ...document, text, entities, segmentation: undefined };
}

const quoted = ({ text }: Document): string =>
  JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);

/**
 * The predicted documents in gold's order and with gold's offsets, matched by their text, spacing aside.
 * Throws unless both sides have the same texts; `names` are for that message.
 */
export function lineUp(
  gold: readonly Document[],
  predicted: readonly Document[],
  names = { gold: "gold", predicted: "the prediction" },
): Document[] {
  if (gold.length !== predicted.length) {
    const counts = `${names.gold} has ${gold.length} and ${names.predicted} has ${predicted.length}`;
    throw new UserError(`the documents do not line up: ${counts}. Predict from the gold file itself`);
  }
  const unused = new Map<string, Document[]>();
  for (const document of predicted.toReversed()) {
    const key = squeezed(document);
    if (!unused.get(key)?.push(document)) unused.set(key, [document]);
  }
  return gold.map((document, place) => {
    const match = unused.get(squeezed(document))?.pop();
    if (match) return respaced(match, document.text);
    throw new UserError(
      `the texts do not line up: document ${place + 1} of ${names.gold}, ${quoted(document)}, ` +
        `has no match in ${names.predicted}, where document ${place + 1} is ${quoted(predicted[place])}`,
    );
  });
}
