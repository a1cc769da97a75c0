import type { Signature } from "./engine.ts";
import type { OnnxGraph } from "./onnx-graph.ts";

/**
 * TensorFlow.js knows only fixed shapes, so each named size is traced as a prime too large to be a layer's width.
 * A shape worked out from them, in a gradient too, can then be factored back into the names.
 */
const STAND_INS = [10007, 10009, 10037, 10039, 10061, 10067, 10069, 10079];

export class NamedSizes {
  readonly #graph: OnnxGraph;
  /** `measured` is the graph's value that holds the true size, as a list of one. */
  readonly #sizes = new Map<string, { standIn: number; measured: string }>();

  constructor(graph: OnnxGraph, signature: Signature) {
    this.#graph = graph;
    for (const [input, { shape }] of Object.entries(signature)) {
      shape.forEach((size, axis) => {
        if (typeof size === "number" || this.#sizes.has(size)) return;
        const standIn = STAND_INS[this.#sizes.size];
        if (!standIn) throw new RangeError(`a signature may name at most ${STAND_INS.length} sizes`);
        this.#sizes.set(size, { standIn, measured: graph.node("Shape", [input], { start: axis, end: axis + 1 }) });
      });
    }
  }

  traced(shape: readonly (number | string)[]): number[] {
    return shape.map((size) => (typeof size === "number" ? size : (this.#sizes.get(size)?.standIn ?? Number.NaN)));
  }

  varies(size: number): boolean {
    return size > 0 && [...this.#sizes.values()].some(({ standIn }) => size % standIn === 0);
  }

  /** The graph's value for a traced size, as a list of one. */
  measure(size: number): string {
    const named = [...this.#sizes.values()].find(({ standIn }) => size > 0 && size % standIn === 0);
    if (!named) return this.#graph.int64s([size]);
    const rest = size / named.standIn;
    return rest === 1 ? named.measured : this.#graph.node("Mul", [named.measured, this.measure(rest)]);
  }

  /** The second input of a Reshape. It is a constant where ONNX's 0 (unchanged) and -1 (the rest) can say it. */
  reshapeTarget(from: readonly number[], to: readonly number[]): string {
    const target = to.map((size, axis) => (this.varies(size) ? (size === from[axis] ? 0 : -1) : size));
    if (target.filter((size) => size === -1).length <= 1) return this.#graph.int64s(target);
    const sizes = to.map((size) => this.measure(size));
    return this.#graph.node("Concat", sizes, { axis: 0 });
  }
}
