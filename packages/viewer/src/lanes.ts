/** Arcs stack no higher than this, which also bounds the markup for each word. */
export const MAX_LANES = 16;

/** An arc between the `first` and the `last` entity, counted in reading order. */
export type Reach = { readonly first: number; readonly last: number };

/**
 * A lane for each arc, from 1 next to the text, or 0 where none is free or both ends are one entity.
 * Arcs that pass over the same text get different lanes, and an arc lies above those it encloses.
 */
export function assignLanes(arcs: readonly Reach[]): number[] {
  const lanes = arcs.map(() => 0);
  const taken: number[] = []; // for the text after each entity, a bit for each lane in use
  const shortestFirst = arcs.map((arc, index) => ({ ...arc, index }));
  shortestFirst.sort((a, b) => a.last - a.first - (b.last - b.first));
  for (const { first, last, index } of shortestFirst) {
    let blocked = 0;
    for (let gap = first; gap < last; gap++) blocked |= taken[gap] ?? 0;
    let lane = 1;
    while (blocked & (1 << lane)) lane++;
    if (first === last || lane > MAX_LANES) continue;
    for (let gap = first; gap < last; gap++) taken[gap] = (taken[gap] ?? 0) | (1 << lane);
    lanes[index] = lane;
  }
  return lanes;
}
