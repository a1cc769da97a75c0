import { mapValues } from "@tablert/core";
import { denseLinear, encode, type Linear, pack, packedLayout, packedSignature } from "@tablert/encoder";
import { linearNames } from "@tablert/encoder/files";
import type { Engine, Tensors } from "@tablert/engine";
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

/** Of the geometric mean of the largest column's range and, twice, the average column's. */
const SHARED_RANGE = 0.85;

type Sequences = readonly (readonly number[])[];

/** `measure` of each normalised input, [T, width], that a linear map gets. */
async function measureInputs(
  { config, weights }: EncoderWeights,
  sequences: Sequences,
  engine: Engine,
  measure: (x: tf.Tensor2D, linear: string) => Tensors,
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

/** Half of each column's size goes into the weights. */
function evenScales(x: tf.Tensor2D, linear: string): Tensors {
  const size = tf.sqrt(tf.add(tf.mean(tf.square(x), 0), LEAST_SQUARE));
  return { [inputScalesName(linear)]: tf.div(1, tf.sqrt(size)) };
}

/**
 * Each column's range goes to ±127. Ordinary columns share a range, which grows with the largest column's, so that the
 * loss of precision is split between their levels and their weights'.
 */
function fixedScales(x: tf.Tensor2D, linear: string): Tensors {
  const largest = tf.sqrt(tf.add(tf.max(tf.square(x), 0), LEAST_SQUARE));
  const middle = tf.exp(tf.div(tf.log(tf.mul(tf.square(tf.mean(largest)), tf.max(largest))), 3));
  const ranges = tf.maximum(tf.mul(largest, HEADROOM), tf.mul(middle, SHARED_RANGE));
  return { [fixedScalesName(linear)]: tf.div(127, ranges) };
}

/** While the encoder learns, its vectors keep changing, so no range can be fixed. */
export const measureTrainingScales = (encoder: EncoderWeights, sequences: Sequences, engine: Engine) =>
  measureInputs(encoder, sequences, engine, evenScales);

/** Only attention's input gets fixed ranges. The feed-forward block's has larger outliers, and would lose accuracy. */
export const measureFinishedScales = (encoder: EncoderWeights, sequences: Sequences, engine: Engine) =>
  measureInputs(encoder, sequences, engine, (x, linear) =>
    (linear.endsWith(".query") ? fixedScales : evenScales)(x, linear),
  );
