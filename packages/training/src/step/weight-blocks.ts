import { type HostTensor, sizeOf, type Weights, zeros } from "@tablert/core";
import type { Tensors } from "@tablert/engine";
import * as tf from "@tensorflow/tfjs-core";

/** A block has rows, so that a GPU can sum them side by side. */
const ROW = 1024;

/** 64 MB, which is half of the largest buffer that WebGPU promises. */
const MOST_IN_BLOCK = 2 ** 24;

type Member = { readonly name: string; readonly shape: readonly number[] };

const totalOf = (members: readonly Member[]) => members.reduce((sum, { shape }) => sum + sizeOf(shape), 0);

/** Weights laid end to end in one matrix, so that one operation updates them all. Zeros fill its last row. */
function blockOf(members: readonly Member[]) {
  const shape = [Math.ceil(totalOf(members) / ROW), ROW];
  const sizes = members.map((member) => sizeOf(member.shape));
  const padding = sizeOf(shape) - totalOf(members);
  const starts = members.map((_, i) => totalOf(members.slice(0, i)));
  return {
    shape,
    /** Stands for all of them, which are of one kind. */
    firstName: members[0].name,

    pack(weights: Weights): HostTensor {
      const block = zeros(shape);
      for (const [i, { name }] of members.entries()) block.data.set(weights[name].data, starts[i]);
      return block;
    },

    unpack({ data }: HostTensor, into: Weights): void {
      for (const [i, { name }] of members.entries())
        into[name].data.set(data.subarray(starts[i], starts[i] + sizes[i]));
    },

    join(tensors: Tensors): tf.Tensor {
      const flat = members.map(({ name }) => tf.reshape(tensors[name], [-1]));
      return tf.reshape(tf.concat([...flat, tf.tensor1d(new Float32Array(padding))]), shape);
    },

    split(block: tf.Tensor): Tensors {
      const flat = tf.split(tf.reshape(block, [-1]), [...sizes, padding]);
      return Object.fromEntries(members.map((member, i) => [member.name, tf.reshape(flat[i], [...member.shape])]));
    },
  };
}

/** Shares the weights out among few blocks, each of which holds one kind. */
export function weightBlocks(weights: Weights, kindOf: (name: string) => string) {
  const [groups, open] = [[] as Member[][], new Map<string, Member[]>()];
  for (const [name, { shape }] of Object.entries(weights)) {
    let group = open.get(kindOf(name));
    if (!group || totalOf(group) + sizeOf(shape) > MOST_IN_BLOCK) {
      group = [];
      groups.push(group);
      open.set(kindOf(name), group);
    }
    group.push({ name, shape });
  }
  return groups.map(blockOf);
}
