import { type EncoderParts, encode, pack, packedLayout, packedSignature } from "@tablert/encoder";
import type { Feeds, Signature, Tensors } from "@tablert/engine";
import type { WordVectors } from "@tablert/ner-head";
import { wordPoolings } from "@tablert/pooling";
import { MAX_WORD_PIECES } from "@tablert/tokenization";
import * as tf from "@tensorflow/tfjs-core";
import type { NetworkSettings } from "../folder/settings.ts";
import { type CasedSequence, caseFeeds, caseSignature, caseVectors } from "./case-embeddings.ts";

/** The way from sub-word ids to word vectors, which training and prediction share. */
export type WordEncoder = {
  readonly signature: Signature;
  feeds(sequences: readonly CasedSequence[]): Feeds;
  vectors(parts: EncoderParts, inputs: Tensors): WordVectors;
};

export function wordEncoder(
  { encoder: { config }, architecture }: Pick<NetworkSettings, "encoder" | "architecture">,
  mostPiecesInWord = MAX_WORD_PIECES,
): WordEncoder {
  const pooling = wordPoolings[architecture.pooling](mostPiecesInWord);
  const { casing } = architecture;
  return {
    signature: {
      ...packedSignature(config),
      ...(casing && caseSignature),
      ...pooling.signature,
      startRows: { dtype: "int32", shape: ["batch"] },
    },
    feeds(sequences) {
      const startRows = new Int32Array(sequences.length);
      for (let b = 1; b < sequences.length; b++) startRows[b] = startRows[b - 1] + sequences[b - 1].pieces.length;
      const ids = sequences.map(({ pieces }) => pieces);
      return {
        ...pack(config, ids),
        ...(casing && caseFeeds(sequences)),
        ...pooling.plan(sequences),
        startRows: { data: startRows, shape: [ids.length] },
      };
    },
    vectors(parts, inputs) {
      const { pieces, positions, startRows } = inputs;
      const added = casing ? caseVectors(parts, inputs.pieceCases) : undefined;
      const encoded = encode(config, parts, { pieces, positions, layout: packedLayout(config, inputs), added });
      return { words: pooling.pool(encoded, inputs), start: tf.gather(encoded, startRows) };
    },
  };
}
