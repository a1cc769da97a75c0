import { mapValues } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";
import type { Constant, Signature, Tensors } from "./engine.ts";
import { kernels } from "./kernels.ts";
import type { OnnxModel } from "./onnx-graph.ts";
import { Tracer } from "./tracer.ts";

const BACKEND = "tablert-trace";

for (const [kernelName, record] of Object.entries(kernels)) {
  tf.registerKernel({
    kernelName,
    backendName: BACKEND,
    kernelFunc: ({ backend, inputs, attrs }) => record(backend as Tracer, inputs as never, attrs as never),
  });
}

/** Records a TensorFlow.js function as an ONNX model. The caller's own backend is in place again on return. */
export function trace(signature: Signature, compute: (inputs: Tensors, constant: Constant) => Tensors): OnnxModel {
  const tracer = new Tracer(signature);
  const previous = tf.getBackend();
  tf.registerBackend(BACKEND, () => tracer);
  // For a backend that needs no asynchronous start, setBackend has taken effect when it returns.
  void tf.setBackend(BACKEND);
  try {
    const inputs = mapValues(signature, ({ dtype, shape }, name) =>
      tracer.tensor(name, tracer.sizes.traced(shape), dtype),
    );
    const outputs = compute(inputs, (stored) => tracer.tensor(tracer.graph.stored(stored), stored.shape));
    const named = mapValues(outputs, (output) => ({ name: tracer.use(output), rank: output.rank }));
    return tracer.graph.serialize(signature, named);
  } finally {
    tf.removeBackend(BACKEND);
    if (previous) void tf.setBackend(previous);
  }
}
