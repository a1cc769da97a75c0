import { seededRandom, shuffled, UserError, type Weights } from "@tablert/core";
import type { Engine } from "@tablert/engine";
import { isHeadWeight, TAG_EMBEDDINGS } from "@tablert/model/network";
import type { Example } from "../data/examples.ts";
import { STREAM } from "../random-streams.ts";
import type { Recipe } from "../recipes.ts";
import type { FrozenBottom } from "../tuning/frozen-bottom.ts";
import type { Tuning } from "../tuning/tuning.ts";
import type { OptimizerState } from "./adamw.ts";
import { hostDescent, type Problem } from "./descent.ts";
import { deviceDescent } from "./device-descent.ts";
import type { Objective } from "./objective.ts";
import { rateShare } from "./schedule.ts";

const NO_DECAY = /(bias|gain)$/i;

function peakRate(name: string, { typedRows, headLearningRate, learningRate }: Recipe): number {
  if (name === TAG_EMBEDDINGS && !typedRows) return 0;
  return isHeadWeight(name) ? headLearningRate : learningRate;
}

type Setup = {
  readonly epochs: number;
  readonly objective: Objective;
  readonly tuning: Tuning;
  readonly bottom?: FrozenBottom;
  /** Every parameter that is trained. */
  readonly initial: Weights;
  readonly engine: Engine;
  readonly threads: number;
};

/** Compiles one step of training: a batch, its gradients, and AdamW's update. */
export async function createStepper(examples: readonly Example[], recipe: Recipe, setup: Setup) {
  const { epochs, objective, tuning, bottom, initial, engine, threads } = setup;
  const { seed, batchSize } = recipe;
  const stepsPerEpoch = Math.ceil(examples.length / batchSize);
  const problem: Problem = {
    initial,
    signature: { ...objective.signature, ...bottom?.signature },
    loss(parameters, inputs, constant) {
      const encoder = { ...tuning.parts(parameters, constant), bottom: bottom?.part(inputs) };
      return objective.loss(encoder, parameters, inputs, constant);
    },
    updateAt: (step) => ({
      ...recipe,
      step,
      rateOf: (name) => rateShare(step, epochs * stepsPerEpoch, recipe.warmup) * peakRate(name, recipe),
      decayOf: (name) => (NO_DECAY.test(name) ? 0 : recipe.weightDecay),
    }),
  };
  const descent = await (engine.keepsOnDevice ? deviceDescent : hostDescent)(problem, engine, threads);
  let order = { epoch: -1, examples };

  function batchOf(step: number): readonly Example[] {
    const epoch = Math.floor((step - 1) / stepsPerEpoch);
    if (order.epoch !== epoch) order = { epoch, examples: shuffled(examples, seededRandom(seed, STREAM.order, epoch)) };
    const first = ((step - 1) % stepsPerEpoch) * batchSize;
    return order.examples.slice(first, first + batchSize);
  }

  /** Takes step number `step`, from 1, and gives its loss per example. */
  async function learn(state: OptimizerState, step: number): Promise<{ loss: number; examples: number }> {
    const batch = batchOf(step);
    const feeds = objective.feeds(batch, seededRandom(seed, STREAM.dropout, step));
    const { loss, norm } = await descent.step(state, { ...feeds, ...(await bottom?.feeds(batch)) }, step);
    if (!Number.isFinite(loss + norm)) {
      const rates = `learning rate ${recipe.learningRate} (${recipe.headLearningRate} for the heads)`;
      throw new UserError(`the loss stopped being finite at step ${step}, with ${rates}; try a lower one`);
    }
    return { loss: loss / batch.length, examples: batch.length };
  }

  const close = () => Promise.all([descent.close(), bottom?.close()]);

  return { epochs, stepsPerEpoch, learn, synchronize: descent.synchronize, close };
}
