import { countBelow, type Document, pageStarts, type Span } from "@tablert/core";
import { sentenceFinder, type WordStyle } from "@tablert/tokenization";
import { oneLine } from "./spelling.ts";

/** Characters kept on each side of an entity, so that a sentence without end is not copied for each of its facts. */
const CONTEXT = 400;

/** The result gives the page, from 1, on which the earlier of two spans starts, if the document has pages. */
export function pageFinder(document: Document): (head: Span, tail: Span) => number | undefined {
  const starts = pageStarts(document);
  return (head, tail) => starts && countBelow(starts, Math.min(head.start, tail.start) + 1);
}

/** The result gives the sentences that hold two spans, on one line. The text is split only if it is asked. */
export function evidenceFinder(document: Document, style?: WordStyle): (head: Span, tail: Span) => string {
  let sentencesAround: ReturnType<typeof sentenceFinder> | undefined;
  return (head, tail) => {
    sentencesAround ??= sentenceFinder(document, style);
    const [first, last] = head.start <= tail.start ? [head, tail] : [tail, head];
    const whole = sentencesAround({ start: first.start, end: Math.max(first.end, last.end) });
    const start = Math.max(whole.start, first.start - CONTEXT);
    const end = Math.min(whole.end, Math.max(first.end, last.end) + CONTEXT);
    const { text } = document;
    const quoted =
      last.start - first.end > 2 * CONTEXT
        ? `${text.slice(start, first.end + CONTEXT)}… …${text.slice(last.start - CONTEXT, end)}`
        : text.slice(start, end);
    return oneLine(`${start > whole.start ? "…" : ""}${quoted}${end < whole.end ? "…" : ""}`);
  };
}
