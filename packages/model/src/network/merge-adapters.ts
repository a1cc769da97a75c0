import type { Weights } from "@tablert/core";
import { mergeAdapter } from "@tablert/encoder";
import type { Engine } from "@tablert/engine";

const matrix = (rows: string, columns: string) => ({ dtype: "float32", shape: [rows, columns] }) as const;

/** An encoder's weights, with each adapter among `parameters` merged into its kernel. */
export async function mergeAdapters(
  weights: Weights,
  parameters: Weights,
  scale: number,
  engine: Engine,
): Promise<Weights> {
  const merger = await engine.compile(
    { kernel: matrix("outputs", "inputs"), down: matrix("rank", "inputs"), up: matrix("outputs", "rank") },
    ({ kernel, down, up }) => ({ merged: mergeAdapter(kernel, down, up, scale) }),
  );
  const result = { ...weights };
  for (const [name, kernel] of Object.entries(weights)) {
    const [down, up] = [".down", ".up"].map((part) => parameters[name.replace(/\.kernel$/, part)]);
    if (name.endsWith(".kernel") && down) result[name] = (await merger.run({ kernel, down, up })).merged;
  }
  await merger.dispose();
  return result;
}
