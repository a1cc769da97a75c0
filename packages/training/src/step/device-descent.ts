import { mapValues, type Signature, type Weights } from "@tablert/core";
import { type Engine, loadDifferentiation, release, type Tensors } from "@tablert/engine";
import * as tf from "@tensorflow/tfjs-core";
import { factorsOf, type OptimizerState } from "./adamw.ts";
import { CONSTANTS } from "./adamw-kernels.ts";
import type { Descent, Problem } from "./descent.ts";
import { weightBlocks } from "./weight-blocks.ts";

const PARTS = ["parameters", "means", "squares"] as const;

type Block<T> = Record<keyof OptimizerState, T>;

/** `updateOne` in tensor operations. On a CPU that loop is the faster, since it passes over the weights only once. */
function updated({ parameters, means, squares }: Block<tf.Tensor>, slope: tf.Tensor, factors: tf.Tensor) {
  const { meanMemory, squareMemory, epsilon } = CONSTANTS;
  const [stepSize, kept] = tf.split(factors, 2);
  const mean = tf.add(tf.mul(means, meanMemory), tf.mul(slope, 1 - meanMemory));
  const square = tf.add(tf.mul(squares, squareMemory), tf.mul(tf.mul(slope, slope), 1 - squareMemory));
  const move = tf.div(tf.mul(mean, stepSize), tf.add(tf.sqrt(square), epsilon));
  return { parameters: tf.sub(tf.mul(parameters, kept), move), means: mean, squares: square };
}

/** One function takes the gradients and updates the state, which stays on the GPU from step to step. */
export async function deviceDescent({ initial, signature, loss, updateAt }: Problem, engine: Engine): Promise<Descent> {
  const { rateOf, decayOf, clipNorm } = updateAt(1);
  const blocks = weightBlocks(initial, (name) => `${rateOf(name)} ${decayOf(name)}`);
  const [stateName, factorsName] = [(part: string, b: number) => `state/${part}/${b}`, (b: number) => `factors/${b}`];
  const slots = blocks.flatMap((block, b) => PARTS.map((part) => ({ name: stateName(part, b), part, block, b })));
  const stateSignature: Signature = Object.fromEntries(
    slots.map(({ name, block }) => [name, { dtype: "float32", shape: block.shape }]),
  );
  const factorsSignature: Signature = Object.fromEntries(
    blocks.map((_, b) => [factorsName(b), { dtype: "float32", shape: [2] }]),
  );
  const next = (name: string) => `next/${name}`;

  const differentiate = await loadDifferentiation();
  const descend = await engine.compile(
    { ...signature, ...stateSignature, ...factorsSignature },
    (inputs, constant) => {
      const before = blocks.map((_, b) => Object.fromEntries(PARTS.map((part) => [part, inputs[stateName(part, b)]])));
      const parameters: Tensors = Object.assign({}, ...blocks.map(({ split }, b) => split(before[b].parameters)));
      const { value, gradients } = differentiate(parameters, () => loss(parameters, inputs, constant));
      const slopes = blocks.map(({ join }) => join(gradients));
      const norm = tf.sqrt(tf.sum(tf.concat(slopes.map((slope) => tf.sum(tf.mul(slope, slope), 1)))));
      const clip = tf.div(clipNorm, tf.maximum(norm, clipNorm));
      const after = slopes.map((slope, b) =>
        updated(before[b] as Block<tf.Tensor>, tf.mul(slope, clip), inputs[factorsName(b)]),
      );
      return {
        loss: value,
        norm,
        ...Object.fromEntries(slots.map(({ name, part, b }) => [next(name), after[b][part]])),
      };
    },
    slots.map(({ name }) => next(name)),
  );
  const read = await engine.compile(stateSignature, (inputs) =>
    Object.fromEntries(slots.map(({ name }) => [next(name), inputs[name]])),
  );

  /** The state since the first step. */
  let resident: Weights | undefined;
  let isAhead = false;

  return {
    async step(state, feeds, step) {
      const before =
        resident ?? Object.fromEntries(slots.map(({ name, part, block }) => [name, block.pack(state[part])]));
      const factors = blocks.map(({ firstName }, b) => {
        const { stepSize, kept } = factorsOf(firstName, updateAt(step));
        return [factorsName(b), { data: Float32Array.of(stepSize, kept), shape: [2] }];
      });
      const outputs = await descend.run({ ...feeds, ...before, ...Object.fromEntries(factors) });
      release(before);
      [resident, isAhead] = [mapValues(stateSignature, (_, name) => outputs[next(name)]), true];
      return { loss: outputs.loss.data[0], norm: outputs.norm.data[0] };
    },
    async synchronize(state) {
      if (!resident || !isAhead) return;
      const copies = await read.run(resident);
      for (const { name, part, block } of slots) block.unpack(copies[next(name)], state[part]);
      isAhead = false;
    },
    close() {
      release(resident ?? {});
      return Promise.all([descend.dispose(), read.dispose()]);
    },
  };
}
