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

/** Compiles a loss and its gradient by each parameter into one call. */
export async function compileGradients(
  engine: Engine,
  parameterShapes: Readonly<Record<string, readonly (number | string)[]>>,
  signature: Signature,
  loss: (parameters: Tensors, inputs: Tensors, constant: Constant) => tf.Scalar,
): Promise<CompiledGradients> {
  await import("@tensorflow/tfjs"); // tfjs-core alone registers no gradients
  const names = Object.keys(parameterShapes);
  const parameterSignature = asInputs(mapValues(parameterShapes, (shape) => ({ dtype: "float32" as const, shape })));
  const compiled = await engine.compile({ ...signature, ...parameterSignature }, (inputs, constant) => {
    const parameters = mapValues(parameterShapes, (_, name) => inputs[`parameter/${name}`]);
    const { value, grads } = tf.engine().gradients(() => loss(parameters, inputs, constant), Object.values(parameters));
    // A parameter that the loss does not use has no gradient.
    return {
      loss: value,
      ...Object.fromEntries(names.map((name, i) => [`gradient/${name}`, grads[i] ?? tf.mul(parameters[name], 0)])),
    };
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
