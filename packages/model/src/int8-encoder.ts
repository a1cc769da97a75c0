import type { HostTensor, StoredTensor, TensorData } from "@tablert/core";
import type { Linear } from "@tablert/encoder";
import { type EncoderConfig, linearNames } from "@tablert/encoder/files";
import { type Constant, type Int8Matrix, int8Product, quantize } from "@tablert/engine";
import * as tf from "@tensorflow/tfjs-core";

type HostWeights = Readonly<Record<string, HostTensor>>;

/** The int8 form of each of the encoder's kernels, as further weights. */
export function int8Weights(config: EncoderConfig, weights: HostWeights): Record<string, HostTensor<TensorData>> {
  return Object.fromEntries(
    linearNames(config).flatMap((name) => {
      const { values, scales } = quantize(weights[`${name}.kernel`], { transpose: true });
      return [
        [`${name}.int8`, values],
        [`${name}.scales`, scales],
      ];
    }),
  );
}

/** The encoder's linear maps over `int8Weights`. Training also gives the kernels for the way back. */
export const int8Linear =
  (
    weights: Readonly<Record<string, StoredTensor>>,
    constant: Constant,
    backward?: (name: string) => Int8Matrix,
  ): Linear =>
  (x, name) => {
    const matrix = { values: weights[`${name}.int8`], scales: weights[`${name}.scales`] };
    return tf.add(int8Product(x, matrix, backward && (() => backward(name))), constant(weights[`${name}.bias`]));
  };
