import type { Document } from "@tablert/core";

/** A type's place in its list decides its colour, so one palette keeps colours the same across documents. */
export type Palette = { readonly entityTypes: readonly string[]; readonly relationTypes: readonly string[] };

/** OKLCH angles, ordered so that the first few lie far apart. Types past the last reuse them. */
export const HUES = [155, 255, 55, 320, 15, 200, 105, 288];

export const hueClass = (types: readonly string[], type: string): string =>
  `tv-hue-${Math.max(0, types.indexOf(type)) % HUES.length}`;

export function paletteOf(documents: readonly Document[]): Palette {
  const typesOf = (items: readonly { type: string }[]) => [...new Set(items.map(({ type }) => type))].sort();
  return {
    entityTypes: typesOf(documents.flatMap(({ entities }) => entities)),
    relationTypes: typesOf(documents.flatMap(({ relations }) => relations)),
  };
}
