import { join } from "node:path";
import { mapValues } from "@tablert/core";
import { NO_LABEL_RULES } from "@tablert/datasets";
import { segmentDocument } from "@tablert/tokenization";
import { type Recipe, resolveRecipe } from "@tablert/training";
import type { Bench } from "../bench.ts";
import { nodeScript } from "../paths.ts";
import { ask, type Process, start, withProcess } from "../processes.ts";
import { MAY_HAVE_BF16, OVER_WIDENED } from "../processor.ts";
import { createPeer, peerModel } from "../python.ts";
import { type Figure, listTable, type Section } from "../report.ts";
import { interleave, times } from "../rounds.ts";
import { median, ratios } from "../statistics.ts";
import type { Steps, TrainerReady, TrainerSetup } from "../trainer-process.ts";
import { peerBatches } from "../training-batches.ts";

type Trainer = (steps: number) => Promise<Steps>;

/** `atLeast` is the target for our speed over the peer's. */
type Peer = { readonly name: string; readonly bf16: boolean; readonly allWeights?: boolean; readonly atLeast: number };

const BEST_PRECISION = MAY_HAVE_BF16 ? "bf16" : "fp32";
const ALL_WEIGHTS = `PyTorch ${BEST_PRECISION}, all weights, as \`fast\``;
const BESIDE_BUSY = "TablERT `fast`, beside a busy process";
const WIDENED = "TablERT `fast`, widened int8";

const PEERS: Readonly<Record<Recipe["recipe"], readonly Peer[]>> = {
  fast: [
    { name: ALL_WEIGHTS, bf16: MAY_HAVE_BF16, allWeights: true, atLeast: 3 },
    { name: `PyTorch ${BEST_PRECISION}, the same adapters`, bf16: MAY_HAVE_BF16, atLeast: 2 },
  ],
  paper: [{ name: "PyTorch fp32, all weights", bf16: false, atLeast: 2 }],
};

const WARM_UP_STEPS = 2;

/** The first loss is from the same weights and batch on every side, so only dropout and precision part them. */
const MOST_LOSS_GAP = 0.1;

const besideBusyProcess =
  (learn: Trainer): Trainer =>
  (steps) =>
    withProcess({ command: process.execPath, args: ["-e", "console.log(); while (true);"] }, async ({ line }) => {
      await line();
      return learn(steps);
    });

/** Our trainer on each engine that is installed, and the peers, all from the same first weights. */
async function openTrainers(recipe: Recipe, bench: Bench, processes: Process[]) {
  const { training, model, scratch, threads } = bench;
  const train = training.filter((document) => segmentDocument(document, model.settings.wordStyle).length === 1);
  const weightsFile = join(scratch, `${recipe.recipe}.safetensors`);
  async function ours(options: TrainerSetup["options"], more?: Partial<TrainerSetup>) {
    const child = start(nodeScript("apps/bench/dist/trainer-process.js"));
    processes.push(child);
    const setup: TrainerSetup = { data: { train, dev: [], labels: NO_LABEL_RULES }, recipe, options, ...more };
    const ready = await ask<TrainerReady | { refusal: string }>(child, setup);
    const learn: Trainer = (steps) => ask(child, { steps });
    return { ...ready, learn };
  }

  const onnx = await ours({}, { weightsFile });
  if ("refusal" in onnx) throw new Error(onnx.refusal);
  const { settings, tokenizer, epochs, stepsPerEpoch } = onnx;
  const trainers: Record<string, Trainer> = { [`TablERT \`${recipe.recipe}\``]: onnx.learn };
  for (const { name, bf16, allWeights } of PEERS[recipe.recipe]) {
    const peer = await createPeer(bench.python(), "trainer.Trainer", {
      model: peerModel(settings, tokenizer, weightsFile),
      bf16,
      threads,
      recipe: allWeights ? { ...recipe, adapters: null } : recipe,
      warmupSteps: Math.max(1, Math.ceil(epochs * stepsPerEpoch * recipe.warmup)),
    });
    const batches = peerBatches(train, recipe, settings);
    trainers[name] = (steps) => peer("learn", { batches: batches.splice(0, steps) });
  }
  if (recipe.recipe === "fast") {
    trainers[BESIDE_BUSY] = besideBusyProcess((await ours({})).learn);
    trainers[WIDENED] = (await ours({ fullRangeInt8: true })).learn;
  }
  const tensorflow = recipe.recipe === "fast" ? await ours({ engine: "tensorflow" }) : undefined;
  if (tensorflow && !("refusal" in tensorflow)) trainers["TablERT `fast`, `--engine tensorflow`"] = tensorflow.learn;
  return { trainers, stepsPerEpoch, lacksTensorflow: tensorflow && "refusal" in tensorflow };
}

export async function training(bench: Bench): Promise<Section> {
  const { rounds, stepsPerRound } = bench.sizes;
  const [figures, compared, faults]: [Figure[], Omit<Figure, "column">[], string[]] = [[], [], []];
  const notes = [
    `Scaled to an epoch of ${bench.dataName} from ${rounds * stepsPerRound} steps, on the same batches, optimizer included.`,
    "They are steps of the first epoch. Our later `fast` epochs are shorter, since they reuse the frozen layers' vectors.",
    "Scoring on dev and checkpoints are left out. A peer has the dropout of the recipe that it is compared with.",
  ];
  for (const name of ["fast", "paper"] as const) {
    const recipe = resolveRecipe({
      recipe: name,
      encoder: bench.model.settings.encoder.name,
      syntheticNegatives: 0,
      casing: false,
    });
    const processes: Process[] = [];
    try {
      const { trainers, stepsPerEpoch, lacksTensorflow } = await openTrainers(recipe, bench, processes);
      if (lacksTensorflow) notes.push("The `tensorflow` engine is not installed, so it has no row.");
      const results = await interleave(trainers, [WARM_UP_STEPS, ...times(rounds, () => stepsPerRound)]);
      const epochs = mapValues(results, ([, ...timed]) =>
        timed.map(({ seconds }) => (seconds * stepsPerEpoch) / stepsPerRound),
      );
      const [ours] = Object.keys(results);
      for (const [row, [{ losses }]] of Object.entries(results)) {
        figures.push({ row, column: "Epoch", values: epochs[row], unit: " s" });
        figures.push({ row, column: "First loss", values: [losses[0]] });
        if (!(Math.abs(losses[0] / results[ours][0].losses[0] - 1) < MOST_LOSS_GAP)) faults.push(row);
      }
      for (const { name: peer, atLeast } of PEERS[name]) {
        compared.push({
          row: `${ours} over ${peer}`,
          values: ratios(epochs[peer], epochs[ours]),
          unit: "x",
          target: { atLeast },
        });
      }
      if (name === "fast") {
        const slowdowns = ratios(epochs[BESIDE_BUSY], epochs[ours]);
        compared.push({ row: "Time beside a busy process", values: slowdowns, unit: "x", target: { under: 2.2 } });
        const gains = ratios(epochs[WIDENED], epochs[ours]);
        compared.push({ row: `${ours} over widened int8`, values: gains, unit: "x", target: OVER_WIDENED });
        bench.measured.pytorchEpoch = median(epochs[ALL_WEIGHTS]);
      }
    } finally {
      await Promise.all(processes.map(({ stop }) => stop()));
    }
  }
  return {
    tables: [{ heading: "Trainer", figures }, listTable("Speed", compared)],
    notes,
    failure: faults.length > 0 ? `these do not have our loss: ${faults.join("; ")}` : undefined,
  };
}
