/** Raises each element of `pooled` to that of row `row` of `vectors`, for decoding outside a graph. */
export function maxWithRow(pooled: Float32Array, vectors: Float32Array, row: number): Float32Array {
  const offset = row * pooled.length;
  for (let i = 0; i < pooled.length; i++) if (vectors[offset + i] > pooled[i]) pooled[i] = vectors[offset + i];
  return pooled;
}
