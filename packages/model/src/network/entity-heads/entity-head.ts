import type { Feeds, Random, Signature, Span, Weights } from "@tablert/core";
import type { Tensors } from "@tablert/engine";
import type { ScoredSpan, SpanSentence, WordVectors } from "@tablert/ner-head";
import type * as tf from "@tensorflow/tfjs-core";

export type HeadDropout = (features: tf.Tensor, kind: "word" | "label") => tf.Tensor;

/** What goes into a softmax or sigmoid, and how much each result counts in a loss. */
export type Distribution = { readonly logits: tf.Tensor; readonly weights: tf.Tensor };

/** What decoding one passage takes. */
export type PassageTerms = {
  /** The passage's part of a tensor from `terms`, or of `words` or `start`. */
  of(name: string): Float32Array;
  /** `span` without the marks at its edges that no entity has there. It may be empty. */
  trim(span: Span): Span;
  /** Whether less likely entities are wanted too, for a threshold to choose from. */
  readonly withUnlikely: boolean;
};

/** A way from word vectors to entities. Its weights include `labels`, the tag embeddings that the relation head reads. */
export type EntityHead = {
  readonly activation: "softmax" | "sigmoid";
  /** Whether its decoder reads the word vectors. If not, they need never leave a GPU. */
  readonly decodesFromWords: boolean;
  initial(random: Random): Weights;
  /** The gold answers, for entities of up to `longestEntity` words. */
  targets(
    longestEntity: number,
    smoothing: number,
  ): {
    readonly signature: Signature;
    feeds(sentences: readonly SpanSentence[]): Feeds;
    distribution(weights: Tensors, vectors: WordVectors, inputs: Tensors, dropout: HeadDropout): Distribution;
    loss(logits: tf.Tensor, inputs: Tensors): tf.Scalar;
  };
  /** All that prediction can work out in the graph, each [B, N, ...]. */
  terms(weights: Tensors, words: tf.Tensor3D): Tensors;
  decoder(weights: Weights): (passage: PassageTerms) => ScoredSpan[];
};
