import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { HostTensor } from "@tablert/core";
import { NO_LABEL_RULES } from "@tablert/datasets";
import { checksumOf, listTensors, loadEncoder, readTensor, writeTensors } from "@tablert/encoder/files";
import { type RunOptions, readModelFolder } from "@tablert/model";
import { listWeights, type Starter } from "@tablert/model/network";
import { learnWordStyle } from "@tablert/tokenization";
import { mergeChanges, type RecipeChanges, resolveRecipe, train } from "@tablert/training";
import { type Part, SYMMETRIC } from "./mixture.ts";

/** One pass over varied data leaves little to overfit. */
const COMMON: RecipeChanges = {
  starter: "none",
  epochs: 1,
  batchSize: 16,
  warmup: 0.03,
  hiddenDropout: 0,
  entityHead: "spans",
  keepOverlaps: false,
  typedRows: false,
  syntheticNegatives: 0,
  sentenceReach: 0,
  restrictArguments: false,
  calibration: "none",
};

const MINILM = { encoder: "sentence-transformers/all-MiniLM-L6-v2", learningRate: 1e-3 };

export const RECIPES = {
  base: { encoder: "FacebookAI/roberta-base", headLearningRate: 1e-3 },
  small: { ...MINILM, casing: false, adapters: { frozenShare: 0 } },
  // The low rank, with `trimRelations`, keeps the package under 25 MB.
  "small-cased": { ...MINILM, casing: true, adapters: { frozenShare: 0, rank: 12, scale: 4 } },
} satisfies Record<string, RecipeChanges>;

const STEPS_BETWEEN_LINES = 50;

/** Trains in `work`, or goes on with the run that stopped there. The starter offers no ready types yet. */
export async function pretrain(
  name: keyof typeof RECIPES,
  parts: readonly Part[],
  work: string,
  run: RunOptions,
): Promise<Starter> {
  const [out, trainedFile] = [join(work, name), join(work, `${name}.safetensors`)];
  const recipe = resolveRecipe(mergeChanges(COMMON, RECIPES[name]));
  const data = {
    train: parts.flatMap(({ train }) => train),
    dev: [],
    labels: { ...NO_LABEL_RULES, symmetric: SYMMETRIC },
  };
  await mkdir(work, { recursive: true });
  if (!existsSync(out)) {
    for await (const event of train({
      recipe,
      data,
      out,
      run,
      resume: true,
      onTrained: (all) => writeTensors(trainedFile, all),
    })) {
      if (event.kind === "start") console.error(`${data.train.length} sentences, ${event.steps} steps`);
      if (event.kind === "step" && event.step % STEPS_BETWEEN_LINES === 0)
        console.error(`step ${event.step}, loss ${event.loss.toFixed(2)}`);
    }
  }

  const saved = await readModelFolder(out);
  const inputScales = Object.entries(await listWeights(saved)).filter(([weight]) => weight.endsWith(".inputScales"));
  const weights: Record<string, HostTensor> = {};
  for (const [weight, tensor] of [...Object.entries((await listTensors(trainedFile)).tensors), ...inputScales]) {
    weights[weight] = await readTensor(tensor);
  }
  // The sciences' labels cut words such as "McDonald" in two, and other corpora keep "London-based" whole.
  const general = parts.filter((part) => part.name === "Re-DocRED").flatMap(({ train }) => train);
  const { formatVersion, fingerprint, checksums, training, ...network } = saved.settings;
  return {
    formatVersion: 1,
    name,
    encoderChecksum: checksumOf((await loadEncoder(recipe.encoder)).weights),
    adapterScale: recipe.adapters?.scale as number,
    network: { ...network, wordStyle: learnWordStyle(general), argumentTypes: [] },
    ready: { entityTypes: {}, relationTypes: {}, argumentTypes: [] },
    weights,
  };
}
