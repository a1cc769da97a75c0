/** The value that `share` of the values lie below, interpolated between neighbours. */
export function quantile(values: readonly number[], share: number): number {
  if (values.length === 0) throw new RangeError("a quantile needs at least one value");
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const below = sorted[Math.floor(place)];
  return below + (sorted[Math.ceil(place)] - below) * (place % 1);
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Round by round, so that what a round's sentences or the machine's state did to both sides cancels. */
export const ratios = (above: readonly number[], below: readonly number[]): number[] =>
  above.map((value, round) => value / below[round]);

/** Of several contenders' times, those with the lowest median. */
export const fastest = (times: readonly (readonly number[])[]): readonly number[] =>
  times.reduce((best, next) => (median(next) < median(best) ? next : best));
