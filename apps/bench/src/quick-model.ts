import { join } from "node:path";
import { NO_LABEL_RULES, readDataset } from "@tablert/datasets";
import { resolveRecipe, train } from "@tablert/training";
import { SAMPLE_FILE } from "./paths.ts";

/** After one epoch the model finds next to nothing, and any peer would agree with it. */
const EPOCHS = 3;

/** Trains a small model on the bundled sample, and gives its folder. */
export async function trainQuickModel(scratch: string): Promise<string> {
  const data = { train: (await readDataset(SAMPLE_FILE)).documents, dev: [], labels: NO_LABEL_RULES };
  const recipe = resolveRecipe({ encoder: "sentence-transformers/all-MiniLM-L6-v2", epochs: EPOCHS, casing: false });
  const out = join(scratch, "model");
  for await (const _ of train({ data, recipe, out }));
  return out;
}
