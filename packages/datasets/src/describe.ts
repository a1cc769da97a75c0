import type { Document, Entity, Relation } from "@tablert/core";
import { quote } from "./notes.ts";

export const describeEntity = ({ type, text }: Entity): string => `${type} ${quote(text)}`;

export const describeRelation = ({ type, head, tail }: Relation, entities: readonly Entity[]): string =>
  `${type}(${quote(entities[head].text)} → ${quote(entities[tail].text)})`;

// Beside the documents rather than in them, so that a place is never mistaken for a field of the user's.
const places = new WeakMap<Document, string>();

export function rememberPlace(document: Document, place: string): Document {
  places.set(document, place);
  return document;
}

/** The file and line or record that `readDataset` found a document at; for any other document, its id or text. */
export const placeOf = (document: Document): string =>
  places.get(document) ?? `document ${document.id ?? quote(document.text)}`;
