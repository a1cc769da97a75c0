import * as tf from "@tensorflow/tfjs-core";
import { gelu, normalize } from "./activations.ts";
import { type EncoderConfig, headWidthOf } from "./config.ts";
import type { Layout } from "./layout.ts";

/** x [T, inputs] -> [T, outputs], bias included. */
export type Linear = (x: tf.Tensor2D, name: string) => tf.Tensor2D;

export type Dropout = <T extends tf.Tensor>(x: T, kind: "hidden" | "attention") => T;

/** Where the encoder's numbers come from. `linear` is apart so that it may be quantised or adapted. */
export type EncoderParts = {
  readonly weight: (name: string) => tf.Tensor;
  readonly linear: Linear;
  readonly dropout?: Dropout;
};

export const denseLinear =
  (weight: EncoderParts["weight"]): Linear =>
  (x, name) =>
    tf.add(tf.matMul(x, weight(`${name}.kernel`), false, true), weight(`${name}.bias`));

/** A layer's two blocks, in order. Each makes features with `opening`, and adds `closing` of them to its input. */
export const BLOCKS = [
  { kind: "attention", opening: ["query", "key", "value"], closing: "mix", norm: "attentionNorm" },
  { kind: "feedForward", opening: ["expand"], closing: "contract", norm: "outputNorm" },
] as const;

type Block = (typeof BLOCKS)[number];

/** The encoder, a step at a time. */
export function encoderSteps(
  config: EncoderConfig,
  { weight, linear, dropout = (x) => x }: EncoderParts,
  layout: Layout,
) {
  const norm = (x: tf.Tensor, name: string) =>
    tf.add<tf.Tensor2D>(tf.mul(normalize(x, config.normEpsilon), weight(`${name}.gain`)), weight(`${name}.bias`));

  function attend(opened: readonly tf.Tensor2D[]): tf.Tensor2D {
    const [query, key, value] = opened.map((x) => layout.toHeads(x));
    const scores = tf.mul(tf.matMul(query, key, false, true), headWidthOf(config) ** -0.5); // [B, H, L, L]
    return layout.fromHeads(tf.matMul(dropout(tf.softmax(tf.add(scores, layout.keyBias)), "attention"), value));
  }

  return {
    embed(pieces: tf.Tensor, positions: tf.Tensor): tf.Tensor2D {
      const embedded = tf.add(tf.gather(weight("pieces"), pieces), tf.gather(weight("positions"), positions));
      return dropout(norm(tf.add(embedded, weight("segment")), "embeddingNorm"), "hidden");
    },

    /** `output` is `sum`, normalised. */
    block(x: tf.Tensor2D, layer: number, block: Block) {
      const opened = block.opening.map((name) => linear(x, `layer.${layer}.${name}`));
      const features = block.kind === "attention" ? attend(opened) : gelu(opened[0]);
      const sum = tf.add(x, dropout(linear(features, `layer.${layer}.${block.closing}`), "hidden"));
      return { features, sum, output: norm(sum, `layer.${layer}.${block.norm}`) };
    },
  };
}

/** Sub-word ids and their positions, both [T] -> vectors [T, width]. */
export function encode(
  config: EncoderConfig,
  parts: EncoderParts,
  { pieces, positions, layout }: { pieces: tf.Tensor; positions: tf.Tensor; layout: Layout },
): tf.Tensor2D {
  const steps = encoderSteps(config, parts, layout);
  let x = steps.embed(pieces, positions);
  for (let layer = 0; layer < config.layers; layer++) {
    for (const block of BLOCKS) x = steps.block(x, layer, block).output;
  }
  return x;
}
