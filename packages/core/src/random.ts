/** Uniform in [0, 1). */
export type Random = () => number;

/** A generator fixed by its keys, such as (seed, epoch), so that a resumed run needs no generator state. */
export function seededRandom(...keys: readonly number[]): Random {
  const WEYL_STEP = 0x9e3779b9;
  let state = keys.reduce((hash, key) => scramble(hash + WEYL_STEP + key), 0);
  return () => {
    state = (state + WEYL_STEP) | 0;
    return scramble(state) / 2 ** 32;
  };
}

/** MurmurHash3's 32-bit finaliser. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
