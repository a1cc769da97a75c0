import { type Document, UserError } from "@tablert/core";
import {
  type BenchmarkName,
  formatNotes,
  holdOut,
  type LabelRules,
  NO_LABEL_RULES,
  type Note,
  readBenchmark,
  readDataset,
  readLabelRules,
} from "@tablert/datasets";
import type { TrainingData } from "@tablert/training";

export type InputOptions = {
  readonly train?: readonly string[];
  readonly dev?: readonly string[];
  readonly test?: readonly string[];
  readonly dataset?: BenchmarkName;
  readonly dataDir?: string;
  readonly labels?: string;
  readonly final?: boolean;
};

export type TrainingInputs = TrainingData & { readonly test: readonly Document[] };

/** Of the training texts, when no dev data is given. */
const DEV_SHARE = 0.15;

function report(notes: readonly Note[]): void {
  if (notes.length > 0) console.error(formatNotes(notes));
}

async function readFiles(options: InputOptions, labels: LabelRules, seed: number): Promise<TrainingInputs> {
  if (!options.train) throw new UserError("say what to train on, with --train FILE or --dataset NAME");
  async function read(paths?: readonly string[]): Promise<Document[]> {
    if (!paths) return [];
    const { documents, notes } = await readDataset(paths, { labels });
    report(notes);
    if (documents.length === 0) throw new UserError(`${paths.join(", ")} holds no documents`);
    return documents;
  }
  const [train, dev, test] = [await read(options.train), await read(options.dev), await read(options.test)];
  if (options.dev || options.final) return { train, dev, test, labels };
  const split = holdOut(train, { seed, share: DEV_SHARE });
  console.error(`No --dev, so ${split.dev.length} of the ${train.length} documents are held out, by seed ${seed}.`);
  return { ...split, test, labels };
}

/** Reads what `train` was given, and prints the readers' notes. */
export async function readTrainingInputs(options: InputOptions, seed: number): Promise<TrainingInputs> {
  const { dataset, dataDir, final } = options;
  const labels = options.labels ? await readLabelRules(options.labels) : NO_LABEL_RULES;
  if (!dataset) return { ...(await readFiles(options, labels, seed)), final };
  const { notes, ...corpus } = await readBenchmark(dataset, { dataDir, labels });
  report(notes);
  return { ...corpus, final };
}
