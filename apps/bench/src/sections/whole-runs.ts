import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Document, UserError } from "@tablert/core";
import { loadModel } from "@tablert/model";
import { type RecipeChanges, resolveRecipe } from "@tablert/training";
import type { Bench } from "../bench.ts";
import { devScores } from "../dev-scores.ts";
import { nodeScript } from "../paths.ts";
import { withProcess } from "../processes.ts";
import { type Figure, listTable, type Section } from "../report.ts";
import { secondsOf } from "../rounds.ts";

/** What `train` did before there was a starter. */
const PLAIN_BERT: RecipeChanges = {
  encoder: "google-bert/bert-base-cased",
  entityHead: "bilou",
  relationOutput: "softmax",
  syntheticNegatives: 0,
};

type Run = { readonly train: readonly Document[]; readonly dev?: readonly Document[]; readonly config: RecipeChanges };

let files = 0;

/** Runs `tablert train`, and gives the model's folder and the time to its first line of scores. */
async function timeTraining({ train, dev, config }: Run, scratch: string) {
  const path = (extension = "") => join(scratch, `run-${files++}${extension}`);
  function written(extension: string, values: readonly object[]): string {
    const file = path(extension);
    writeFileSync(file, values.map((value) => `${JSON.stringify(value)}\n`).join(""));
    return file;
  }
  const out = path();
  const data = ["--train", written(".jsonl", train), ...(dev ? ["--dev", written(".jsonl", dev)] : [])];
  const flags = [...data, "--config", written(".json", [config]), "--out", out];
  const launch = nodeScript("apps/trainer/bin/tablert.js", "train", ...flags);
  return { out, seconds: await withProcess(launch, ({ line }) => secondsOf(line)) };
}

export async function wholeRuns({ training, dev, model, scratch, sizes, measured }: Bench): Promise<Section> {
  if (measured.pytorchEpoch === undefined) throw new UserError("the training section gave no time for PyTorch");
  const figures: Figure[] = [];
  async function measure(row: string, run: Run): Promise<number> {
    const { out, seconds } = await timeTraining({ ...run, config: { ...run.config, ...sizes.runChanges } }, scratch);
    figures.push({ row, column: "Time", values: [seconds], unit: " s" });
    const trained = await loadModel(out);
    figures.push(...(await devScores(row, dev, trained.extract).finally(trained.close)));
    return seconds;
  }
  const config = { encoder: model.settings.encoder.name };
  const few = training.slice(0, sizes.fewLabels);
  const all = await measure(`${training.length} sentences`, {
    train: training,
    dev: dev.length > 0 ? dev : undefined,
    config,
  });
  const started = await measure(`${few.length} sentences`, { train: few, config });
  const plain = await measure(`${few.length} sentences, plain BERT`, { train: few, config: PLAIN_BERT });

  const paperEpochs = Number(resolveRecipe({ recipe: "paper" }).epochs);
  const pytorch = measured.pytorchEpoch * paperEpochs;
  figures.push({ row: `PyTorch, ${paperEpochs} times its epoch`, column: "Time", values: [pytorch], unit: " s" });
  const compared = [
    { row: "All sentences, over PyTorch", values: [pytorch / all], unit: "x", target: { atLeast: 10 } },
    { row: "Few sentences, over plain BERT", values: [plain / started], unit: "x", target: { atLeast: 5 } },
  ];
  // Runs that were cut short show only that the section works.
  const isWhole = sizes.runChanges === undefined;
  return {
    tables: [{ heading: "Labels", figures }, ...(isWhole ? [listTable("Speed", compared)] : [])],
    notes: [
      "One run each of `tablert train`, from the start of its process to its scores on held-out data.",
      "PyTorch's time is its epoch above, times the epochs of `paper`. Plain BERT has the paper's heads, adapters and no starter.",
      ...(isWhole ? [] : [`Every run had ${JSON.stringify(sizes.runChanges)}.`]),
    ],
  };
}
