import { lot } from "@tablert/core";
import { NumberColumn, TextColumn } from "./columns.ts";

/** Numbers distinct texts from 0, as a `Map` would, but keeps only their hashes in the heap. */
export function keyIndex(hashBits = 30) {
  // A seed of its own, so that no input can be made to collide.
  const seed = Math.floor(Math.random() * 2 ** 31);
  const [keys, earlierWithHash, lastWithHash] = [new TextColumn(), new NumberColumn(), new Map<number, number>()];
  let size = 0;

  /** The key's number. A new key gets the next one. */
  function indexOf(key: string): number {
    const hash = Math.floor(lot(key, seed) * 2 ** hashBits) | 0;
    const last = lastWithHash.get(hash) ?? -1;
    for (let index = last; index >= 0; index = earlierWithHash.get(index)) if (keys.get(index) === key) return index;
    keys.set(size, key);
    earlierWithHash.set(size, last);
    lastWithHash.set(hash, size);
    return size++;
  }

  return { indexOf, keyAt: (index: number) => keys.get(index), size: () => size };
}
