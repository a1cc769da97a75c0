import { mapValues, seededRandom, shuffled, UserError, type Weights } from "@tablert/core";
import { compileGradients, type Engine } from "@tablert/engine";
import { isHeadWeight, TAG_EMBEDDINGS } from "@tablert/model/network";
import type { Example } from "../data/examples.ts";
import { STREAM } from "../random-streams.ts";
import type { Recipe } from "../recipes.ts";
import type { Tuning } from "../tuning/tuning.ts";
import { createAdamW, type OptimizerState, usefulThreads } from "./adamw.ts";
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
  /** Every parameter that is trained. */
  readonly initial: Weights;
  readonly engine: Engine;
  readonly threads: number;
};

/** Compiles one step of training: a batch, its gradients, and AdamW's update. */
export async function createStepper(examples: readonly Example[], recipe: Recipe, setup: Setup) {
  const { epochs, objective, tuning, initial, engine, threads } = setup;
  const { seed, batchSize } = recipe;
  const gradients = await compileGradients(
    engine,
    mapValues(initial, ({ shape }) => shape),
    objective.signature,
    (parameters, inputs, constant) => objective.loss(tuning.parts(parameters, constant), parameters, inputs, constant),
  );
  const optimizer = createAdamW(usefulThreads(initial, threads));
  const stepsPerEpoch = Math.ceil(examples.length / batchSize);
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
    const result = await gradients.run(state.parameters, feeds);
    const share = rateShare(step, epochs * stepsPerEpoch, recipe.warmup);
    const norm = await optimizer.update(state, result.gradients, {
      ...recipe,
      step,
      rateOf: (name) => share * peakRate(name, recipe),
      decayOf: (name) => (NO_DECAY.test(name) ? 0 : recipe.weightDecay),
    });
    if (!Number.isFinite(result.loss + norm)) {
      const rates = `learning rate ${recipe.learningRate} (${recipe.headLearningRate} for the heads)`;
      throw new UserError(`the loss stopped being finite at step ${step}, with ${rates}; try a lower one`);
    }
    return { loss: result.loss / batch.length, examples: batch.length };
  }

  const close = () => Promise.all([gradients.dispose(), optimizer.close()]);

  return { epochs, stepsPerEpoch, learn, close };
}
