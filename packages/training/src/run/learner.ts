import { type Document, mapValues, seededRandom, shuffled, type Weights } from "@tablert/core";
import type { EncoderWeights } from "@tablert/encoder/files";
import { createEngine } from "@tablert/engine";
import { type RunOptions, usableCores } from "@tablert/model";
import {
  BATCH_PIECES,
  CASE_EMBEDDINGS,
  createPipeline,
  createReader,
  initialHeadWeights,
  int8Weights,
  mergeAdapters,
  precisionOf,
  TAG_EMBEDDINGS,
} from "@tablert/model/network";
import { createTokenizer } from "@tablert/tokenization";
import { planModel, type TrainingData } from "../data/plan.ts";
import { pruneToStudent } from "../distill/student.ts";
import { STREAM } from "../random-streams.ts";
import type { Recipe } from "../recipes.ts";
import { starterHeads } from "../starter/starter-heads.ts";
import { createObjective } from "../step/objective.ts";
import { epochsFor } from "../step/schedule.ts";
import { createStepper } from "../step/stepper.ts";
import { adapterTuning } from "../tuning/adapter-tuning.ts";
import { openFrozenBottom } from "../tuning/frozen-bottom.ts";
import { fullTuning } from "../tuning/full-tuning.ts";
import { grownHeads } from "../tuning/grown-heads.ts";
import { measureInputScales } from "../tuning/input-scales.ts";
import { fittingHeads, type StartingEncoder } from "../tuning/start-encoder.ts";
import { usedVocabulary } from "../tuning/vocabulary.ts";

/** Examples on which the encoder's vectors are measured for int8. */
const SAMPLE_SIZE = 16;

const withWeights = ({ config, weights }: EncoderWeights, more: Weights) => ({
  config,
  weights: { ...weights, ...more },
});

export type Learner = Awaited<ReturnType<typeof createLearner>>;

/** Puts together all that a run computes with. The learner touches no file. */
export async function createLearner(
  data: TrainingData,
  recipe: Recipe,
  start: StartingEncoder,
  options: RunOptions = {},
) {
  const [precision, threads] = [precisionOf(options), options.threads ?? usableCores()];
  const engine = await createEngine({ ...options, threads });
  const tokenizer = createTokenizer(start.tokenizerFiles.tokenizer, start.tokenizerFiles.config);
  const planned = await planModel(data, recipe, start, tokenizer);
  const { rows, examples, restore } = usedVocabulary(start.weights.pieces, planned.examples);
  const sample = shuffled(examples, seededRandom(recipe.seed, STREAM.sample));
  const sequences = sample.map(({ pieces }) => pieces);
  const inputScalesOf = (encoder: EncoderWeights) =>
    measureInputScales(encoder, sequences.slice(0, SAMPLE_SIZE), engine);

  const { starter } = start;
  const adapted = starter && (await mergeAdapters(start.weights, starter.weights, starter.adapterScale, engine));
  const given = { ...start, ...withWeights(start, { ...adapted, pieces: rows }) };
  const student = await pruneToStudent(given, recipe, sequences, engine);
  const encoder = student ?? given;
  const settings = { ...planned.settings, encoder: { name: start.name, config: encoder.config } };
  // The encoder has learned to expect its case embeddings, so they stay with it even where the heads are new.
  const learnedCases = (starter?.weights ?? start.trained?.heads)?.[CASE_EMBEDDINGS];
  const cases: Weights = learnedCases ? { [CASE_EMBEDDINGS]: learnedCases } : {};
  const teacher = student && {
    encoder: withWeights(given, { ...(await inputScalesOf(given)), ...cases }),
    heads: fittingHeads(start, settings),
    precision,
  };

  const [random, inputScales] = [seededRandom(recipe.seed, STREAM.weights), await inputScalesOf(encoder)];
  const kept = { ...cases, ...(recipe.keepHeads && start.trained?.heads) };
  const fresh = grownHeads(kept, initialHeadWeights(settings, random));
  const started =
    starter &&
    (await starterHeads(starter, { settings, examples: sample, fresh }, { weights: given.weights, engine, precision }));
  const heads = teacher?.heads ?? started?.heads ?? fresh;
  if (!recipe.typedRows) heads[TAG_EMBEDDINGS].data.fill(0);
  const tuning = recipe.adapters
    ? adapterTuning(withWeights(encoder, inputScales), recipe.adapters, { engine, precision, random })
    : fullTuning(encoder.weights);
  // The teacher keeps its heads while the student's change.
  const initial = { ...tuning.initial, ...mapValues(heads, ({ data, shape }) => ({ data: data.slice(), shape })) };
  const objective = createObjective(settings, recipe, examples, teacher);
  const epochs = epochsFor(recipe, examples.length, started?.isFamiliar);
  // Case embeddings are learned, and lie under every layer.
  const hasFrozenBottom = tuning.frozenLayers > 0 && !settings.architecture.casing;
  const bottom = hasFrozenBottom ? await openFrozenBottom(encoder.config, tuning, engine) : undefined;
  const setup = { epochs, objective, tuning, bottom, initial, engine, threads };
  const stepper = await createStepper(examples, recipe, setup);

  /** The weights as a model folder holds them. */
  async function finishedWeights(parameters: Weights) {
    const merged: Weights = { ...(await tuning.merge(parameters)), ...inputScales };
    const headWeights = mapValues(heads, (_, name) => parameters[name]);
    return { ...merged, pieces: restore(merged.pieces), ...headWeights, ...int8Weights(encoder.config, merged) };
  }

  /** What a model with these `finishedWeights` predicts. */
  async function predict(weights: Weights, documents: readonly Document[], calibration = settings.calibration) {
    const reader = await createReader({ ...settings, calibration }, weights, engine, precision);
    return createPipeline({ ...settings, reader, tokenizer, batchPieces: BATCH_PIECES[options.device ?? "cpu"] })
      .extract(documents)
      .finally(reader.close);
  }

  return {
    ...stepper,
    settings,
    negatives: planned.negatives,
    starter: starter && { name: starter.name, matches: started?.matches },
    initial,
    finishedWeights,
    predict,
  };
}
