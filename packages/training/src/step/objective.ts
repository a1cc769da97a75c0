import type { Feeds, Random, Signature } from "@tablert/core";
import type { EncoderParts } from "@tablert/encoder";
import type { Constant, Tensors } from "@tablert/engine";
import type { NetworkSettings } from "@tablert/model/network";
import type { Arrow } from "@tablert/re-head";
import * as tf from "@tensorflow/tfjs-core";
import type { Example } from "../data/examples.ts";
import { distillationTerm, type Teacher } from "../distill/distillation-loss.ts";
import { network } from "../network.ts";
import type { Recipe } from "../recipes.ts";
import { createDropout } from "./dropout.ts";
import { chooseModules, type Modules } from "./modules.ts";

/** The loss, and the inputs that a batch gives it. */
export type Objective = {
  readonly signature: Signature;
  feeds(batch: readonly Example[], random: Random): Feeds;
  loss(encoder: EncoderParts, heads: Tensors, inputs: Tensors, constant: Constant): tf.Scalar;
};

function dropoutSites({ encoder, relationTypes }: NetworkSettings, recipe: Recipe) {
  const { width, heads, layers } = encoder.config;
  const { headDropout: rate, labelWidth } = recipe;
  return {
    hidden: { rate: recipe.hiddenDropout, count: 2 * layers + 1, shape: ["pieces", width] },
    attention: { rate: recipe.attentionDropout, count: layers, shape: ["batch", heads, "length", "length"] },
    word: { rate, count: 2, shape: ["batch", "words", width] },
    label: { rate, count: 1, shape: ["batch", "words", labelWidth] },
    relation: { rate, count: Number(relationTypes.length > 0), shape: ["batch", "rows", width + labelWidth] },
  };
}

/** The most that each size of a dropout mask can be. */
function largestSizes(examples: readonly Example[], batchSize: number, { relationHead }: Modules) {
  const most = (sizeOf: (example: Example) => number) => examples.reduce((max, one) => Math.max(max, sizeOf(one)), 0);
  const longest = examples
    .map(({ pieces }) => pieces.length)
    .sort((a, b) => b - a)
    .slice(0, batchSize);
  return {
    batch: longest.length,
    pieces: longest.reduce((sum, length) => sum + length, 0),
    length: longest[0],
    words: most(({ length }) => length),
    rows: most((example) => relationHead?.table.gold(example).length ?? 0),
  };
}

export function createObjective(
  settings: NetworkSettings,
  recipe: Recipe,
  examples: readonly Example[],
  teacher?: Teacher,
): Objective {
  const { relationLabels: labels } = settings;
  const modules = chooseModules(settings, recipe, examples);
  const { wordEncoder, entityHead, relationHead } = modules;
  const largest = largestSizes(examples, recipe.batchSize, modules);
  const masks = createDropout(dropoutSites(settings, recipe), recipe.seed, largest);
  const distillation = teacher && distillationTerm(teacher, settings, modules);

  function relationFeeds(batch: readonly Example[], words: number) {
    if (!relationHead) return { rows: 0, feeds: {} };
    const { table, scorer, output } = relationHead;
    const tables = batch.map((example) => ({
      ...table.gold(example),
      isLabelled: ({ type }: Arrow) => example.labelledRelationTypes?.includes(type) ?? true,
    }));
    const targets = output.targets(labels, tables);
    const feeds = { ...table.feeds(batch, words), ...targets, ...scorer.feeds(targets, labels.length) };
    return { rows: Math.max(...tables.map(({ length }) => length)), feeds };
  }

  return {
    signature: {
      ...wordEncoder.signature,
      ...entityHead.signature,
      ...relationHead?.table.signature,
      ...relationHead?.output.signature(labels),
      ...relationHead?.scorer.signature,
      ...masks.signature,
      ...distillation?.signature,
    },

    feeds(batch, random) {
      const encoderFeeds = wordEncoder.feeds(batch);
      const [[pieces], [, length]] = [encoderFeeds.pieces.shape, encoderFeeds.mask.shape];
      const words = Math.max(...batch.map((example) => example.length));
      const { rows, feeds } = relationFeeds(batch, words);
      return {
        ...encoderFeeds,
        ...entityHead.feeds(batch),
        ...feeds,
        ...masks.feeds({ batch: batch.length, pieces, length, words, rows }, random),
        ...distillation?.feeds(batch, words),
      };
    },

    loss(encoder, heads, inputs, constant) {
      const outputs = network(modules, { encoder, heads }, inputs, masks.apply(inputs, constant));
      return distillation ? tf.add(outputs.loss, distillation.loss(outputs, inputs, constant)) : outputs.loss;
    },
  };
}
