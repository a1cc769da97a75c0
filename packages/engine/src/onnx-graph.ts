import { basename, dirname } from "node:path";
import { type FileTensor, type StoredTensor, sizeOf } from "@tablert/core";
import onnxProto from "onnx-proto";
import type { Signature } from "./engine.ts";

const { onnx } = onnxProto;

export const ONNX_TYPE = { float32: 1, uint8: 2, int8: 3, int32: 6, int64: 7, bool: 9 } as const;
const ATTRIBUTE_TYPE = { float: 1, int: 2, ints: 7 } as const;
const OPSETS = [
  { domain: "", version: 17 },
  { domain: "com.microsoft", version: 1 },
];

type Values = Float32Array | Uint8Array | Int8Array | Int32Array | BigInt64Array;
type Attributes = Readonly<Record<string, number | readonly number[]>>;
export type Node = { readonly op: string; readonly inputs: readonly string[]; readonly attributes: Attributes };
type Initializer = FileTensor | { readonly data: Values; readonly shape: readonly number[] };

function typeOf(data: Values): number {
  if (data instanceof Float32Array) return ONNX_TYPE.float32;
  if (data instanceof Int32Array) return ONNX_TYPE.int32;
  if (data instanceof BigInt64Array) return ONNX_TYPE.int64;
  return data instanceof Int8Array ? ONNX_TYPE.int8 : ONNX_TYPE.uint8;
}

function encodeInitializer(name: string, tensor: Initializer) {
  const dims = [...tensor.shape];
  if ("data" in tensor) {
    const { buffer, byteOffset, byteLength } = tensor.data;
    return { name, dims, dataType: typeOf(tensor.data), rawData: new Uint8Array(buffer, byteOffset, byteLength) };
  }
  const length = sizeOf(dims) * (tensor.dtype === "int8" ? 1 : 4);
  const place = { location: basename(tensor.file), offset: tensor.offset, length };
  return {
    name,
    dims,
    dataType: ONNX_TYPE[tensor.dtype],
    dataLocation: onnx.TensorProto.DataLocation.EXTERNAL,
    externalData: Object.entries(place).map(([key, value]) => ({ key, value: String(value) })),
  };
}

function encodeAttribute([name, value]: [string, Attributes[string]]) {
  if (typeof value !== "number") return { name, type: ATTRIBUTE_TYPE.ints, ints: [...value] };
  return name === "alpha"
    ? { name, type: ATTRIBUTE_TYPE.float, f: value }
    : { name, type: ATTRIBUTE_TYPE.int, i: value };
}

function encodeNode(name: string, { op, inputs, attributes }: Node) {
  const [opType, domain] = op.split("@");
  return {
    opType,
    domain,
    input: [...inputs],
    output: [name],
    attribute: Object.entries(attributes).map(encodeAttribute),
  };
}

/** A serialised ONNX model, and the folder of the files that hold its weights, if any do. */
export type OnnxModel = { readonly bytes: Uint8Array; readonly weightsFolder?: string };

/** An ONNX graph being built. Values are known by name, and asking for the same one twice adds it once. */
export class OnnxGraph {
  readonly #nodes = new Map<string, Node>();
  readonly #initializers = new Map<string, Initializer>();
  readonly #names = new Map<unknown, string>();

  #add<T>(values: Map<string, T>, key: unknown, value: T): string {
    const name = this.#names.get(key) ?? `_${this.#names.size}`;
    this.#names.set(key, name);
    values.set(name, value);
    return name;
  }

  /** `op` is an operator, or "Operator@domain". */
  node(op: string, inputs: readonly string[], attributes: Attributes = {}): string {
    return this.#add(this.#nodes, JSON.stringify([op, inputs, attributes]), { op, inputs, attributes });
  }

  stored(tensor: StoredTensor): string {
    return this.#add(this.#initializers, tensor, tensor);
  }

  literal(data: Values, shape: readonly number[] = [data.length]): string {
    const key = data.length <= 8 ? `${typeOf(data)}[${shape}]${data}` : {};
    return this.#add(this.#initializers, key, { data, shape });
  }

  int64s(values: readonly number[]): string {
    return this.literal(BigInt64Array.from(values, BigInt));
  }

  scalar(value: number): string {
    return this.literal(Float32Array.of(value), []);
  }

  scalarOf(name: string): number | undefined {
    const tensor = this.#initializers.get(name);
    return tensor?.shape.length === 0 && "data" in tensor ? Number(tensor.data[0]) : undefined;
  }

  /** Keeps only what the outputs, all float32, depend on. `rewrite` may change those nodes. */
  serialize(
    inputs: Signature,
    outputs: Readonly<Record<string, { name: string; rank: number }>>,
    rewrite = (nodes: Map<string, Node>) => nodes,
  ): OnnxModel {
    const needed = new Set(Object.values(outputs).map(({ name }) => name));
    for (const name of needed) for (const input of this.#nodes.get(name)?.inputs ?? []) needed.add(input);
    const initializers = [...this.#initializers].filter(([name]) => needed.has(name));
    const nodes = [...this.#nodes].filter(([name]) => needed.has(name));
    for (const [output, { name }] of Object.entries(outputs)) {
      nodes.push([output, { op: "Identity", inputs: [name], attributes: {} }]);
    }
    const port = (name: string, elemType: number, dim: object[]) => ({
      name,
      type: { tensorType: { elemType, shape: { dim } } },
    });
    const graph = {
      name: "tablert",
      node: [...rewrite(new Map(nodes))].map(([name, node]) => encodeNode(name, node)),
      initializer: initializers.map(([name, tensor]) => encodeInitializer(name, tensor)),
      input: Object.entries(inputs).map(([name, { dtype, shape }]) =>
        port(
          name,
          ONNX_TYPE[dtype],
          shape.map((size) => (typeof size === "number" ? { dimValue: size } : { dimParam: size })),
        ),
      ),
      output: Object.entries(outputs).map(([name, { rank }]) => port(name, ONNX_TYPE.float32, Array(rank).fill({}))),
    };
    const folders = new Set(initializers.flatMap(([, tensor]) => ("file" in tensor ? dirname(tensor.file) : [])));
    if (folders.size > 1) throw new Error(`a function's weight files must share a folder: ${[...folders].join(", ")}`);
    const bytes = onnx.ModelProto.encode({ irVersion: 8, opsetImport: OPSETS, graph }).finish();
    return { bytes, weightsFolder: [...folders][0] };
  }
}
