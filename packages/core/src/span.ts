/** A half-open range [start, end). Each use says what it counts: UTF-16 units, words or sub-words. */
export type Span = { readonly start: number; readonly end: number };

export const spanLength = ({ start, end }: Span): number => end - start;

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** Sorts by start, then the shorter first. */
export const byPosition = (a: Span, b: Span): number => a.start - b.start || a.end - b.end;
