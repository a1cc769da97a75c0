import type { Arrow, RelationLabels } from "./labels.ts";

export type ScoredArrow = Arrow & {
  /** The summed probability of the labels that hold this relation. */
  readonly probability: number;
};

export type CellOptions = {
  /** Keep each relation at least this probable. Without it, the likeliest label's relations are kept. */
  readonly threshold?: number;
  /** Labels that hold a relation which this refuses get no probability. */
  readonly allows?: (arrow: Arrow) => boolean;
};

const same = (a: Arrow, b: Arrow) => a.type === b.type && a.leftward === b.leftward;

/** The relations of one cell, from its logits [R]. */
export function decodeCell(
  labels: RelationLabels,
  logits: ArrayLike<number>,
  { threshold, allows = () => true }: CellOptions = {},
): ScoredArrow[] {
  let best = 0;
  for (let label = 1; label < labels.length; label++) {
    if (logits[label] > logits[best] && labels[label].every(allows)) best = label;
  }
  if (best === 0 && threshold === undefined) return [];
  const odds = labels.map((arrows, label) => (arrows.every(allows) ? Math.exp(logits[label] - logits[best]) : 0));
  const total = odds.reduce((sum, value) => sum + value);
  const scored = (arrow: Arrow) => {
    const holding = odds.filter((_, label) => labels[label].some((held) => same(held, arrow)));
    return { ...arrow, probability: holding.reduce((sum, value) => sum + value) / total };
  };
  if (threshold === undefined) return labels[best].map(scored);
  const candidates = labels.flatMap((arrows) => (arrows.length === 1 ? arrows : [])).filter(allows);
  return candidates.map(scored).filter(({ probability }) => probability >= threshold);
}
