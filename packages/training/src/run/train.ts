import { mapValues, type Weights } from "@tablert/core";
import { checksumOf, type DownloadProgress } from "@tablert/encoder/files";
import { scoreDocuments } from "@tablert/metrics";
import type { ModelSettings, RunOptions } from "@tablert/model";
import { writeWhole } from "@tablert/output";
import { wantsCasing } from "../data/casing.ts";
import { heldOut, learnedDocuments, type NegativeCounts, type TrainingData } from "../data/plan.ts";
import type { RecipeRequest } from "../recipes.ts";
import { canChooseEpoch, isScored } from "../step/schedule.ts";
import { startEncoder } from "../tuning/start-encoder.ts";
import { freshState, writeCheckpoint } from "./checkpoint.ts";
import { asLines, bestOf, type EpochRecord } from "./history.ts";
import { createLearner, type Learner } from "./learner.ts";
import { jobHash, recipeOf } from "./provenance.ts";
import { resumedProvenance, resumedState } from "./resume.ts";
import { openRunFolder, type RunFolderOptions, stoppedRun } from "./run-folder.ts";
import { type Run, saveModel } from "./save-model.ts";

export type TrainingJob = RunFolderOptions &
  RecipeRequest & {
    readonly data: TrainingData;
    /** The model folder to make. */
    readonly out: string;
    readonly run?: RunOptions;
    readonly onDownload?: DownloadProgress;
    /** Gets the last epoch's adapters and heads, before they are merged into a model. */
    readonly onTrained?: (parameters: Weights) => Promise<unknown>;
  };

export type TrainEvent =
  | {
      kind: "start";
      epochs: number;
      steps: number;
      stepsDone: number;
      metricsFile: string;
      negatives: NegativeCounts;
      starter: Learner["starter"];
    }
  /** `loss` is the epoch's mean so far. */
  | { kind: "step"; step: number; epoch: number; loss: number }
  | { kind: "epoch"; record: EpochRecord; isBest: boolean }
  /** `cardFile` is README.md, unless the user had edited the one that was there. */
  | { kind: "saved"; epoch: number; settings: ModelSettings; cardFile: string };

/** A checkpoint is written after each epoch, and this often within a long one. */
const CHECKPOINT_MILLISECONDS = 5 * 60_000;

async function scoreOnDev({ learner, state, data }: Run): Promise<EpochRecord["dev"]> {
  const dev = heldOut(data);
  if (dev.length === 0) return undefined;
  const predicted = await learner.predict(await learner.finishedWeights(state.parameters), dev);
  const { entities, relations } = scoreDocuments(dev, predicted, data.labels);
  return {
    entityF1: entities.f1,
    relationF1: learner.settings.relationTypes.length > 0 ? relations.strict.f1 : undefined,
  };
}

async function* runEpochs(run: Run, encoderChecksum: string): AsyncGenerator<TrainEvent> {
  const { learner, state, folder } = run;
  const [{ epochs, stepsPerEpoch, negatives, starter }, { progress }] = [learner, state];
  const started = performance.now() - progress.seconds * 1000;
  const seconds = () => Math.round(performance.now() - started) / 1000;
  let savedAt = performance.now();
  async function save() {
    await learner.synchronize(state);
    progress.seconds = seconds();
    await writeCheckpoint(folder.checkpoint, state, run.provenance, encoderChecksum);
    savedAt = performance.now();
  }
  yield {
    kind: "start",
    epochs,
    steps: epochs * stepsPerEpoch,
    stepsDone: progress.step,
    metricsFile: folder.metrics,
    negatives,
    starter,
  };
  for (let epoch = progress.history.length + 1; epoch <= epochs; epoch++) {
    while (progress.step < epoch * stepsPerEpoch) {
      const { loss, examples } = await learner.learn(state, ++progress.step);
      progress.loss += loss * examples;
      progress.examples += examples;
      if (performance.now() - savedAt > CHECKPOINT_MILLISECONDS) await save();
      yield { kind: "step", step: progress.step, epoch, loss: progress.loss / progress.examples };
    }
    await learner.synchronize(state);
    const dev = isScored(epoch, learner, canChooseEpoch(heldOut(run.data))) ? await scoreOnDev(run) : undefined;
    const record = { epoch, loss: progress.loss / progress.examples, seconds: seconds(), dev };
    Object.assign(progress, { loss: 0, examples: 0, history: [...progress.history, record] });
    const isBest = dev !== undefined && bestOf(progress.history) === record;
    if (isBest) state.best = mapValues(state.parameters, ({ data, shape }) => ({ data: data.slice(), shape }));
    await save();
    await writeWhole(folder.metrics, asLines(progress.history));
    yield { kind: "epoch", record, isBest };
  }
}

/** Trains a model and saves its best epoch in `job.out`. Steps block the event loop. */
export async function* train(job: TrainingJob): AsyncGenerator<TrainEvent> {
  const { data, asked } = job;
  const folder = await openRunFolder(job.out, job);
  let learner: Learner | undefined;
  try {
    const stopped = await stoppedRun(job.out, job);
    const provenance = stopped
      ? resumedProvenance(stopped, job, data)
      : { job: jobHash(job.recipe, data), recipe: job.recipe, asked };
    const recipe = recipeOf(provenance);
    const casing = wantsCasing(recipe, learnedDocuments(data));
    const encoder = await startEncoder({ ...recipe, casing }, job.onDownload);
    const checksum = checksumOf({ ...encoder.weights, ...encoder.starter?.weights });
    learner = await createLearner(data, recipe, encoder, job.run);
    const state = stopped ? await resumedState(stopped, checksum, learner.initial) : freshState(learner.initial);
    const run = { data, provenance, encoder, learner, state, folder };
    yield* runEpochs(run, checksum);
    await job.onTrained?.(state.parameters);
    yield { kind: "saved", ...(await saveModel(run)) };
  } finally {
    await learner?.close();
    await folder.close();
  }
}
