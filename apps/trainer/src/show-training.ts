import { relative } from "node:path";
import { percent } from "@tablert/core";
import type { EpochRecord, NegativeCounts, TrainEvent } from "@tablert/training";
import { createProgress, formatDuration } from "./progress.ts";

function formatEpoch({ epoch, loss, seconds, dev }: EpochRecord, epochs: number): string {
  const relations = dev?.relationF1 === undefined ? "" : `, strict relations ${percent(dev.relationF1)}`;
  const scores = dev ? `  dev F1: entities ${percent(dev.entityF1)}${relations}` : "";
  const count = `${epoch}/${epochs}`.padStart(2 * String(epochs).length + 1);
  return `epoch ${count}  loss ${loss.toFixed(3)}${scores}  ${formatDuration(seconds)}`;
}

function adviceOn({ labelled, synthetic, isWanted }: NegativeCounts): string {
  if (!isWanted) return "";
  const lack =
    "No training sentence names two entities without a relation, so expect false alarms; label some that do.";
  const made = `Made ${synthetic} more sentences from yours, to teach that a denial, a wish or a mere mention is no relation.`;
  return [labelled === 0 && lack, synthetic > 0 && made].filter(Boolean).join("\n");
}

function describeStarter(starter: Extract<TrainEvent, { kind: "start" }>["starter"]): string {
  if (!starter) return "";
  const { entities = [], relations = [] } = starter.matches ?? {};
  const pairs = [
    ...Array.from(entities, ([own, type]) => `${own} as ${type}`),
    ...Array.from(relations, ([own, { type, isReversed }]) => `${own} as ${type}${isReversed ? ", reversed" : ""}`),
  ];
  return `Training from the starter${pairs.length > 0 ? `, with ${pairs.join("; ")}` : ""}.`;
}

/** Runs a training to its end, with a progress bar and a line for each epoch on stderr. */
export async function showTraining(events: AsyncIterable<TrainEvent>): Promise<void> {
  let [progress, epochs] = [createProgress(), 0];
  try {
    for await (const event of events) {
      if (event.kind === "step") {
        progress.update(event.step, `epoch ${event.epoch}/${epochs}  loss ${event.loss.toFixed(3)}`);
        continue;
      }
      progress.clear();
      if (event.kind === "start") {
        [progress, epochs] = [createProgress(event.steps, event.stepsDone), event.epochs];
        const advice = [describeStarter(event.starter), adviceOn(event.negatives)].filter(Boolean).join("\n");
        if (advice) console.error(advice);
        const work = event.stepsDone > 0 ? `Resuming after step ${event.stepsDone} of` : `Training ${epochs} epochs,`;
        console.error(`${work} ${event.steps} steps. Metrics go to ${relative(".", event.metricsFile)}.`);
      } else if (event.kind === "epoch") {
        console.error(`${formatEpoch(event.record, epochs)}${event.isBest ? "  (best)" : ""}`);
      } else {
        console.error(`Kept epoch ${event.epoch}.`);
        if (event.cardFile !== "README.md")
          console.error(`Your README.md stays; the new model card is ${event.cardFile}.`);
      }
    }
  } finally {
    progress.clear();
  }
}
