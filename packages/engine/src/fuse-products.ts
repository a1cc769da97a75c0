import type { Node } from "./onnx-graph.ts";

/** What is known of a graph's values, by name. */
export type ValueFacts = {
  haveOneShape(a: string, b: string): boolean;
  scalarOf(name: string): number | undefined;
};

/**
 * Gemm computes alpha × A × B + C. This folds into each the scaling and the sums that follow it, where nothing else
 * reads its result, since each node costs a GPU a dispatch. `nodes` are in the order that they run in.
 */
export function fuseProducts(nodes: ReadonlyMap<string, Node>, facts: ValueFacts): Map<string, Node> {
  const readers = new Map<string, number>();
  for (const { inputs } of nodes.values())
    for (const input of inputs) readers.set(input, (readers.get(input) ?? 0) + 1);
  const fused = new Map<string, Node>();

  const loneProduct = (name: string, result: string) =>
    fused.get(name)?.op === "Gemm" && readers.get(name) === 1 && facts.haveOneShape(name, result)
      ? fused.get(name)
      : undefined;

  /** Puts `node` last in the order, as `result`, in place of `name`. */
  function replace(name: string, result: string, node: Node): true {
    fused.delete(name);
    fused.set(result, node);
    return true;
  }

  /** A product that has its C may pass the addend on, if that C is a product too. */
  function add(name: string, addend: string, result: string): boolean {
    const product = loneProduct(name, result);
    if (!product) return false;
    const [a, b, c] = product.inputs;
    if (c !== undefined && !(facts.haveOneShape(c, result) && add(c, addend, c))) return false;
    return replace(name, result, { ...product, inputs: [a, b, c ?? addend] });
  }

  function scale(name: string, factor: string, result: string): boolean {
    const [product, alpha] = [loneProduct(name, result), facts.scalarOf(factor)];
    if (product?.inputs.length !== 2 || alpha === undefined || "alpha" in product.attributes) return false;
    return replace(name, result, { ...product, attributes: { ...product.attributes, alpha } });
  }

  for (const [name, node] of nodes) {
    const [fold, [left, right]] = [{ Add: add, Mul: scale }[node.op], node.inputs];
    if (!(fold?.(left, right, name) || fold?.(right, left, name))) fused.set(name, node);
  }
  return fused;
}
