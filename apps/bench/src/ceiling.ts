import type { EncoderConfig } from "@tablert/encoder/files";
import type { Bench } from "./bench.ts";
import { createPeer } from "./python.ts";
import { sum } from "./statistics.ts";
import type { Text } from "./texts.ts";

/** Multiplications and additions in the encoder's matrix products, attention's included, for one sequence. */
export const operationsFor = (
  { layers, width, innerWidth }: Pick<EncoderConfig, "layers" | "width" | "innerWidth">,
  pieces: number,
): number => 2 * layers * pieces * width * (4 * width + 2 * innerWidth + 2 * pieces);

/** Finds the fastest way to multiply int8 matrices here. Each call of `seconds` measures that way's rate anew. */
export async function openCeiling({ model, python, threads, sizes: { matrixSeconds } }: Bench) {
  const { config } = model.settings.encoder;
  const { width, innerWidth } = config;
  const matrices = await createPeer(python(), "matrix_rate.MatrixRate", { width, innerWidth, threads });
  const way = await matrices<string>("fastest", { seconds: matrixSeconds });
  const rates: number[] = [];
  /** How long the texts would take if the model were nothing but its products, all at that rate. */
  async function seconds(texts: readonly Text[]): Promise<number> {
    const rate = await matrices<number>("rate", { way, seconds: matrixSeconds });
    rates.push(rate);
    return sum(texts.map(({ pieces }) => operationsFor(config, pieces))) / rate;
  }
  return { way, rates, seconds };
}
