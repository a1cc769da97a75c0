import type { StoredTensor } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";
import type { OnnxGraph } from "./onnx-graph.ts";
import { Tracer } from "./tracer.ts";

/** Stands for the matrix `inputScales[i] * values[i][j] * scales[j]`, where `values` is int8 [inputs, outputs]. */
export type Int8Matrix = {
  readonly values: StoredTensor;
  readonly scales: StoredTensor;
  /** Applied to the input before it is quantised, to even out its columns. Default: all 1. */
  readonly inputScales?: StoredTensor;
};

export type Int8Options = {
  /** A small negative number that no input is below, as after GELU. Nearly all 256 levels then go to positive ones. */
  readonly lowest?: number;
  /** The same matrix, transposed. A gradient needs it, and is in int8 too. */
  readonly transposed?: () => Int8Matrix;
};

/** The levels below zero for an input with a known `lowest`. */
const NEGATIVE_LEVELS = 16;

/** The level that stands for zero, and each row's step between levels, [rows, 1]. No row depends on its batch. */
function rowLevels(graph: OnnxGraph, input: string, lowest?: number): { zero: number; step: string } {
  const [highest, least] = ["ReduceMax", "ReduceMin"].map((op) => graph.node(op, [input], { axes: [1] }));
  const zero = lowest === undefined ? 128 : NEGATIVE_LEVELS;
  const forNegatives =
    lowest === undefined
      ? [graph.node("Div", [least, graph.scalar(-127)]), graph.scalar(1e-30)]
      : [graph.scalar(-lowest / zero)];
  return { zero, step: graph.node("Max", [graph.node("Div", [highest, graph.scalar(255 - zero)]), ...forNegatives]) };
}

function record(x: tf.Tensor, { values, scales, inputScales }: Int8Matrix, lowest?: number): tf.Tensor {
  const tracer = tf.backend();
  if (!(tracer instanceof Tracer)) throw new Error("int8 products need the onnx engine");
  const { graph } = tracer;
  const [rows] = x.shape;
  const input = inputScales ? graph.node("Mul", [tracer.use(x), graph.stored(inputScales)]) : tracer.use(x);
  const { zero, step } = rowLevels(graph, input, lowest);
  const zeroPoint = graph.literal(Uint8Array.of(zero), []);
  const levels = [
    graph.node("Reshape", [step, graph.int64s([-1])]),
    graph.node("Expand", [zeroPoint, tracer.sizes.measure(rows)]),
  ];
  const quantized = graph.node("QuantizeLinear", [input, ...levels], { axis: 0 });
  const operands = [quantized, graph.stored(values), step, graph.stored(scales), zeroPoint];
  const product = graph.node("MatMulIntegerToFloat@com.microsoft", operands);
  return tracer.tensor(product, [rows, values.shape[1]]);
}

/** x [rows, inputs] times a frozen matrix, in 8-bit integers. */
export function int8Product(x: tf.Tensor2D, matrix: Int8Matrix, { lowest, transposed }: Int8Options = {}): tf.Tensor2D {
  const product = tf.customGrad((input) => ({
    value: record(input as tf.Tensor, matrix, lowest),
    gradFunc: (dy) => {
      if (!transposed) throw new Error("the gradient of an int8 product needs the transposed matrix");
      return record(dy, transposed());
    },
  }));
  return product(x) as tf.Tensor2D;
}
