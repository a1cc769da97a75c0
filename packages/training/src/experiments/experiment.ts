import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { type Document, seededRandom, shuffled, UserError } from "@tablert/core";
import { cutIntoSentences, splitOffDev } from "@tablert/datasets";
import type { DownloadProgress } from "@tablert/encoder/files";
import { type Scores, scoreDocuments } from "@tablert/metrics";
import { loadModel, type RunOptions, readModelFolder } from "@tablert/model";
import { precisionOf } from "@tablert/model/network";
import { writeWhole } from "@tablert/output";
import type { TrainingData } from "../data/plan.ts";
import { readTrainingInputs } from "../data/training-inputs.ts";
import { STREAM } from "../random-streams.ts";
import type { RecipeRequest } from "../recipes.ts";
import type { EpochRecord } from "../run/history.ts";
import {
  beganInVersion1,
  jobHash,
  matchingProvenance,
  type Provenance,
  recipeOf,
  type StoredProvenance,
} from "../run/provenance.ts";
import { stoppedRun } from "../run/run-folder.ts";
import { type TrainEvent, train } from "../run/train.ts";
import type { Experiment, Variant } from "./experiment-file.ts";

/** Version 2 added the recipe and the precision. */
const RESULT_FORMAT_VERSION = 2;

type StoredResult = StoredProvenance & {
  readonly formatVersion: number;
  readonly precision?: RunOptions["precision"];
  readonly trainingSeconds: number;
  readonly predicted: readonly Document[];
};

export type RunResult = {
  readonly variant: string;
  readonly seed: number;
  readonly scoreOn: Variant["scoreOn"];
  readonly trainingSeconds: number;
  readonly scores: Scores;
};

export type ExperimentOptions = {
  /** Gets a folder for each variant and seed. */
  readonly out: string;
  readonly run?: RunOptions;
  /** Otherwise a model is deleted once its predictions are stored. */
  readonly keepModels?: boolean;
  readonly onDownload?: DownloadProgress;
  /** Must read a run's events to their end. */
  follow(label: string, events: AsyncIterable<TrainEvent>): Promise<void>;
};

async function readResult(file: string): Promise<StoredResult> {
  const result: StoredResult = JSON.parse(await readFile(file, "utf8"));
  if (result.formatVersion <= RESULT_FORMAT_VERSION) return result;
  throw new UserError(`${file} has format version ${result.formatVersion}, which needs a later TablERT`);
}

const otherRun = (folder: string, difference = "other data or settings") =>
  new UserError(`${folder} was made with ${difference}; delete it, or choose another --out`);

/** What a run that has no result yet has left: a checkpoint, or a model that was never scored. */
async function unfinishedRun(modelFolder: string): Promise<StoredProvenance | undefined> {
  if (!existsSync(modelFolder)) return (await stoppedRun(modelFolder, { resume: true }))?.provenance;
  return { job: String((await readModelFolder(modelFolder)).settings.training.job) };
}

type Task = { label: string; modelFolder: string; request: RecipeRequest; data: TrainingData };

/** Trains the model unless it is there, and has it read `texts`. */
async function trainAndPredict(
  task: Task,
  texts: readonly Document[],
  givenEntities: boolean,
  options: ExperimentOptions,
) {
  const [{ label, modelFolder: out, request, data }, { run, onDownload }] = [task, options];
  if (!existsSync(out)) await options.follow(label, train({ ...request, data, out, run, resume: true, onDownload }));
  const history = (await readModelFolder(out)).settings.training.history as EpochRecord[];
  const model = await loadModel(out, run);
  const predicted = await model.extract(texts, { givenEntities }).finally(model.close);
  return { predicted, trainingSeconds: history.at(-1)?.seconds ?? 0 };
}

/** What `train` would work with if `count` of the training sentences were all that it was given. */
function sampled(data: TrainingData, count: number, seed: number): TrainingData {
  const drawn = shuffled(data.train.flatMap(cutIntoSentences), seededRandom(seed, STREAM.draw)).slice(0, count);
  return { ...data, ...(data.final ? { train: drawn, dev: [] } : splitOffDev(drawn, { seed })) };
}

/** `earlier` is the variant's run with the seed before, whose recipe a new run follows whatever the defaults are now. */
async function runOne(variant: Variant, seed: number, earlier: Provenance | undefined, options: ExperimentOptions) {
  const folderOf = (slug: string) => join(options.out, slug, `seed-${seed}`);
  const folder = folderOf(variant.slug);
  const [resultFile, modelFolder] = [join(folder, "result.json"), join(folder, "model")];
  const recipe = { ...(earlier ? recipeOf(earlier) : variant.recipe), seed };
  const request = { recipe, asked: { ...variant.asked, seed }, corpus: variant.inputs.dataset };
  const precision = precisionOf(options.run ?? {});

  const finished = existsSync(resultFile) ? await readResult(resultFile) : undefined;
  const stored = finished ?? (await unfinishedRun(modelFolder));
  const asVersion1 = Boolean(stored && beganInVersion1(stored) && (finished || !existsSync(modelFolder)));
  // Every seed holds out the same documents.
  const { data: all, test } = await readTrainingInputs({ ...variant.inputs, asVersion1 }, 1);
  const gold = variant.scoreOn === "test" ? test : all.dev;
  const data = variant.sample ? sampled(all, variant.sample, seed) : all;
  const resultHash = (used: object) => jobHash([used, variant.entitiesFrom], { ...data, dev: [...data.dev, ...gold] });
  const matched = stored && matchingProvenance(stored, request, finished ? resultHash : (used) => jobHash(used, data));
  if (stored && !matched) throw otherRun(folder);
  if (finished?.precision && finished.precision !== precision)
    throw otherRun(folder, `--precision ${finished.precision}`);
  const provenance = {
    job: resultHash(matched?.recipe ?? recipe),
    recipe: matched?.recipe ?? recipe,
    asked: request.asked,
  };

  async function finish(): Promise<StoredResult> {
    const given = variant.entitiesFrom && (await readResult(join(folderOf(variant.entitiesFrom), "result.json")));
    const task = { label: `${variant.name}, seed ${seed}`, modelFolder, request, data };
    const outcome = await trainAndPredict(task, given ? given.predicted : gold, Boolean(given), options);
    const result = { formatVersion: RESULT_FORMAT_VERSION, ...provenance, precision, ...outcome };
    await writeWhole(resultFile, JSON.stringify(result));
    if (!options.keepModels) await rm(modelFolder, { recursive: true });
    return result;
  }

  const { trainingSeconds, predicted } = finished ?? (await finish());
  const scores = scoreDocuments(gold, predicted, data.labels);
  return { provenance, result: { variant: variant.name, seed, scoreOn: variant.scoreOn, trainingSeconds, scores } };
}

/** Runs every variant with one seed before the next seed. Finished runs are read back, and a stopped one resumes. */
export async function* runExperiment(
  { seeds, variants }: Experiment,
  options: ExperimentOptions,
): AsyncGenerator<RunResult> {
  const earlier = new Map<Variant, Provenance>();
  for (const seed of seeds) {
    for (const variant of variants) {
      const { provenance, result } = await runOne(variant, seed, earlier.get(variant), options);
      earlier.set(variant, provenance);
      yield result;
    }
  }
}
