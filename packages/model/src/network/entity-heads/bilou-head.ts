import { decodeTags, encodeTags, tagNames } from "@tablert/bilou";
import { type HostTensor, spanLength } from "@tablert/core";
import {
  createTagDecoder,
  type EntityTargets,
  type EntityWeights,
  entityLogits,
  entityLoss,
  entityTargetSignature,
  entityTargets,
  entityTerms,
  initialEntityWeights,
  type SpanSentence,
} from "@tablert/ner-head";
import type * as tf from "@tensorflow/tfjs-core";
import type { NetworkSettings } from "../../folder/settings.ts";
import type { EntityHead } from "./entity-head.ts";

function goldTags({ length, entities, unknown = [] }: SpanSentence): (string | undefined)[] {
  const tags: (string | undefined)[] = encodeTags(entities, length);
  for (const { start, end } of unknown) tags.fill(undefined, start, end);
  return tags;
}

/** The paper's entity head: the table's diagonal, tagged from left to right. */
export function bilouHead({ architecture, encoder, entityTypes }: NetworkSettings): EntityHead {
  const names = tagNames(entityTypes);
  return {
    activation: "softmax",
    decodesFromWords: true,
    initial: (random) =>
      initialEntityWeights({ ...architecture, width: encoder.config.width, tags: names.length }, random),

    targets: (longestEntity, smoothing) => ({
      signature: entityTargetSignature(longestEntity),
      feeds: (sentences) => entityTargets(names, sentences.map(goldTags), longestEntity),
      distribution: (weights, vectors, inputs, dropout) => ({
        logits: entityLogits(weights as EntityWeights, vectors, inputs as EntityTargets<tf.Tensor>, dropout),
        weights: inputs.tagWeights,
      }),
      loss: (logits, inputs) => entityLoss(logits as tf.Tensor3D, inputs as EntityTargets<tf.Tensor>, smoothing),
    }),

    terms: (weights, words) => entityTerms(weights as EntityWeights, words),

    decoder(weights) {
      const decode = createTagDecoder(names, weights as EntityWeights<HostTensor>, architecture.beam);
      return ({ of, trim }) => {
        const spanTerms = weights.spanKernel && of("spanTerms");
        const tags = decode({ words: of("words"), start: of("start"), wordTerms: of("wordTerms"), spanTerms });
        const entities = decodeTags(tags.map(({ tag }) => tag)).map(({ type, span }) => {
          // The least sure tag, since a product would mark down every long name.
          const logProbability = Math.min(...tags.slice(span.start, span.end).map((tag) => tag.logProbability));
          return { type, span: trim(span), probability: Math.exp(logProbability) };
        });
        return entities.filter(({ span }) => spanLength(span) > 0);
      };
    },
  };
}
