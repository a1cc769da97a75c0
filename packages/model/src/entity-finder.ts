import { decodeTags, encodeTags, tagNames } from "@tablert/bilou";
import { type HostTensor, spanLength } from "@tablert/core";
import { createTagDecoder, type EntityWeights, type SentenceTerms } from "@tablert/ner-head";
import { maxWithRow } from "@tablert/pooling";
import { calibrate } from "./calibration.ts";
import type { PassageJob, WordEntity } from "./passage-reader.ts";
import type { NetworkSettings } from "./settings.ts";

/** `vector` is what the relation head reads: the entity's words, then its tags' embeddings, each max-pooled. */
export type FoundEntity = WordEntity & { readonly vector: Float32Array };

export function createEntityFinder(settings: NetworkSettings, weights: EntityWeights<HostTensor>) {
  const { entityTypes, architecture, calibration } = settings;
  const names = tagNames(entityTypes);
  const decode = createTagDecoder(names, weights, architecture.beam);
  const { width } = settings.encoder.config;

  function predicted(sentence: SentenceTerms, threshold = 0): WordEntity[] {
    const tags = decode(sentence);
    const entities = decodeTags(tags.map(({ tag }) => tag)).map(({ type, span }) => {
      const logProbability = tags.slice(span.start, span.end).reduce((sum, tag) => sum + tag.logProbability, 0);
      return { type, span, score: calibrate(Math.exp(logProbability), calibration.entities) };
    });
    return entities.filter(({ score }) => score >= threshold);
  }

  function vectorOf({ type, span }: WordEntity, words: Float32Array): Float32Array {
    const vector = new Float32Array(width + architecture.labelWidth).fill(Number.NEGATIVE_INFINITY);
    const length = spanLength(span);
    encodeTags([{ type, span: { start: 0, end: length } }], length).forEach((tag, i) => {
      maxWithRow(vector.subarray(0, width), words, span.start + i);
      // A given entity may be of a type that the model never saw.
      maxWithRow(vector.subarray(width), weights.labels.data, Math.max(0, names.indexOf(tag)));
    });
    return vector;
  }

  return (job: PassageJob, sentence: SentenceTerms): FoundEntity[] => {
    const entities = job.entities?.map((entity) => ({ ...entity, score: 1 })) ?? predicted(sentence, job.threshold);
    return entities.map((entity) => ({ ...entity, vector: vectorOf(entity, sentence.words) }));
  };
}
