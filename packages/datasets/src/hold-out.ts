import { type Document, lot, seededRandom, shuffled } from "@tablert/core";

/** Equal for texts that differ only in white space, and so in how they were split into words. */
export const textKey = (text: string): string => text.replace(/\s+/g, "");

export type Split = { readonly train: readonly Document[]; readonly dev: readonly Document[] };

type Draw = { readonly seed: number; readonly share: number };

const copiesOf = (documents: readonly Document[]) => Map.groupBy(documents, ({ text }) => textKey(text));

function splitOff(documents: readonly Document[], copies: readonly Document[][]): Split {
  const held = new Set(copies.flat());
  return { train: documents.filter((one) => !held.has(one)), dev: documents.filter((one) => held.has(one)) };
}

/**
 * Sets aside about `share` of the distinct texts, with all their copies. Each text draws its own lot, so its side does not
 * depend on the other texts, except that with two or more, only a `share` of 0 leaves a side empty. Both keep their order.
 */
export function holdOut(documents: readonly Document[], { seed, share }: Draw): Split {
  const drawn = [...copiesOf(documents)].map(([key, copies]) => ({ copies, lot: lot(`held out ${key}`, seed) }));
  const count = Math.min(drawn.length - 1, Math.max(Math.sign(share), drawn.filter(({ lot }) => lot <= share).length));
  const held = drawn.sort((a, b) => a.lot - b.lot).slice(0, count);
  return splitOff(
    documents,
    held.map(({ copies }) => copies),
  );
}

/** The split that runs of format version 1, and models before version 3, were made with. */
export function holdOutByShuffling(documents: readonly Document[], { seed, share }: Draw): Split {
  const copies = [...copiesOf(documents).values()];
  const count = Math.min(copies.length - 1, Math.max(1, Math.round(share * copies.length)));
  return splitOff(documents, shuffled(copies, seededRandom(seed)).slice(0, count));
}
