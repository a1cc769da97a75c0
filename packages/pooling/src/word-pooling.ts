import { type HostTensor, type Span, spanLength } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";
import { doublingSteps, runningMax, runningMaxPlan } from "./running-max.ts";

/** A sequence's sub-words, the start token first, and each word's place among them. */
export type PieceSequence = { readonly pieces: readonly number[]; readonly wordPieces: readonly Span[] };

/** Turns the sub-word vectors of sequences laid end to end, [T, D], into word vectors [B, N, D]. */
export type WordPooling = {
  /** The inputs that `plan` gives and `pool` takes. */
  readonly signature: Readonly<Record<string, { dtype: "float32" | "int32"; shape: (number | string)[] }>>;
  plan(sequences: readonly PieceSequence[]): Record<string, HostTensor<Float32Array | Int32Array>>;
  pool(vectors: tf.Tensor2D, inputs: Readonly<Record<string, tf.Tensor>>): tf.Tensor3D;
};

/** Each word's slot in [B * N], its rows in [T], and the row of its sequence's start token. */
function place(sequences: readonly PieceSequence[]) {
  const longest = Math.max(...sequences.map(({ wordPieces }) => wordPieces.length));
  let total = 0;
  const words = sequences.flatMap(({ pieces, wordPieces }, b) => {
    const startRow = total;
    total += pieces.length;
    return wordPieces.map(({ start, end }, i) => ({
      slot: b * longest + i,
      start: startRow + start,
      end: startRow + end,
      startRow,
    }));
  });
  const rowOfEach = (row: (word: Span) => number) => {
    const data = new Int32Array(sequences.length * longest);
    for (const word of words) data[word.slot] = row(word);
    return { data, shape: [sequences.length, longest] };
  };
  return { words, longest, total, rowOfEach };
}

const wordRows = { dtype: "int32" as const, shape: ["batch", "words"] };

const pick = (vectors: tf.Tensor2D, rows: tf.Tensor) => tf.gather(vectors, rows) as tf.Tensor as tf.Tensor3D;

const first = (): WordPooling => ({
  signature: { wordRows },
  plan: (sequences) => ({ wordRows: place(sequences).rowOfEach(({ start }) => start) }),
  pool: (vectors, inputs) => pick(vectors, inputs.wordRows),
});

function max(mostPieces: number): WordPooling {
  const steps = doublingSteps(mostPieces);
  return {
    signature: { wordRows, piecePlan: { dtype: "int32", shape: [steps, "pieces"] } },
    plan(sequences) {
      const { words, total, rowOfEach } = place(sequences);
      const spanStarts = Int32Array.from({ length: total }, (_, row) => row);
      for (const { start, end } of words) spanStarts.fill(start, start, end);
      const piecePlan = { data: runningMaxPlan(spanStarts, steps), shape: [steps, total] };
      return { wordRows: rowOfEach(({ end }) => end - 1), piecePlan };
    },
    pool: (vectors, inputs) => pick(runningMax(vectors, inputs.piecePlan), inputs.wordRows),
  };
}

const mean = (withStart: boolean) => (): WordPooling => ({
  signature: { shares: { dtype: "float32", shape: ["batch", "words", "pieces"] } },
  plan(sequences) {
    const { words, longest, total } = place(sequences);
    const data = new Float32Array(sequences.length * longest * total);
    for (const word of words) {
      const [row, share] = [word.slot * total, 1 / (spanLength(word) + Number(withStart))];
      data.fill(share, row + word.start, row + word.end);
      if (withStart) data[row + word.startRow] = share;
    }
    return { shares: { data, shape: [sequences.length, longest, total] } };
  },
  pool(vectors, { shares }) {
    const [B, N, T] = shares.shape as [number, number, number];
    return tf.reshape(tf.matMul(tf.reshape(shares, [B * N, T]), vectors), [B, N, -1]);
  },
});

/** Each takes the most sub-words that a word may have. */
export const wordPoolings = { max, first, mean: mean(false), "mean-with-start": mean(true) } satisfies Record<
  string,
  (mostPieces: number) => WordPooling
>;
