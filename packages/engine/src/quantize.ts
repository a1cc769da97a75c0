import type { HostTensor } from "@tablert/core";

type Quantized = { values: HostTensor<Int8Array>; scales: HostTensor };

/** Adding this and truncating rounds to the nearest, several times faster than Math.round. */
const ROUNDING_SHIFT = 128.5;

type Options = {
  /** The matrix is given as [outputs, inputs]. */
  readonly transpose: boolean;
  /** The `inputScales` that the result will be used with. */
  readonly inputScales?: HostTensor;
};

/** Of one output's weights, each times its gain: the largest size of a weight, or of a neighbouring pair's sum. */
function largestInPairs(data: Float32Array, first: number, stride: number, gains: Float32Array): number {
  let largest = 0;
  for (let i = 0; i < gains.length; i += 2) {
    const even = data[first + i * stride] * gains[i];
    const odd = i + 1 < gains.length ? data[first + (i + 1) * stride] * gains[i + 1] : 0;
    // These branches are rarely taken. Those within Math.max go either way, which doubles the time.
    if (Math.abs(even) > largest) largest = Math.abs(even);
    if (Math.abs(odd) > largest) largest = Math.abs(odd);
    if (Math.abs(even + odd) > largest) largest = Math.abs(even + odd);
  }
  return largest;
}

/**
 * A matrix [inputs, outputs] in int8, with a scale per output.
 *
 * Without VNNI, x86 adds the products of inputs 2k and 2k + 1 in 16 bits, which holds 255 × 128. So the scale fits each
 * such pair's sum into a byte, as well as each weight. That costs far less precision than halving every weight's range.
 */
export function quantize({ data, shape }: HostTensor, { transpose, inputScales }: Options): Quantized {
  const [inputs, outputs] = transpose ? shape.toReversed() : shape;
  const [inputStride, outputStride] = transpose ? [1, inputs] : [outputs, 1];
  const gains = new Float32Array(inputs).map((_, i) => 1 / (inputScales?.data[i] ?? 1));
  const values = new Int8Array(data.length);
  const scales = new Float32Array(outputs);
  for (let j = 0; j < outputs; j++) {
    const first = j * outputStride;
    const scale = Math.fround(Math.fround(largestInPairs(data, first, inputStride, gains)) / 127) || 1;
    scales[j] = scale;
    for (let i = 0; i < inputs; i++) {
      values[i * outputs + j] = (((data[first + i * inputStride] * gains[i]) / scale + ROUNDING_SHIFT) | 0) - 128;
    }
  }
  return { values: { data: values, shape: [inputs, outputs] }, scales: { data: scales, shape: [outputs] } };
}
