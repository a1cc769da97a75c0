import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { writeSeenTexts } from "@tablert/model";
import { writeModelFolder } from "@tablert/model/network";
import { heldOut, learnedDocuments, type TrainingData } from "../data/plan.ts";
import type { StartingEncoder } from "../tuning/start-encoder.ts";
import type { RunState } from "./checkpoint.ts";
import { fitCalibration } from "./fit-calibration.ts";
import { asLines, bestOf } from "./history.ts";
import type { Learner } from "./learner.ts";
import { cardFileIn, modelCard } from "./model-card.ts";
import { type Provenance, recipeOf } from "./provenance.ts";
import { METRICS_FILE, type RunFolder } from "./run-folder.ts";

export type Run = {
  readonly data: TrainingData;
  readonly provenance: Provenance;
  readonly encoder: StartingEncoder;
  readonly learner: Learner;
  readonly state: RunState;
  readonly folder: RunFolder;
};

/** Calibrates the best epoch, and makes it the model in the run's `out`. */
export async function saveModel({ data, provenance, encoder, learner, state, folder }: Run) {
  const [recipe, dev, { history }] = [recipeOf(provenance), heldOut(data), state.progress];
  const weights = await learner.finishedWeights(dev.length > 0 ? state.best : state.parameters);
  const calibration =
    recipe.calibration === "auto" && dev.length > 0
      ? await fitCalibration(dev, (tried) => learner.predict(weights, dev, tried), data.labels.symmetric)
      : learner.settings.calibration;
  const { epoch } = bestOf(history);
  const training = {
    ...recipe,
    encoder: encoder.name,
    starter: encoder.starter?.name ?? encoder.trained?.settings.training.starter ?? "none",
    epochs: learner.epochs,
    final: Boolean(data.final),
    job: provenance.job,
    keptEpoch: epoch,
    history,
  };
  const cardFile = await cardFileIn(folder.out);
  return folder.publish(async (staged) => {
    const settings = await writeModelFolder(
      staged,
      { ...learner.settings, calibration, training },
      weights,
      encoder.tokenizerFiles,
    );
    await writeFile(join(staged, METRICS_FILE), asLines(history));
    await writeFile(join(staged, cardFile), modelCard(settings));
    await writeSeenTexts(staged, { train: learnedDocuments(data), dev }, encoder.trained?.folder);
    return { epoch, settings, cardFile };
  });
}
