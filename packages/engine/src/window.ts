import { sizeOf } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";
import { Tracer } from "./tracer.ts";

/** `sequence` from `start` up to `end`, as a tensor of this shape. Unlike `tf.slice`'s, the bounds are inputs, int32 [1]. */
export function windowOn(sequence: tf.Tensor, start: tf.Tensor, end: tf.Tensor, shape: number[]): tf.Tensor {
  const [tracer, length] = [tf.backend(), sizeOf(shape)];
  if (!(tracer instanceof Tracer)) return tf.reshape(tf.slice(sequence, start.dataSync()[0], length), shape);
  const operands = [sequence, start, end].map((x) => tracer.use(x));
  return tf.reshape(tracer.tensor(tracer.graph.node("Slice", operands), [length]), shape);
}
