import { mapValues } from "@tablert/core";
import { denseLinear, encode, type Linear, pack, packedLayout, packedSignature } from "@tablert/encoder";
import { linearNames } from "@tablert/encoder/files";
import type { Engine } from "@tablert/engine";
import { fixedScalesName, inputScalesName } from "@tablert/model/network";
import * as tf from "@tensorflow/tfjs-core";
import type { Weights } from "./adamw.ts";
import type { EncoderWeights } from "./frozen-parts.ts";

// A few columns of BERT's normalised vectors are far larger than the rest, and would take most of int8's levels.
// The scales here, measured on sample sequences, move part of their size into the weights.

/** Keeps a column that happens to be nearly silent from being blown up. */
const LEAST_SQUARE = 1e-3;

/** How far other text may exceed the sample before it is clipped. */
const HEADROOM = 1.25;

type Sequences = readonly (readonly number[])[];

/** `measure` of each normalised input, [T, width], that a linear map gets. */
async function measureInputs(
  { config, weights }: EncoderWeights,
  sequences: Sequences,
  engine: Engine,
  measure: (x: tf.Tensor2D, linear: string) => Record<string, tf.Tensor>,
): Promise<Weights> {
  const normalised = new Set(linearNames(config, ["query", "expand"]));
  // The weights go in as inputs: preparing them as constants would take longer than this one call.
  const asInputs = Object.fromEntries(Object.entries(weights).map(([name, value]) => [`weight/${name}`, value]));
  const signature = {
    ...packedSignature(config),
    ...mapValues(asInputs, ({ shape }) => ({ dtype: "float32" as const, shape })),
  };
  const compiled = await engine.compile(signature, (inputs) => {
    const scales: Record<string, tf.Tensor> = {};
    const weight = (name: string) => inputs[`weight/${name}`];
    const linear: Linear = (x, name) => {
      if (normalised.has(name)) Object.assign(scales, measure(x, name));
      return denseLinear(weight)(x, name);
    };
    const { pieces, positions } = inputs;
    encode(config, { weight, linear }, { pieces, positions, layout: packedLayout(config, inputs) });
    return scales;
  });
  return compiled.run({ ...pack(config, sequences), ...asInputs }).finally(compiled.dispose);
}

/** For training, where the vectors keep changing: half of each column's size goes into the weights. */
export const measureInputScales = (encoder: EncoderWeights, sequences: Sequences, engine: Engine) =>
  measureInputs(encoder, sequences, engine, (x, linear) => {
    const size = tf.sqrt(tf.add(tf.mean(tf.square(x), 0), LEAST_SQUARE));
    return { [inputScalesName(linear)]: tf.div(1, tf.sqrt(size)) };
  });

/**
 * For a finished model: each column's range goes to ±127. Ordinary columns share a range, which grows with the largest
 * column's, so that the loss of precision is split between their levels and their weights'.
 */
export const measureFixedScales = (encoder: EncoderWeights, sequences: Sequences, engine: Engine) =>
  measureInputs(encoder, sequences, engine, (x, linear) => {
    const largest = tf.sqrt(tf.add(tf.max(tf.square(x), 0), LEAST_SQUARE));
    const shared = tf.exp(tf.div(tf.log(tf.mul(tf.square(tf.mean(largest)), tf.max(largest))), 3));
    return { [fixedScalesName(linear)]: tf.div(127, tf.maximum(tf.mul(largest, HEADROOM), shared)) };
  });
