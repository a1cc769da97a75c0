import { type HostTensor, zeros } from "@tablert/core";
import type { EncoderParts } from "@tablert/encoder";
import type { PieceSequence } from "@tablert/pooling";
import { WORD_CASES } from "@tablert/tokenization";
import * as tf from "@tensorflow/tfjs-core";

// An uncased encoder cannot tell "Bill" from "bill". With `casing`, each sub-word's embedding gains a learned vector for
// the case of its word.

export type CasedSequence = PieceSequence & { readonly wordCases: readonly number[] };

/** The weight [cases, D]. It is read with the encoder's weights, and learned as the heads are. */
export const CASE_EMBEDDINGS = "caseEmbeddings";

export const initialCaseEmbeddings = (width: number): HostTensor => zeros([WORD_CASES.length, width]);

export const caseSignature = { pieceCases: { dtype: "float32", shape: ["pieces", WORD_CASES.length] } } as const;

/** For sequences laid end to end: a 1 at each sub-word's case. A special token has none. */
export function caseFeeds(sequences: readonly CasedSequence[]) {
  const pieceCases = zeros([sequences.reduce((sum, { pieces }) => sum + pieces.length, 0), WORD_CASES.length]);
  let firstRow = 0;
  for (const { pieces, wordPieces, wordCases } of sequences) {
    for (const [word, { start, end }] of wordPieces.entries()) {
      for (let row = firstRow + start; row < firstRow + end; row++) {
        pieceCases.data[row * WORD_CASES.length + wordCases[word]] = 1;
      }
    }
    firstRow += pieces.length;
  }
  return { pieceCases };
}

/** [T, cases] -> [T, D] */
export const caseVectors = ({ weight }: EncoderParts, pieceCases: tf.Tensor): tf.Tensor =>
  tf.matMul(pieceCases, weight(CASE_EMBEDDINGS));
