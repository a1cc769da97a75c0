import type { Feeds, Signature } from "@tablert/core";
import { type EncoderParts, encodeBottom, pack, packedLayout, packedSignature } from "@tablert/encoder";
import type { EncoderConfig } from "@tablert/encoder/files";
import type { Engine, Tensors } from "@tablert/engine";
import type * as tf from "@tensorflow/tfjs-core";
import type { Example } from "../data/examples.ts";
import type { Tuning } from "./tuning.ts";

/** With a base-size encoder, enough for about 5,000 sentences. The rest are worked out again in each epoch. */
const MOST_CACHED_BYTES = 512e6;

type Sequence = Pick<Example, "pieces">;

export type FrozenBottom = Awaited<ReturnType<typeof openFrozenBottom>>;

/** Runs the layers that `tuning` leaves alone. They have no dropout, so one epoch's vectors serve for all. */
export async function openFrozenBottom(
  config: EncoderConfig,
  { frozenLayers: layers, parts }: Tuning,
  engine: Engine,
  mostBytes = MOST_CACHED_BYTES,
) {
  const { width } = config;
  const bottom = await engine.compile(packedSignature(config), (inputs, constant) => {
    const given = { pieces: inputs.pieces, positions: inputs.positions, layout: packedLayout(config, inputs) };
    return { vectors: encodeBottom(config, parts({}, constant), given, layers) };
  });
  const cache = new Map<Sequence, Float32Array>();
  let cachedBytes = 0;

  async function compute(sequences: readonly Sequence[]): Promise<Map<Sequence, Float32Array>> {
    const ids = sequences.map(({ pieces }) => pieces);
    const { data } = (await bottom.run(pack(config, ids))).vectors;
    let end = 0;
    const next = ({ pieces }: Sequence) => {
      end += pieces.length * width;
      return data.subarray(end - pieces.length * width, end);
    };
    const computed = new Map(sequences.map((sequence) => [sequence, next(sequence)]));
    if (cachedBytes + data.byteLength <= mostBytes) {
      cachedBytes += data.byteLength;
      for (const [sequence, vectors] of computed) cache.set(sequence, vectors);
    }
    return computed;
  }

  return {
    signature: { bottom: { dtype: "float32", shape: ["pieces", width] } } satisfies Signature,

    async feeds(batch: readonly Sequence[]): Promise<Feeds> {
      const missing = batch.filter((sequence) => !cache.has(sequence));
      const computed = missing.length > 0 ? await compute(missing) : undefined;
      const rows = batch.reduce((sum, { pieces }) => sum + pieces.length, 0);
      const data = new Float32Array(rows * width);
      let at = 0;
      for (const sequence of batch) {
        data.set((computed?.get(sequence) ?? cache.get(sequence)) as Float32Array, at);
        at += sequence.pieces.length * width;
      }
      return { bottom: { data, shape: [rows, width] } };
    },

    part: (inputs: Tensors): EncoderParts["bottom"] => ({ layers, vectors: inputs.bottom as tf.Tensor2D }),
    close: bottom.dispose,
  };
}
