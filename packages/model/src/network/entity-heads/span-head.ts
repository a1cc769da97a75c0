import { tagNames } from "@tablert/bilou";
import { type Span, spanLength } from "@tablert/core";
import {
  decodeSpans,
  initialSpanWeights,
  initialTagEmbeddings,
  type SpanTargets,
  type SpanWeights,
  spanLogits,
  spanLoss,
  spanTargetSignature,
  spanTargets,
} from "@tablert/ner-head";
import type * as tf from "@tensorflow/tfjs-core";
import type { NetworkSettings } from "../../folder/settings.ts";
import type { EntityHead } from "./entity-head.ts";

/** The probability from which a span is an entity, unless a threshold is given. */
export const LIKELY_SPAN = 0.3;

/** No threshold brings in spans less probable than this, or more of them, since every pair of entities is scored. */
const [UNLIKELY_SPAN, MOST_ENTITIES] = [0.02, 256];

/** The default entity head, whose entities may nest and overlap: a band of cells above the table's diagonal. */
export function spanHead(
  { architecture, encoder, entityTypes: types }: NetworkSettings,
  { longest, overlaps }: NonNullable<NetworkSettings["spans"]>,
): EntityHead {
  return {
    activation: "sigmoid",
    decodesFromWords: false,
    initial: (random) => ({
      labels: initialTagEmbeddings(tagNames(types).length, architecture.labelWidth, random),
      ...initialSpanWeights({ width: encoder.config.width, types: types.length }, random),
    }),

    targets: (_, smoothing) => ({
      signature: spanTargetSignature(types, longest),
      feeds: (sentences) => spanTargets(types, sentences, longest, smoothing),
      distribution: (weights, { words }, inputs, dropout) => ({
        logits: spanLogits(weights as SpanWeights, dropout(words, "word") as tf.Tensor3D, longest),
        weights: inputs.spanWeights,
      }),
      loss: (logits, inputs) => spanLoss(logits as tf.Tensor4D, inputs as SpanTargets<tf.Tensor>),
    }),

    terms: (weights, words) => ({ spanLogits: spanLogits(weights as SpanWeights, words, longest) }),

    decoder:
      () =>
      ({ of, trim, withUnlikely }) =>
        decodeSpans(types, of("spanLogits"), longest, {
          threshold: withUnlikely ? UNLIKELY_SPAN : LIKELY_SPAN,
          overlaps,
          allows: (span: Span) => spanLength(trim(span)) === spanLength(span),
          most: MOST_ENTITIES,
        }),
  };
}
