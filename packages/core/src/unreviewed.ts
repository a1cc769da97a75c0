import type { Document } from "./document.ts";

const isScored = ({ score }: { score?: number }): boolean => score !== undefined;

const unscored = <Item extends { score?: number }>({ score: _, ...item }: Item) => item;

export const hasScores = ({ entities, relations }: Document): boolean =>
  entities.some(isScored) || relations.some(isScored);

/** Gold has no scores. Where there may be nothing to put a score on, predictions carry `"unreviewed": true`. */
export const isUnreviewed = (document: Document): boolean => document.unreviewed === true || hasScores(document);

/** A model's document, marked if it has no score to show what it is. */
export const asUnreviewed = (document: Document): Document =>
  isUnreviewed(document) ? document : { ...document, unreviewed: true };

/** The document as gold: without scores or the `unreviewed` mark. */
export const asReviewed = ({ unreviewed: _, ...document }: Document): Document => ({
  ...document,
  entities: document.entities.map(unscored),
  relations: document.relations.map(unscored),
});
