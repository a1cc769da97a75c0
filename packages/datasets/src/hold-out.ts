import { type Document, seededRandom, shuffled } from "@tablert/core";

/** Equal for texts that differ only in white space, and so in how they were split into words. */
export const textKey = (text: string): string => text.replace(/\s+/g, "");

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/**
 * Sets aside about `share` of the distinct texts, with all their copies. Both sides keep their order.
 * `dev` is empty only when `share` is 0 or there is a single distinct text.
 */
export function holdOut(documents: readonly Document[], { seed, share }: { seed: number; share: number }) {
  const copies = [...groupBy(documents, ({ text }) => textKey(text)).values()];
  const count = Math.min(copies.length - 1, Math.max(Math.sign(share), Math.round(share * copies.length)));
  const held = new Set(shuffled(copies, seededRandom(seed)).slice(0, count).flat());
  return { train: documents.filter((one) => !held.has(one)), dev: documents.filter((one) => held.has(one)) };
}
