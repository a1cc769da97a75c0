import * as tf from "@tensorflow/tfjs-core";
import type { Signature } from "./engine.ts";
import type { ValueFacts } from "./fuse-products.ts";
import { NamedSizes } from "./named-sizes.ts";
import { OnnxGraph } from "./onnx-graph.ts";

/** A value of the graph, with the shape that it has there. */
type Value = { readonly name: string; readonly shape: readonly number[] };

/**
 * A TensorFlow.js backend whose tensors are values of an ONNX graph. As in real backends a reshape shares its
 * input's data, so a Reshape node is added only when an operator needs the other shape.
 */
export class Tracer extends tf.KernelBackend {
  readonly graph = new OnnxGraph();
  readonly sizes: NamedSizes;
  readonly #shapes = new Map<string, string>();

  constructor(signature: Signature, avoidedSizes: readonly number[]) {
    super();
    this.sizes = new NamedSizes(this.graph, signature, avoidedSizes);
  }

  /** The name of `x` in the graph, seen with the given shape. */
  use(x: tf.TensorInfo, shape: readonly number[] = x.shape): string {
    const value = x.dataId as Value;
    if (String(value.shape) === String(shape)) return value.name;
    return this.graph.node("Reshape", [value.name, this.sizes.reshapeTarget(value.shape, shape)]);
  }

  result(name: string, shape: readonly number[], dtype: tf.DataType = "float32"): tf.TensorInfo {
    this.#shapes.set(name, String(shape));
    return { dataId: { name, shape } satisfies Value, shape: [...shape], dtype };
  }

  tensor(name: string, shape: readonly number[], dtype?: tf.DataType): tf.Tensor {
    return tf.engine().makeTensorFromTensorInfo(this.result(name, shape, dtype));
  }

  readonly facts: ValueFacts = {
    haveOneShape: (a, b) => this.#shapes.has(a) && this.#shapes.get(a) === this.#shapes.get(b),
    scalarOf: (name) => this.graph.scalarOf(name),
  };

  override write(values: tf.backend_util.BackendValues, shape: number[]): object {
    if (shape.some((size) => this.sizes.varies(size))) {
      throw new Error("a traced function cannot make a constant of varying size; the gradient of tf.sum makes one");
    }
    return this.result(this.graph.literal(values as Float32Array | Int32Array, shape), shape).dataId;
  }

  // Values hold no memory, so there is nothing to count or free.
  override incRef(): void {}
  override refCount(): number {
    return 1;
  }
  override disposeData(): boolean {
    return false;
  }
  override numDataIds(): number {
    return 0;
  }
  override floatPrecision(): 32 {
    return 32;
  }
  override dispose(): void {}
}
