import * as tf from "@tensorflow/tfjs-core";
import { gelu, normalize } from "./activations.ts";
import type { EncoderConfig } from "./config.ts";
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

/** Sub-word ids and their positions, both [T] -> vectors [T, width]. */
export function encode(
  config: EncoderConfig,
  { weight, linear, dropout = (x) => x }: EncoderParts,
  { pieces, positions, layout }: { pieces: tf.Tensor; positions: tf.Tensor; layout: Layout },
): tf.Tensor2D {
  const norm = (x: tf.Tensor, name: string) =>
    tf.add<tf.Tensor2D>(tf.mul(normalize(x, config.normEpsilon), weight(`${name}.gain`)), weight(`${name}.bias`));

  function attend(x: tf.Tensor2D, layer: string): tf.Tensor2D {
    const [query, key, value] = ["query", "key", "value"].map((kind) => layout.toHeads(linear(x, `${layer}.${kind}`)));
    const scores = tf.mul(tf.matMul(query, key, false, true), (config.width / config.heads) ** -0.5); // [B, H, L, L]
    const attention = dropout(tf.softmax(tf.add(scores, layout.keyBias)), "attention");
    return linear(layout.fromHeads(tf.matMul(attention, value)), `${layer}.mix`);
  }

  const embedded = tf.add(tf.gather(weight("pieces"), pieces), tf.gather(weight("positions"), positions));
  let x = dropout(norm(tf.add(embedded, weight("segment")), "embeddingNorm"), "hidden");
  for (let index = 0; index < config.layers; index++) {
    const layer = `layer.${index}`;
    x = norm(tf.add(x, dropout(attend(x, layer), "hidden")), `${layer}.attentionNorm`);
    const transformed = linear(gelu(linear(x, `${layer}.expand`)), `${layer}.contract`);
    x = norm(tf.add(x, dropout(transformed, "hidden")), `${layer}.outputNorm`);
  }
  return x;
}
