import { tagNames } from "@tablert/bilou";
import { type Random, spanLength } from "@tablert/core";
import type { EncoderParts } from "@tablert/encoder";
import type { Feeds, Signature, Tensors } from "@tablert/engine";
import { entityHeadOf, type NetworkSettings, relationHeadOf, wordEncoder } from "@tablert/model/network";
import { type EntityTargets, entityLogits, entityLoss, entityTargetSignature, entityTargets } from "@tablert/ner-head";
import {
  type RelationTargets,
  relationLogits,
  relationLoss,
  relationTargetSignature,
  relationTargets,
} from "@tablert/re-head";
import * as tf from "@tensorflow/tfjs-core";
import { createDropout } from "./dropout.ts";
import type { Example } from "./examples.ts";
import type { Recipe } from "./recipes.ts";
import { relationInputs } from "./relation-inputs.ts";

/** The loss, and the inputs that a batch gives it. */
export type Objective = {
  readonly signature: Signature;
  feeds(batch: readonly Example[], random: Random): Feeds;
  loss(parts: EncoderParts, heads: Tensors, inputs: Tensors): tf.Scalar;
};

/** [B, N]: the row in [B * N] of the last word of each word's span. */
function spanEnds(batch: readonly Example[], [B, N]: readonly number[]) {
  const data = Int32Array.from({ length: B * N }, (_, row) => row);
  for (const [b, { entities }] of batch.entries()) {
    for (const { span } of entities) data.fill(b * N + span.end - 1, b * N + span.start, b * N + span.end);
  }
  return { data, shape: [B, N] };
}

const longest = (spans: readonly { start: number; end: number }[]) =>
  spans.reduce((most, span) => Math.max(most, spanLength(span)), 1);

export function createObjective(settings: NetworkSettings, recipe: Recipe, examples: readonly Example[]): Objective {
  const { width, heads, layers } = settings.encoder.config;
  const names = tagNames(settings.entityTypes);
  const hasRelations = settings.relationTypes.length > 0;
  const encoder = wordEncoder(settings, longest(examples.flatMap(({ wordPieces }) => wordPieces)));
  const longestEntity = longest(examples.flatMap(({ entities }) => entities.map(({ span }) => span)));
  const perWord = (count: number, size: number) => ({
    rate: recipe.headDropout,
    count,
    shape: ["batch", "words", size],
  });
  const masks = createDropout(
    {
      hidden: { rate: recipe.hiddenDropout, count: 2 * layers + 1, shape: ["pieces", width] },
      attention: { rate: recipe.attentionDropout, count: layers, shape: ["batch", heads, "length", "length"] },
      word: perWord(3, width),
      label: perWord(3, recipe.labelWidth),
      relation: perWord(1, width + recipe.labelWidth),
    },
    recipe.seed,
  );

  return {
    signature: {
      ...encoder.signature,
      ...entityTargetSignature(longestEntity),
      ...(hasRelations && { ...relationTargetSignature, spanEnds: { dtype: "int32", shape: ["batch", "words"] } }),
      ...masks.signature,
    },

    feeds(batch, random) {
      const encoderFeeds = encoder.feeds(batch);
      const sentences = batch.map(({ tags }) => tags);
      const targets = entityTargets(names, sentences, longestEntity);
      const tables = batch.map(({ tags, pairs }) => ({ length: tags.length, pairs }));
      const [[pieces], [, length], { shape }] = [encoderFeeds.pieces.shape, encoderFeeds.mask.shape, targets.tags];
      return {
        ...encoderFeeds,
        ...targets,
        ...(hasRelations && { ...relationTargets(settings.relationLabels, tables), spanEnds: spanEnds(batch, shape) }),
        ...masks.feeds({ pieces, length, batch: shape[0], words: shape[1] }, random),
      };
    },

    loss(parts, headWeights, inputs) {
      const dropout = masks.apply(inputs);
      const targets = inputs as EntityTargets<tf.Tensor> & RelationTargets<tf.Tensor>;
      const entityHead = entityHeadOf(headWeights);
      const vectors = encoder.vectors({ ...parts, dropout }, inputs);
      const tagLogits = entityLogits(entityHead, vectors, targets, (x) =>
        dropout(x, x.shape[2] === width ? "word" : "label"),
      );
      const tagLoss = entityLoss(tagLogits, targets);
      if (!hasRelations) return tagLoss;
      const items = relationInputs[recipe.relationInput]({ ...vectors, labels: entityHead.labels, tagLogits, inputs });
      const cellLogits = relationLogits(relationHeadOf(headWeights), dropout(items, "relation"));
      return tf.add(tagLoss, relationLoss(cellLogits, targets));
    },
  };
}
