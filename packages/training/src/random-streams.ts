/** Each use of randomness has its own stream, keyed by seed and position, so a resumed run draws the same numbers. */
export const STREAM = { weights: 1, order: 2, dropout: 3, sample: 4, negatives: 5, draw: 6 };
