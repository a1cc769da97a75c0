import { join } from "node:path";
import type { Document } from "@tablert/core";
import { openWriter } from "@tablert/datasets";
import type { Engine } from "@tablert/engine";
import { passages } from "@tablert/tokenization";
import type { Bench } from "../bench.ts";
import { openPipeline, pipelineOver, tokenizerOf } from "../open-pipeline.ts";
import { listTable, percents, type Section } from "../report.ts";
import { secondsOf } from "../rounds.ts";
import { ratios } from "../statistics.ts";
import { rawTexts, type Text } from "../texts.ts";

type Reader = Awaited<ReturnType<typeof openPipeline>>["reader"];
type Job = Parameters<Reader["read"]>[0][number];

const BATCH_SENTENCES = 10;

/** An engine that tells how long each of its runs took. */
const timedEngine = (engine: Engine, onRun: (seconds: number) => void): Engine => ({
  ...engine,
  async compile(...program) {
    const { run, dispose } = await engine.compile(...program);
    async function timedRun(...feeds: Parameters<typeof run>) {
      const started = performance.now();
      return run(...feeds).finally(() => onRun((performance.now() - started) / 1000));
    }
    return { run: timedRun, dispose };
  },
});

export async function overhead({ model, news, scratch, sizes }: Bench): Promise<Section> {
  let network = 0;
  const { reader } = await openPipeline(model, {}, (engine) =>
    timedEngine(engine, (seconds) => {
      network += seconds;
    }),
  );
  // Apart from the pipeline's, so that finding the jobs does not fill the cache of the one that is timed.
  const untimed = tokenizerOf(model);
  const answers = new Map<string, Awaited<ReturnType<Reader["read"]>>[number]>();
  const keyOf = ({ pieces, wordPieces }: Job) => `${pieces} ${wordPieces.length}`;
  const replay = async (batch: readonly Job[]) => batch.flatMap((job) => answers.get(keyOf(job)) ?? []);
  const extractor = pipelineOver(model, { ...reader, read: replay });

  /** The stages overlap in use. To time each alone, the network reads first and its answers are then replayed. */
  async function stages(texts: readonly Text[]) {
    const jobs = texts.flatMap(({ text, spans }) => [...passages(text, [spans], untimed, model.settings.windowing)]);
    jobs.sort((a, b) => a.pieces.length - b.pieces.length);
    const results: Awaited<ReturnType<Reader["read"]>> = [];
    network = 0;
    const reading = await secondsOf(async () => {
      for (let i = 0; i < jobs.length; i += BATCH_SENTENCES)
        results.push(...(await reader.read(jobs.slice(i, i + BATCH_SENTENCES))));
    });
    for (const [i, job] of jobs.entries()) answers.set(keyOf(job), results[i]);
    let documents: Document[] = [];
    const tokenizing = await secondsOf(async () => {
      documents = await extractor.extract(rawTexts(texts));
    });
    const writing = await secondsOf(async () => {
      const writer = await openWriter(join(scratch, "documents.jsonl"), { predictions: true });
      for (const document of documents) await writer.write(document);
      await writer.close();
    });
    return { tokenizing, decoding: reading - network, writing, network };
  }

  await stages(news(sizes.batch / 5));
  const rounds = [];
  for (let round = 0; round < sizes.rounds; round++) rounds.push(await stages(news(sizes.batch / 2)));
  await reader.close();
  const rest = rounds.map(({ tokenizing, decoding, writing }) => tokenizing + decoding + writing);
  const totals = rounds.map((round, i) => round.network + rest[i]);
  const share = (seconds: readonly number[]) => percents(ratios(seconds, totals));
  const figures = [
    { row: "Splitting, tokenizing and building documents", ...share(rounds.map(({ tokenizing }) => tokenizing)) },
    { row: "Packing batches and decoding", ...share(rounds.map(({ decoding }) => decoding)) },
    { row: "Writing", ...share(rounds.map(({ writing }) => writing)) },
    { row: "All but the network", ...share(rest), target: { under: 10 } },
  ];
  return {
    tables: [listTable("Share of the time", figures)],
    notes: ["On one thread in one process, so without the messages to and from workers."],
  };
}
