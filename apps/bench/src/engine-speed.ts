// Times training and prediction on one engine and device. peers/gpu_speed.py does the same work in PyTorch.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { NO_LABEL_RULES, readDataset } from "@tablert/datasets";
import { loadEncoder } from "@tablert/encoder/files";
import { loadModel, type RunOptions } from "@tablert/model";
import { writeModelFolder } from "@tablert/model/network";
import { createLearner, freshState, resolveRecipe } from "@tablert/training";

const { values: flags } = parseArgs({
  options: {
    data: { type: "string", default: "" },
    encoder: { type: "string", default: "google-bert/bert-base-cased" },
    engine: { type: "string" },
    device: { type: "string" },
    precision: { type: "string" },
    steps: { type: "string", default: "30" },
    only: { type: "string", multiple: true, default: ["fast", "predict", "paper"] },
  },
});
const options = { engine: flags.engine, device: flags.device, precision: flags.precision } as RunOptions;
const steps = Number(flags.steps);
const { documents } = await readDataset(flags.data);
const encoder = await loadEncoder(flags.encoder);

const report = (task: string, figures: object) => console.log(JSON.stringify({ ...options, task, ...figures }));

/** The first call compiles and loads, so it is reported apart. */
async function time(count: number, work: (index: number) => Promise<unknown>) {
  const times = [];
  for (let index = 0; index <= count; index++) {
    const start = performance.now();
    await work(index);
    times.push(Math.round(10 * (performance.now() - start)) / 10);
  }
  const [firstMs, ...rest] = times;
  return { firstMs, medianMs: rest.sort((a, b) => a - b)[count >> 1], slowestMs: rest.at(-1) };
}

/** The losses show whether two devices did the same work. */
async function timeTraining(recipe: "fast" | "paper") {
  const data = { train: documents, dev: [], labels: NO_LABEL_RULES };
  const learner = await createLearner(data, resolveRecipe({ recipe, epochs: 1 }), encoder, options);
  const state = freshState(learner.initial);
  const losses: number[] = [];
  const times = await time(steps, async (index) => losses.push((await learner.learn(state, index + 1)).loss));
  report(`${recipe} step`, { ...times, firstLoss: losses[0], lastLoss: losses.at(-1) });
  await learner.synchronize(state);
  const weights = await learner.finishedWeights(state.parameters);
  await learner.close();
  return { settings: learner.settings, weights };
}

async function timePrediction({ settings, weights }: Awaited<ReturnType<typeof timeTraining>>) {
  const folder = await mkdtemp(join(tmpdir(), "tablert-bench-"));
  await writeModelFolder(folder, { ...settings, training: {} }, weights, encoder.tokenizerFiles);
  const model = await loadModel(folder, options);
  report("one sentence", await time(steps, (index) => model.extract([documents[index]])));
  const times = await time(3, () => model.extract(documents));
  report("all sentences", { ...times, perSecond: Math.round((1000 * documents.length) / times.medianMs) });
  await model.close();
  await rm(folder, { recursive: true });
}

if (flags.only.includes("fast")) {
  const trained = await timeTraining("fast");
  if (flags.only.includes("predict")) await timePrediction(trained);
}
if (flags.only.includes("paper")) await timeTraining("paper");
