import type { Document } from "@tablert/core";
import { NO_LABEL_RULES } from "@tablert/datasets";
import { loadEncoder } from "@tablert/encoder/files";
import type { RunOptions } from "@tablert/model";
import { passages, segmentDocument } from "@tablert/tokenization";
import { createLearner, freshState, resolveRecipe } from "@tablert/training";
import type { Bench } from "../bench.ts";
import { countDeviceWork, type DeviceWork } from "../device-work.ts";
import { openPipeline, tokenizerOf } from "../open-pipeline.ts";
import type { Section } from "../report.ts";

const WEBGPU: RunOptions = { device: "webgpu" };

const COLUMNS: Record<string, (work: DeviceWork) => number> = {
  Kernels: ({ kernels }) => kernels,
  "Fallbacks to the CPU": ({ fallbacks }) => fallbacks,
  "MB to the GPU": ({ bytesUp }) => bytesUp / 1e6,
  "MB back": ({ bytesDown }) => bytesDown / 1e6,
};

/** With one batch, each step is an epoch. The first has also to move the state there. */
async function openTraining(recipe: "fast" | "paper", encoder: string, train: readonly Document[]) {
  const settings = resolveRecipe({ recipe, encoder, epochs: 2, syntheticNegatives: 0, casing: false });
  const data = { train, dev: [], labels: NO_LABEL_RULES };
  const { initial, learn, close } = await createLearner(data, settings, await loadEncoder(encoder), WEBGPU);
  const state = freshState(initial);
  await learn(state, 1);
  return { step: () => learn(state, 2), close };
}

export async function gpu({ model, training }: Bench): Promise<Section> {
  const batch = training.slice(0, resolveRecipe({}).batchSize);
  const [tokenizer, { wordStyle, windowing }] = [tokenizerOf(model), model.settings];
  // A pipeline would split these into batches as they happened to arrive.
  const jobs = batch.flatMap((one) => [...passages(one.text, segmentDocument(one, wordStyle), tokenizer, windowing)]);
  const counts = await countDeviceWork(async (counted) => {
    const { reader, close } = await openPipeline(model, WEBGPU);
    await counted("Prediction", () => reader.read(jobs)).finally(close);
    for (const recipe of ["fast", "paper"] as const) {
      const { step, close } = await openTraining(recipe, model.settings.encoder.name, batch);
      await counted(`A \`${recipe}\` step`, step).finally(close);
    }
  });
  const figures = Object.entries(counts).flatMap(([row, work]) =>
    Object.entries(COLUMNS).map(([column, figureOf]) => ({ row, column, values: [figureOf(work)] })),
  );
  return {
    tables: [{ heading: `${batch.length} sentences`, figures }],
    notes: ["These are counts, not times, so a software driver gives the same. The steps are of the second epoch."],
  };
}
