import { type Document, hasScores } from "@tablert/core";
import type { OutputFormat } from "../formats.ts";
import type { TakeNote } from "../notes.ts";
import { userFields } from "./layout.ts";

const PARTS = {
  ids: ({ id }) => id !== undefined,
  scores: hasScores,
  "other fields": (document) => Object.keys(userFields(document)).length > 0,
  "given words and sentences": ({ segmentation }) => segmentation !== undefined,
  "spaces and line breaks": ({ segmentation }) => segmentation === undefined,
} satisfies Record<string, (document: Document) => boolean>;

const NOT_HELD: Partial<Record<OutputFormat, (keyof typeof PARTS)[]>> = {
  spert: ["spaces and line breaks"],
  conll: ["ids", "scores", "other fields", "spaces and line breaks"],
  brat: ["other fields", "given words and sentences"],
  doccano: ["scores", "given words and sentences"],
  prodigy: ["given words and sentences"],
  "label-studio": ["given words and sentences"],
};

/** Notes the parts of a document, other than labels, that would not come back if the output were read again. */
export function noteLosses(document: Document, format: OutputFormat, note: TakeNote): void {
  const lost = NOT_HELD[format]?.filter((part) => PARTS[part](document)) ?? [];
  if (lost.length > 0) note(`documents of which ${format} does not keep the ${lost.join("; ")}`);
}
