import { join } from "node:path";
import { type Document, type Entity, mapValues } from "@tablert/core";
import { readDataset } from "@tablert/datasets";
import { loadModel, type Model, readModelFolder, type SavedModel, usableCores } from "@tablert/model";
import { type Contender, compactRow, OURS, ourContender, peerContenders, warmUp } from "./contenders.ts";
import { SAMPLE_FILE } from "./paths.ts";
import { type Process, start } from "./processes.ts";
import { PYTHON_PEER } from "./python.ts";
import type { Sizes } from "./sizes.ts";
import { corpusOf, createDealer, type Deal } from "./texts.ts";

/** What the sections share. Models and peers are loaded and warmed when first asked for, and then stay. */
export type Bench = {
  readonly model: SavedModel;
  readonly compact?: SavedModel;
  readonly threads: number;
  readonly sizes: Sizes;
  /** A folder that goes when the run ends. */
  readonly scratch: string;
  /** The name of the corpus that `news` and `training` come from. */
  readonly dataName: string;
  readonly news: Deal;
  /** Further kinds of text, by name. */
  readonly others: Readonly<Record<string, Deal>>;
  readonly training: readonly Document[];
  /** Goes with `training`. */
  readonly dev: readonly Document[];
  /** For the F1 of each row that runs `model`: `dev`, or none if the model lacks its types. */
  readonly modelDev: readonly Document[];
  /** What a section leaves for a later one. `pytorchEpoch` is in seconds, for all weights in the best precision. */
  readonly measured: { pytorchEpoch?: number };
  ours(saved: SavedModel): Promise<Model>;
  python(): Process;
  contenders(): Promise<Contender[]>;
  close(): Promise<void>;
};

export type BenchOptions = Pick<Bench, "sizes" | "scratch"> & { model: string; compact?: string; dataDir?: string };

const read = async (...files: string[]) => (await readDataset(files)).documents;

type Data = Pick<Bench, "dataName" | "training" | "dev"> & { news: Document[]; others: Record<string, Document[]> };

async function readData(dataDir: string | undefined): Promise<Data> {
  if (dataDir === undefined) {
    const sample = await read(SAMPLE_FILE);
    return { dataName: "Sample", news: sample, training: sample, dev: [], others: {} };
  }
  const readIn = (corpus: string, ...files: string[]) => read(...files.map((file) => join(dataDir, corpus, file)));
  return {
    dataName: "CoNLL04",
    news: await readIn("conll04", "conll04.corp"),
    training: await readIn("conll04", "train.json"),
    dev: await readIn("conll04", "dev.json"),
    others: { SciERC: await readIn("scierc", "train.json"), CoNLL03: await readIn("conll03", "eng.train") },
  };
}

export async function openBench({ dataDir, sizes, scratch, ...folders }: BenchOptions): Promise<Bench> {
  const model = await readModelFolder(folders.model);
  const compact = folders.compact === undefined ? undefined : await readModelFolder(folders.compact);
  const { dataName, news, training, dev, others } = await readData(dataDir);
  const isKnown = ({ type }: Entity) => model.settings.entityTypes.includes(type);
  const dealer = createDealer(model);
  const dealOf = (documents: readonly Document[]) => dealer(corpusOf(documents, model));
  const loaded = new Map<SavedModel, Model>();
  let python: Process | undefined;
  let contenders: Promise<Contender[]> | undefined;

  async function openContenders(): Promise<Contender[]> {
    const sample = bench.news(sizes.batch);
    const rowsOf = async (saved: SavedModel) => [
      ourContender(OURS, saved, await bench.ours(saved)),
      // A compact model is measured against the peers on the whole one, so it may be one that they can't run.
      ...(saved === compact && saved.settings.architecture.casing
        ? []
        : await peerContenders(bench.python(), saved, sample, bench)),
    ];
    const [rows, compactRows] = [await rowsOf(model), compact ? await rowsOf(compact) : []];
    return [...rows, ...compactRows.map((row) => ({ ...row, name: compactRow(row.name) }))];
  }

  const bench: Bench = {
    model,
    compact,
    sizes,
    scratch,
    dataName,
    training,
    dev,
    modelDev: dev.some(({ entities }) => entities.some(isKnown)) ? dev : [],
    measured: {},
    threads: usableCores(),
    news: dealOf(news),
    others: mapValues(others, dealOf),
    async ours(saved) {
      const known = loaded.get(saved);
      if (known) return known;
      const opened = await loadModel(saved.folder);
      loaded.set(saved, opened);
      await warmUp(opened, bench);
      return opened;
    },
    python: () => (python ??= start(PYTHON_PEER)),
    contenders: () => (contenders ??= openContenders()),
    async close() {
      await Promise.all([python?.stop(), ...[...loaded.values()].map((opened) => opened.close())]);
    },
  };
  return bench;
}
