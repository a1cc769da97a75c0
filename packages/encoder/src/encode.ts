import * as tf from "@tensorflow/tfjs-core";
import { gelu, normalize } from "./activations.ts";
import { attend } from "./attention.ts";
import type { Network } from "./families/family.ts";
import { type EncoderConfig, familyOf } from "./families/registry.ts";
import type { Layout } from "./layout.ts";
import { SUBLAYERS } from "./linears.ts";

/** x [T, inputs] -> [T, outputs], by the kernel of the linear map `name`. The encoder adds any bias. */
export type Linear = (x: tf.Tensor2D, name: string) => tf.Tensor2D;

/** An encoder drops out "hidden" vectors [T, width] 2 * layers + 1 times, and "attention" [B, H, L, L] once a layer. */
export type Dropout = <T extends tf.Tensor>(x: T, kind: "hidden" | "attention") => T;

/** Where the encoder's numbers come from. `linear` is apart so that it may be quantised or adapted. */
export type EncoderParts = {
  readonly weight: (name: string) => tf.Tensor;
  readonly linear: Linear;
  readonly dropout?: Dropout;
  /** What `encodeBottom` gave for so many layers, which then need not be run. */
  readonly bottom?: { readonly layers: number; readonly vectors: tf.Tensor2D };
};

export const denseLinear =
  (weight: EncoderParts["weight"]): Linear =>
  (x, name) =>
    tf.matMul(x, weight(`${name}.kernel`), false, true);

/** The encoder, a step at a time. */
export function encoderSteps(
  config: EncoderConfig,
  { weight, linear, dropout = (x) => x }: EncoderParts,
  layout: Layout,
): Network {
  const family = familyOf(config);
  const sources = family.weights(config);
  const has = (name: string) => name in sources;
  const biased = (x: tf.Tensor2D, name: string): tf.Tensor2D =>
    has(`${name}.bias`) ? tf.add(x, weight(`${name}.bias`)) : x;
  return family.network(config, {
    tf,
    has,
    weight,
    linear: (x, name) => biased(linear(x, name), name),
    norm: (x, name) => biased(tf.mul(normalize(x, config.normEpsilon), weight(`${name}.gain`)), name),
    gelu,
    attend: (queryKeyValue, settings) => attend(queryKeyValue, layout, (x) => dropout(x, "attention"), settings),
    dropout: (x) => dropout(x, "hidden"),
  });
}

/** Sub-word ids and their positions are both [T]. `added` [T, width] joins the embeddings. */
type EncoderInputs = { pieces: tf.Tensor; positions: tf.Tensor; layout: Layout; added?: tf.Tensor };

function runLayers(steps: Network, input: tf.Tensor2D, first: number, end: number): tf.Tensor2D {
  let x = input;
  for (let layer = first; layer < end; layer++) {
    for (const { kind } of SUBLAYERS) x = steps[kind](x, layer).output;
  }
  return x;
}

/** The vectors [T, width] after the embeddings and the first `layers`. */
export function encodeBottom(config: EncoderConfig, parts: EncoderParts, inputs: EncoderInputs, layers: number) {
  const steps = encoderSteps(config, parts, inputs.layout);
  const embedded = steps.embed(inputs.pieces, inputs.positions);
  return runLayers(steps, inputs.added ? tf.add(embedded, inputs.added) : embedded, 0, layers);
}

/** The encoder's vectors, [T, width]. */
export function encode(config: EncoderConfig, parts: EncoderParts, inputs: EncoderInputs): tf.Tensor2D {
  const steps = encoderSteps(config, parts, inputs.layout);
  const { layers, vectors } = parts.bottom ?? { layers: 0, vectors: encodeBottom(config, parts, inputs, 0) };
  return steps.finish(runLayers(steps, vectors, layers, config.layers));
}
