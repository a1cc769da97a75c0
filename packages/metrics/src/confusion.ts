import type { Document } from "@tablert/core";
import { type Item, type Outcome, outcomes, type ScoreOptions, typesIn } from "./items.ts";
import { pairUp, placeKey } from "./pairing.ts";

/** `counts[gold][predicted]`, in the order of `types`, with one more row and column for "nothing there". */
export type ConfusionMatrix = { readonly types: readonly string[]; readonly counts: readonly (readonly number[])[] };

function matrixOf(all: readonly Outcome[]): ConfusionMatrix {
  const types = typesIn(all);
  const counts = Array.from({ length: types.length + 1 }, () => new Array<number>(types.length + 1).fill(0));
  const placeOf = (item?: Item) => (item ? types.indexOf(item.type) : types.length);
  const count = (gold?: Item, predicted?: Item) => counts[placeOf(gold)][placeOf(predicted)]++;
  for (const outcome of all) {
    const { pairs, missed, wrong } = pairUp(outcome, placeKey);
    for (const item of outcome.correct) count(item, item);
    for (const item of missed) count(item, undefined);
    for (const item of wrong) count(undefined, item);
    for (const { gold, predicted } of pairs) {
      if (gold.type !== predicted.type) count(gold, predicted);
      else {
        // A reversed relation: the diagonal holds only what is right.
        count(gold, undefined);
        count(undefined, predicted);
      }
    }
  }
  return { types, counts };
}

/** Which type was predicted on each gold span, and on each gold pair of spans (the boundaries criterion). */
export const confusionMatrices = (
  gold: readonly Document[],
  predicted: readonly Document[],
  options: ScoreOptions = {},
): { entities: ConfusionMatrix; relations: ConfusionMatrix } => ({
  entities: matrixOf(outcomes(gold, predicted, "entities", options)),
  relations: matrixOf(outcomes(gold, predicted, "boundaries", options)),
});
