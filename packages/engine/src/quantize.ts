import type { HostTensor } from "@tablert/core";

type Quantized = { values: HostTensor<Int8Array>; scales: HostTensor };

/** Adding this and truncating rounds to the nearest, several times faster than Math.round. */
const ROUNDING_SHIFT = 128.5;
/** Rows transposed at a time, so that both sides stay in cache. */
const TILE = 32;

type Options = {
  /** The matrix is given as [outputs, inputs]. */
  readonly transpose: boolean;
  /** The `inputScales` that the result will be used with. */
  readonly inputScales?: HostTensor;
};

/** A matrix [inputs, outputs] in int8, with a scale per output. */
export function quantize({ data, shape }: HostTensor, { transpose, inputScales }: Options): Quantized {
  const [inputs, outputs] = transpose ? shape.toReversed() : shape;
  const [inputStride, outputStride] = transpose ? [1, inputs] : [outputs, 1];
  const gains = new Float32Array(inputs).map((_, i) => 1 / (inputScales?.data[i] ?? 1));
  const values = new Int8Array(data.length);
  const scales = new Float32Array(outputs);
  for (let first = 0; first < outputs; first += TILE) {
    const end = Math.min(first + TILE, outputs);
    for (let i = 0; i < inputs; i++) {
      for (let j = first; j < end; j++) {
        const size = Math.abs(data[i * inputStride + j * outputStride] * gains[i]);
        if (size > scales[j]) scales[j] = size;
      }
    }
    for (let j = first; j < end; j++) scales[j] = scales[j] / 127 || 1;
    for (let i = 0; i < inputs; i++) {
      for (let j = first; j < end; j++) {
        values[i * outputs + j] =
          (((data[i * inputStride + j * outputStride] * gains[i]) / scales[j] + ROUNDING_SHIFT) | 0) - 128;
      }
    }
  }
  return { values: { data: values, shape: [inputs, outputs] }, scales: { data: scales, shape: [outputs] } };
}
