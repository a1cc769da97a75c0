import { type HostTensor, mapValues, prefixed } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";
import type { Constant, Engine, Feeds, Signature, Tensors } from "./engine.ts";

type Parameters = Readonly<Record<string, HostTensor>>;

export type CompiledGradients = {
  run(parameters: Parameters, feeds: Feeds): Promise<{ loss: number; gradients: Record<string, HostTensor> }>;
  dispose(): Promise<void>;
};

/** So that a parameter and an input may share a name. */
const asInputs = <T>(parameters: Readonly<Record<string, T>>) => prefixed("parameter/", parameters);

/** For use within a compiled function: gives a loss, and its gradient by each parameter. */
export async function loadDifferentiation() {
  await import("@tensorflow/tfjs"); // tfjs-core alone registers no gradients
  return (parameters: Tensors, loss: () => tf.Scalar) => {
    const { value, grads } = tf.engine().gradients(loss, Object.values(parameters));
    // A parameter that the loss does not use has no gradient.
    const gradients = Object.entries(parameters).map(([name, weight], i) => [name, grads[i] ?? tf.mul(weight, 0)]);
    return { value, gradients: Object.fromEntries(gradients) as Tensors };
  };
}

/** Compiles a loss and its gradient by each parameter into one call. */
export async function compileGradients(
  engine: Engine,
  parameterShapes: Readonly<Record<string, readonly (number | string)[]>>,
  signature: Signature,
  loss: (parameters: Tensors, inputs: Tensors, constant: Constant) => tf.Scalar,
): Promise<CompiledGradients> {
  const differentiate = await loadDifferentiation();
  const parameterSignature = asInputs(mapValues(parameterShapes, (shape) => ({ dtype: "float32" as const, shape })));
  const compiled = await engine.compile({ ...signature, ...parameterSignature }, (inputs, constant) => {
    const parameters = mapValues(parameterShapes, (_, name) => inputs[`parameter/${name}`]);
    const { value, gradients } = differentiate(parameters, () => loss(parameters, inputs, constant));
    return { loss: value, ...prefixed("gradient/", gradients) };
  });
  return {
    async run(parameters, feeds) {
      const outputs = await compiled.run({ ...feeds, ...asInputs(parameters) });
      const gradients = mapValues(parameterShapes, (_, name) => outputs[`gradient/${name}`]);
      return { loss: outputs.loss.data[0], gradients };
    },
    dispose: compiled.dispose,
  };
}
