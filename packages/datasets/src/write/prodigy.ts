import { isUnreviewed, offsetConverter } from "@tablert/core";
import { segmentDocument } from "@tablert/tokenization";
import { wordIndex } from "../word-index.ts";
import { jsonLines, ownFields } from "./layout.ts";

/** Tasks for `rel.manual`. They carry tokens, as relations point at tokens, and only gold carries an answer. */
export const prodigy = jsonLines((document, { style, note }) => {
  const { id, text, entities, relations } = document;
  const { toCodePoints } = offsetConverter(text);
  const { words, wordsOf } = wordIndex(segmentDocument(document, style));
  const spans = entities.map((entity) => ({
    start: toCodePoints(entity.start),
    end: toCodePoints(entity.end),
    token_start: wordsOf(entity).start,
    token_end: wordsOf(entity).end - 1,
    label: entity.type,
  }));
  return {
    id,
    text,
    tokens: words.map(([start, end], index) => ({
      text: text.slice(start, end),
      start: toCodePoints(start),
      end: toCodePoints(end),
      id: index,
      ws: /\s/.test(text.charAt(end)),
    })),
    spans: spans.map((span, place) => ({ ...span, text: entities[place].text, score: entities[place].score })),
    relations: relations.map(({ type, head, tail, score }) => ({
      head: spans[head].token_end,
      child: spans[tail].token_end,
      head_span: spans[head],
      child_span: spans[tail],
      label: type,
      score,
    })),
    ...ownFields(document, ["tokens", "spans", "answer"], note),
    ...(!isUnreviewed(document) && { answer: "accept" }),
  };
});
