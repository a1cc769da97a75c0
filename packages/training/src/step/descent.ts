import { type Feeds, mapValues, type Signature, type Weights } from "@tablert/core";
import { type Constant, compileGradients, type Engine, type Tensors } from "@tablert/engine";
import type * as tf from "@tensorflow/tfjs-core";
import { createAdamW, type OptimizerState, type Update, usefulThreads } from "./adamw.ts";

export type Problem = {
  /** Every parameter that is trained. */
  readonly initial: Weights;
  readonly signature: Signature;
  loss(parameters: Tensors, inputs: Tensors, constant: Constant): tf.Scalar;
  updateAt(step: number): Update;
};

/** A way of taking gradients and AdamW's steps down them, for the state of one run. */
export type Descent = {
  /** `norm` is the gradients', before clipping. */
  step(state: OptimizerState, feeds: Feeds, step: number): Promise<{ loss: number; norm: number }>;
  /** Call it before reading `state`, which the steps may have left behind. */
  synchronize(state: OptimizerState): Promise<void>;
  close(): Promise<unknown>;
};

/** The engine gives the gradients, and JavaScript updates the state in place. */
export async function hostDescent(problem: Problem, engine: Engine, threads: number): Promise<Descent> {
  const { initial, signature, loss, updateAt } = problem;
  const shapes = mapValues(initial, ({ shape }) => shape);
  const compiled = await compileGradients(engine, shapes, signature, loss);
  const optimizer = createAdamW(usefulThreads(initial, threads));
  return {
    async step(state, feeds, step) {
      const { loss, gradients } = await compiled.run(state.parameters, feeds);
      return { loss, norm: await optimizer.update(state, gradients, updateAt(step)) };
    },
    synchronize: () => Promise.resolve(),
    close: () => Promise.all([compiled.dispose(), optimizer.close()]),
  };
}
