import type { Document } from "@tablert/core";
import type { Recipe } from "../recipes.ts";

/** Epochs that suit a thousand examples. Other sizes scale it by a square root, so steps still grow with the data. */
const EPOCHS_PER_THOUSAND = 10;
const [FEWEST_EPOCHS, MOST_EPOCHS] = [3, 60];
/** A head start saves half of small data's many epochs, but cutting below this many leaves the labels half learned. */
const FEWEST_WITH_HEAD_START = 8;

export function epochsFor({ epochs }: Recipe, examples: number, hasHeadStart = false): number {
  if (epochs !== "auto") return epochs;
  const plain = EPOCHS_PER_THOUSAND * Math.sqrt(1000 / examples);
  const scaled = hasHeadStart ? Math.min(plain, Math.max(plain / 2, FEWEST_WITH_HEAD_START)) : plain;
  return Math.min(Math.max(Math.round(scaled), FEWEST_EPOCHS), MOST_EPOCHS);
}

/** The share of the peak learning rate at `step`, from 1 to `steps`: a linear rise, then a cosine down. */
export function rateShare(step: number, steps: number, warmup: number): number {
  const rising = Math.ceil(steps * warmup);
  if (step <= rising) return step / rising;
  return (1 + Math.cos((Math.PI * (step - rising)) / (steps - rising + 1))) / 2;
}

/** Scoring on dev costs about as much as ten steps, so short epochs are not all scored. */
const STEPS_BETWEEN_SCORES = 50;
const FEWEST_SCORES = 8;

/** With fewer labels, chance decides which epoch scores best, and the last one is the better bet. */
const FEWEST_TO_CHOOSE = 100;

export function canChooseEpoch(dev: readonly Document[]): boolean {
  const [entities, relations] = [dev.flatMap((one) => one.entities), dev.flatMap((one) => one.relations)];
  return (relations.length || entities.length) >= FEWEST_TO_CHOOSE;
}

/** Whether dev is scored after this epoch. The last always is, and is the only one unless dev `canChoose`. */
export function isScored(
  epoch: number,
  { epochs, stepsPerEpoch }: { epochs: number; stepsPerEpoch: number },
  canChoose: boolean,
): boolean {
  if (!canChoose) return epoch === epochs;
  const every = Math.max(1, Math.floor(Math.min(STEPS_BETWEEN_SCORES / stepsPerEpoch, epochs / FEWEST_SCORES)));
  return (epochs - epoch) % every === 0;
}
