import { z } from "zod";

export const encoderConfigSchema = z.object({
  width: z.int().positive(),
  innerWidth: z.int().positive(),
  layers: z.int().positive(),
  heads: z.int().positive(),
  /** Of each attention head. Default: the heads share out `width`. */
  headWidth: z.int().positive().optional(),
  /** The longest input, in sub-words. */
  maxPieces: z.int().positive(),
  /** The row of the position table for a sequence's first sub-word. */
  firstPosition: z.int().min(0),
  normEpsilon: z.number().positive(),
});

export type EncoderConfig = z.infer<typeof encoderConfigSchema>;

export const headWidthOf = ({ width, heads, headWidth = width / heads }: EncoderConfig): number => headWidth;

export const LINEARS = ["query", "key", "value", "mix", "expand", "contract"] as const;

export type LinearKind = (typeof LINEARS)[number];

/** The names of the encoder's linear maps. Each has the weights `NAME.kernel` [outputs, inputs] and `NAME.bias`. */
export function linearNames(config: EncoderConfig, kinds: readonly LinearKind[] = LINEARS, firstLayer = 0): string[] {
  const layers = Array.from({ length: config.layers }, (_, layer) => layer).slice(firstLayer);
  return layers.flatMap((layer) => kinds.map((kind) => `layer.${layer}.${kind}`));
}
