import { type EncoderParts, encode, paddedLayout } from "@tablert/encoder";
import type { Signature, Tensors } from "@tablert/engine";
import type { WordVectors } from "@tablert/ner-head";
import { doublingSteps, wordPoolings } from "@tablert/pooling";
import { MAX_WORD_PIECES, WORD_CASES } from "@tablert/tokenization";
import * as tf from "@tensorflow/tfjs-core";
import type { NetworkSettings } from "../folder/settings.ts";
import { caseVectors } from "../network/case-embeddings.ts";

export const paddedSignature = ({ architecture }: NetworkSettings): Signature => ({
  input_ids: { dtype: "int32", shape: ["batch", "length"] },
  attention_mask: { dtype: "int32", shape: ["batch", "length"] },
  /** Each word's [start, end) in `input_ids`, and [0, 0) for padding. */
  word_spans: { dtype: "int32", shape: ["batch", "words", 2] },
  ...(architecture.casing && { word_cases: { dtype: "int32", shape: ["batch", "words"] } }),
});

const int = (value: number | number[]) => tf.tensor(value, undefined, "int32");

const countTo = (size: number) => tf.range(0, size, 1, "int32");

/** 1 where `place` is in [start, end), else 0. */
const within = (place: tf.Tensor, start: tf.Tensor, end: tf.Tensor) =>
  tf.sub(tf.cast(tf.less(place, end), "int32"), tf.cast(tf.less(place, start), "int32"));

/**
 * `wordEncoder` for callers in other languages: they give the usual padded inputs, and the graph works out the
 * pooling's plan itself. It holds every pooling's plan, since tracing drops those that are not used.
 */
export function paddedWordVectors(
  { encoder: { config }, architecture }: NetworkSettings,
  parts: EncoderParts,
  { input_ids: pieces, attention_mask: mask, word_spans: spans, word_cases: cases }: Tensors,
): WordVectors {
  const [[B, L], [, N]] = [pieces.shape, spans.shape];
  const [places, rows] = [countTo(L), tf.reshape(countTo(B * L), [B, L])];
  const startRows = tf.reshape(tf.max(tf.sub(rows, places), 1), [B, 1, 1]);
  const positions = tf.add(tf.sub(rows, tf.reshape(startRows, [B, 1])), int(config.firstPosition));
  const [starts, ends] = tf.split(spans, 2, 2); // [B, N, 1]
  const inWord = within(places, starts, ends); // [B, N, L]
  const pieceCases =
    cases && tf.matMul(tf.cast(inWord, "float32"), tf.oneHot(cases, WORD_CASES.length, 1, 0, "float32"), true);
  const encoded = encode(config, parts, {
    pieces: tf.reshape(pieces, [-1]),
    positions: tf.reshape(positions, [-1]),
    layout: paddedLayout(config, tf.cast(mask, "float32")),
    added: pieceCases && caseVectors(parts, tf.reshape(pieceCases, [-1, WORD_CASES.length])),
  });

  const picked = architecture.pooling === "first" ? starts : tf.maximum(tf.sub(ends, int(1)), starts);

  const placesIntoWord = tf.sum(tf.mul(inWord, tf.sub(places, starts)), 1); // [B, L]
  const reaches = int(Array.from({ length: doublingSteps(MAX_WORD_PIECES) }, (_, step) => 2 ** step));
  const piecePlan = tf.maximum(tf.sub(rows, tf.reshape(reaches, [-1, 1, 1])), tf.sub(rows, placesIntoWord));

  const covers = (from: tf.Tensor, to: tf.Tensor) =>
    within(tf.reshape(rows, [-1]), tf.add(startRows, from), tf.add(startRows, to)); // [B, N, B * L]
  const startToken = covers(int(0), int(Number(architecture.pooling === "mean-with-start")));
  const counted = tf.cast(tf.add(covers(starts, ends), startToken), "float32");

  const words = wordPoolings[architecture.pooling](MAX_WORD_PIECES).pool(encoded, {
    wordRows: tf.reshape(tf.add(startRows, picked), [B, N]),
    piecePlan,
    shares: tf.div(counted, tf.maximum(tf.sum(counted, 2, true), 1)),
  });
  return { words, start: tf.gather(encoded, tf.reshape(startRows, [B])) };
}
