import { mapValues } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";
import type { Constant, Signature, Tensors } from "./engine.ts";
import { fuseProducts } from "./fuse-products.ts";
import { kernels } from "./kernels.ts";
import { SizeCollision } from "./named-sizes.ts";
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

type Compute = (inputs: Tensors, constant: Constant) => Tensors;

function record(signature: Signature, compute: Compute, fuse: boolean, avoidedSizes: readonly number[]): OnnxModel {
  const tracer = new Tracer(signature, avoidedSizes);
  const previous = tf.getBackend();
  tf.registerBackend(BACKEND, () => tracer);
  // For a backend that needs no asynchronous start, setBackend has taken effect when it returns.
  void tf.setBackend(BACKEND);
  try {
    const inputs = mapValues(signature, ({ dtype, shape }, name) =>
      tracer.tensor(name, tracer.sizes.traced(shape), dtype),
    );
    const outputs = compute(inputs, (stored) =>
      tracer.tensor(tracer.graph.stored(stored), tracer.sizes.traced(stored.shape)),
    );
    const named = mapValues(outputs, (output) => ({ name: tracer.use(output), rank: output.rank }));
    return tracer.graph.serialize(signature, named, fuse ? (nodes) => fuseProducts(nodes, tracer.facts) : undefined);
  } finally {
    tf.removeBackend(BACKEND);
    if (previous) void tf.setBackend(previous);
  }
}

/** Records a TensorFlow.js function as an ONNX model. The caller's own backend is in place again on return. */
export function trace(signature: Signature, compute: Compute, { fuse = false } = {}): OnnxModel {
  // The weights' sizes show only as the function runs.
  for (const avoidedSizes: number[] = []; ;) {
    try {
      return record(signature, compute, fuse, avoidedSizes);
    } catch (error) {
      if (!(error instanceof SizeCollision)) throw error;
      avoidedSizes.push(error.size);
    }
  }
}
