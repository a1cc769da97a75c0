// Our side of the training rows, in a process of its own as the peer's is: an engine owns TensorFlow.js's backend.
// The first line of stdin is a `TrainerSetup`, and each later one `{ steps }`.
import { createInterface } from "node:readline";
import { UserError } from "@tablert/core";
import { loadEncoder, writeTensors } from "@tablert/encoder/files";
import type { EngineOptions } from "@tablert/engine";
import type { RunOptions } from "@tablert/model";
import { createLearner, freshState, type Learner, type Recipe, type TrainingData } from "@tablert/training";
import { secondsOf } from "./rounds.ts";

/** `weightsFile` gets the weights before the first step, for the peer to start from. */
export type TrainerSetup = {
  data: TrainingData;
  recipe: Recipe;
  options: RunOptions & EngineOptions;
  weightsFile?: string;
};

export type TrainerReady = Pick<Learner, "settings" | "epochs" | "stepsPerEpoch"> & { tokenizer: object };

/** Losses are per sentence. */
export type Steps = { seconds: number; losses: number[] };

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const answer = (value: TrainerReady | Steps | { refusal: string }) => console.log(JSON.stringify(value));

async function serve({ data, recipe, options, weightsFile }: TrainerSetup): Promise<void> {
  const encoder = await loadEncoder(recipe.encoder);
  const { settings, epochs, stepsPerEpoch, initial, learn } = await createLearner(data, recipe, encoder, options);
  // The learner's own embedding table holds only the rows that the data uses.
  if (weightsFile) await writeTensors(weightsFile, { ...initial, ...encoder.weights });
  answer({ settings, epochs, stepsPerEpoch, tokenizer: encoder.tokenizerFiles.tokenizer });
  const state = freshState(initial);
  for await (const line of lines) {
    const [{ steps }, losses]: [{ steps: number }, number[]] = [JSON.parse(line), []];
    const seconds = await secondsOf(async () => {
      while (losses.length < steps) losses.push((await learn(state, ++state.progress.step)).loss);
    });
    answer({ seconds, losses });
  }
}

await serve(JSON.parse((await lines.next()).value as string)).catch((error) => {
  if (!(error instanceof UserError)) throw error;
  answer({ refusal: error.message });
});
