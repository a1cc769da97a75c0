import type { StoredTensor } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";
import { Tracer } from "./tracer.ts";

/** Stands for the matrix `values[i][j] * scales[j]`: values int8 [inputs, outputs], scales float32 [outputs]. */
export type Int8Matrix = { readonly values: StoredTensor; readonly scales: StoredTensor };

const ZERO_POINT = Uint8Array.of(128);

function record(x: tf.Tensor, { values, scales }: Int8Matrix): tf.Tensor {
  const tracer = tf.backend();
  if (!(tracer instanceof Tracer)) throw new Error("int8 products need the onnx engine");
  const { graph } = tracer;
  const [rows] = x.shape;
  const input = tracer.use(x);
  // Each row has its own scale, so that no row depends on its batch.
  const [highest, lowest] = ["ReduceMax", "ReduceMin"].map((op) => graph.node(op, [input], { axes: [1] }));
  const bound = graph.node("Max", [highest, graph.node("Neg", [lowest]), graph.scalar(1e-30)]);
  const step = graph.node("Div", [bound, graph.scalar(127)]);
  const zeroPoints = graph.node("Expand", [graph.literal(ZERO_POINT), tracer.sizes.measure(rows)]);
  const steps = graph.node("Reshape", [step, graph.int64s([-1])]);
  const quantized = graph.node("QuantizeLinear", [input, steps, zeroPoints], { axis: 0 });
  const operands = [
    quantized,
    graph.stored(values),
    graph.scalar(1),
    graph.stored(scales),
    graph.literal(ZERO_POINT, []),
  ];
  const product = graph.node("MatMulIntegerToFloat@com.microsoft", operands);
  return tracer.tensor(graph.node("Mul", [product, step]), [rows, values.shape[1]]);
}

/** x [rows, inputs] times a frozen matrix, in 8-bit integers. A gradient needs `transposed`, and is in int8 too. */
export function int8Product(x: tf.Tensor2D, matrix: Int8Matrix, transposed?: () => Int8Matrix): tf.Tensor2D {
  const product = tf.customGrad((input) => ({
    value: record(input as tf.Tensor, matrix),
    gradFunc: (dy) => {
      if (!transposed) throw new Error("the gradient of an int8 product needs the transposed matrix");
      return record(dy, transposed());
    },
  }));
  return product(x) as tf.Tensor2D;
}
