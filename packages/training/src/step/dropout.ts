import { type HostTensor, type Random, seededRandom, sizeOf } from "@tablert/core";
import { type Constant, type Feeds, type Signature, type Tensors, windowOn } from "@tablert/engine";
import * as tf from "@tensorflow/tfjs-core";

/** The places that drop out tensors of one shape at one rate. */
export type DropoutSites = { readonly rate: number; readonly count: number; readonly shape: (number | string)[] };

type Sizes = Readonly<Record<string, number>>;

/** How many different windows a mask may be. */
const OFFSETS = 2 ** 20;

const lengthOf = (shape: DropoutSites["shape"], sizes: Sizes) =>
  sizeOf(shape.map((size) => (typeof size === "number" ? size : sizes[size])));

/**
 * A traced `tf.dropout` would freeze its mask, and drawing millions of numbers each step would be slow. So each mask is
 * a window on one long seeded sequence, and only its bounds are inputs. No batch exceeds the `largest` sizes.
 */
export function createDropout<Kind extends string>(
  sites: Readonly<Record<Kind, DropoutSites>>,
  seed: number,
  largest: Sizes,
) {
  const masks = Object.entries<DropoutSites>(sites).flatMap(([kind, { rate, count, shape }]) =>
    Array.from({ length: rate > 0 ? count : 0 }, (_, index) => ({ name: `dropout/${kind}/${index}`, rate, shape })),
  );

  function sequenceFor(rate: number): HostTensor {
    const lengths = masks.filter((mask) => mask.rate === rate).map(({ shape }) => lengthOf(shape, largest));
    const random = seededRandom(seed);
    const data = new Float32Array(OFFSETS + Math.max(...lengths)).map(() => (random() < rate ? 0 : 1 / (1 - rate)));
    return { data, shape: [data.length] };
  }
  const sequences = new Map([...new Set(masks.map(({ rate }) => rate))].map((rate) => [rate, sequenceFor(rate)]));
  const boundsOf = (name: string) => [`${name}/start`, `${name}/end`];

  return {
    signature: Object.fromEntries(
      masks.flatMap(({ name }) => boundsOf(name).map((bound) => [bound, { dtype: "int32", shape: [1] }])),
    ) as Signature,

    feeds: (sizes: Sizes, random: Random): Feeds =>
      Object.fromEntries(
        masks.flatMap(({ name, shape }) => {
          const start = Math.floor(random() * OFFSETS);
          const values = [start, start + lengthOf(shape, sizes)];
          return boundsOf(name).map((bound, i) => [bound, { data: Int32Array.of(values[i]), shape: [1] }]);
        }),
      ),

    /** Each call of the result uses the next mask of its kind. */
    apply(inputs: Tensors, constant: Constant) {
      const used = new Map<Kind, number>();
      return <T extends tf.Tensor>(x: T, kind: Kind): T => {
        const index = used.get(kind) ?? 0;
        used.set(kind, index + 1);
        const sequence = sequences.get(sites[kind].rate);
        if (!sequence) return x;
        const [start, end] = boundsOf(`dropout/${kind}/${index}`).map((bound) => inputs[bound]);
        return tf.mul<T>(x, windowOn(constant(sequence), start, end, x.shape));
      };
    },
  };
}
