import type { Span } from "@tablert/core";
import { endsAbbreviation } from "./abbreviations.ts";
import { DEFAULT_WORD_STYLE } from "./word-style.ts";

/**
 * Drops a sentence's full stop from the end of an entity found in raw text; an abbreviation keeps its own.
 * Corpora such as CoNLL04 teach a model to include it.
 */
export function withoutFinalStop(text: string, { start, end }: Span, style = DEFAULT_WORD_STYLE): Span {
  if (text[end - 1] !== "." || endsAbbreviation(text, end - 1, style.abbreviations)) return { start, end };
  const kept = text.slice(start, end - 1).trimEnd();
  return { start, end: kept === "" || kept.endsWith("..") ? end : start + kept.length };
}
