import { closeSync, openSync, readSync } from "node:fs";
import { open, realpath, writeFile } from "node:fs/promises";
import { type HostTensor, sizeOf, type TensorData, UserError } from "@tablert/core";
import { checksumOf, lastBlock, sampledChecksum } from "./checksum.ts";

/** `file` has no symbolic links in it, and `offset` counts bytes from its start. */
export type TensorEntry = { file: string; offset: number; dtype: string; shape: number[] };

type Metadata = Readonly<Record<string, string>>;

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

const LENGTH_BYTES = 8;
const DTYPE_NAMES: Readonly<Record<string, string>> = { F32: "float32", F16: "float16", BF16: "bfloat16", I8: "int8" };

const dtypeOf = (data: unknown) => (data instanceof Int8Array ? "I8" : data instanceof Uint16Array ? "BF16" : "F32");

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView) => new Uint8Array(buffer, byteOffset, byteLength);

function parseHeader(header: Buffer, fault: Error) {
  try {
    return JSON.parse(header.toString());
  } catch {
    throw fault;
  }
}

/** Lists a safetensors file's tensors without reading them. */
export async function listTensors(path: string): Promise<{ tensors: Record<string, TensorEntry>; metadata: Metadata }> {
  const file = await realpath(path);
  const handle = await open(file);
  try {
    const { size } = await handle.stat();
    const { buffer: prefix } = await handle.read(Buffer.alloc(LENGTH_BYTES), 0, LENGTH_BYTES, 0);
    const start = LENGTH_BYTES + Number(prefix.readBigUInt64LE());
    const cutShort = new UserError(`${path} is cut short or is not a safetensors file`);
    if (start > size || start === LENGTH_BYTES) throw cutShort;
    const { buffer } = await handle.read(Buffer.alloc(start - LENGTH_BYTES), 0, start - LENGTH_BYTES, LENGTH_BYTES);
    const { __metadata__: metadata = {}, ...header } = parseHeader(buffer, cutShort);
    const entries = Object.entries(header as Header).map(([name, { dtype, shape, data_offsets }]) => {
      if (start + data_offsets[1] > size) throw cutShort;
      return [name, { file, offset: start + data_offsets[0], dtype: DTYPE_NAMES[dtype] ?? dtype, shape }];
    });
    return { tensors: Object.fromEntries(entries), metadata };
  } finally {
    await handle.close();
  }
}

/**
 * `listTensors` for a file from `writeTensors`, refusing one whose numbers have changed since. An older file has no
 * checksum, but its last tensor is of trained weights, which never end in a block of zeros.
 */
export async function listCheckedTensors(path: string): ReturnType<typeof listTensors> {
  const { tensors, metadata } = await listTensors(path);
  const descriptor = openSync(path, "r");
  try {
    const entries = Object.values(tensors).sort((a, b) => a.offset - b.offset);
    const stored = entries.map(({ offset: start, dtype, shape }) => ({
      bytes: sizeOf(shape) * ({ int8: 1, bfloat16: 2 }[dtype] ?? 4),
      read(offset: number, length: number) {
        const block = new Uint8Array(length);
        readSync(descriptor, block, 0, length, start + offset);
        return block;
      },
    }));
    const isWhole = metadata.checksum
      ? sampledChecksum(stored) === metadata.checksum
      : stored.slice(-1).every((last) => lastBlock(last).some(Boolean));
    if (!isWhole) throw new UserError(`${path} is damaged: its numbers are not those that were saved`);
    return { tensors, metadata };
  } finally {
    closeSync(descriptor);
  }
}

async function readInto<Data extends ArrayBufferView>(data: Data, { file, offset }: TensorEntry): Promise<Data> {
  const handle = await open(file);
  await handle.read(bytesOf(data), 0, data.byteLength, offset).finally(() => handle.close());
  return data;
}

function fromFloat16(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  const size = exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15);
  return bits >> 15 ? -size : size;
}

/** Reads a tensor of floats, widening half precision. */
export async function readTensor(entry: TensorEntry): Promise<HostTensor> {
  const { dtype, shape } = entry;
  if (dtype === "float32") return { data: await readInto(new Float32Array(sizeOf(shape)), entry), shape };
  if (dtype !== "float16" && dtype !== "bfloat16") throw new UserError(`${entry.file} has weights of type ${dtype}`);
  const halves = await readInto(new Uint16Array(sizeOf(shape)), entry);
  if (dtype === "float16") return { data: new Float32Array(halves).map(fromFloat16), shape };
  return { data: new Float32Array(new Uint32Array(halves).map((bits) => bits << 16).buffer), shape };
}

type Bfloat16Tensor = { readonly data: Uint16Array; readonly shape: readonly number[] };

/** Rounds each number to its upper 16 bits. */
export function toBfloat16({ data, shape }: HostTensor): Bfloat16Tensor {
  const bits = new Uint32Array(data.buffer, data.byteOffset, data.length);
  return { data: new Uint16Array(bits.map((word) => (word + 0x8000) >>> 16)), shape };
}

/** Writes float32, bfloat16 and int8 tensors with their checksum, and returns that once they are on disk. */
export async function writeTensors(
  path: string,
  tensors: Readonly<Record<string, HostTensor<TensorData> | Bfloat16Tensor>>,
  metadata?: Metadata,
): Promise<string> {
  const checksum = checksumOf(tensors);
  // The widest first, so that each is aligned and can be used where it is mapped.
  const ordered = Object.entries(tensors).sort(([, a], [, b]) => b.data.BYTES_PER_ELEMENT - a.data.BYTES_PER_ELEMENT);
  let end = 0;
  const header = ordered.map(([name, { data, shape }]) => {
    end += data.byteLength;
    return [name, { dtype: dtypeOf(data), shape, data_offsets: [end - data.byteLength, end] }];
  });
  const json = JSON.stringify({ __metadata__: { ...metadata, checksum }, ...Object.fromEntries(header) });
  const start = Buffer.alloc(Math.ceil((LENGTH_BYTES + Buffer.byteLength(json)) / 64) * 64, " ");
  start.writeBigUInt64LE(BigInt(start.length - LENGTH_BYTES));
  start.write(json, LENGTH_BYTES);
  await writeFile(path, [start, ...ordered.map(([, { data }]) => bytesOf(data))], { flush: true });
  return checksum;
}
