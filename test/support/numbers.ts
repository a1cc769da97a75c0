/** The largest difference between two lists of the same length. NaN if either holds one. */
export function largestGap(a, b) {
  if (a.length !== b.length) throw new Error(`lengths ${a.length} and ${b.length} differ`);
  return Array.from(a).reduce((largest, value, i) => Math.max(largest, Math.abs(value - b[i])), 0);
}

export const largestSize = (values) =>
  Array.from(values).reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
