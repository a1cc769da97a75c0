import type { Feeds, HostTensor, Signature, StoredTensor } from "@tablert/core";
import type * as tf from "@tensorflow/tfjs-core";

export type { Feeds, Signature };

export type Tensors = Readonly<Record<string, tf.Tensor>>;

/** Brings frozen fp32 weights into a function. An engine prepares each once, however often the function runs. */
export type Constant = (stored: StoredTensor) => tf.Tensor;

export type Compiled = {
  run(feeds: Feeds): Promise<Record<string, HostTensor>>;
  dispose(): Promise<void>;
};

export type Engine = {
  /** Whether it can leave results on a GPU. Other engines give `kept` results as they do the rest. */
  readonly keepsOnDevice?: boolean;
  /**
   * `compute` must be pure TensorFlow.js operations with float32 results, and read no tensor's values.
   * The results named in `kept` are only for feeding to a function, and must be given to `release` in the end.
   */
  compile(
    signature: Signature,
    compute: (inputs: Tensors, constant: Constant) => Tensors,
    kept?: readonly string[],
  ): Promise<Compiled>;
};

export type EngineOptions = {
  readonly engine?: "onnx" | "tensorflow";
  readonly device?: "cpu" | "cuda" | "webgpu";
  readonly threads?: number;
  /** The int8 matrices are not from `quantize`, and may overflow. Processors where they would use slower products. */
  readonly fullRangeInt8?: boolean;
};
