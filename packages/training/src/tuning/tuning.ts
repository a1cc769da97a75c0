import type { Weights } from "@tablert/core";
import type { EncoderParts } from "@tablert/encoder";
import type { Constant, Tensors } from "@tablert/engine";

/** A way of changing the encoder. */
export type Tuning = {
  /** What it trains, at the starting values. */
  readonly initial: Weights;
  /** How many layers, from the bottom, it leaves as they are, along with the embeddings. */
  readonly frozenLayers: number;
  parts(parameters: Tensors, constant: Constant): EncoderParts;
  /** The plain encoder weights that `parameters` stand for. */
  merge(parameters: Weights): Promise<Weights>;
};
