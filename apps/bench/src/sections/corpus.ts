import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { submitCorpus, workOnCorpus } from "@tablert/corpus";
import { loadModel, type Model } from "@tablert/model";
import type { Bench } from "../bench.ts";
import { withProcess } from "../processes.ts";
import { listTable, type Section } from "../report.ts";
import { interleave, times } from "../rounds.ts";
import { ratios } from "../statistics.ts";
import { rawTexts, type Text } from "../texts.ts";

const [REDIS, LOOPBACK] = ["redis-server", "127.0.0.1"];

/** Characters. Far below the default, so that a short run has enough shards to share out. */
const SHARD_SIZE = 2000;

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, LOOPBACK);
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** Seconds from the workers' start to the last shard's being stored. */
async function work(redis: string, workers: readonly Model[], texts: readonly Text[]): Promise<number> {
  const address = { redis, name: crypto.randomUUID() };
  await submitCorpus(
    address,
    texts.map(({ text }) => ({ input: { text } })),
    { shardSize: SHARD_SIZE },
  );
  const started = performance.now();
  let stored = Number.NaN;
  const notify = () => {
    stored = performance.now();
  };
  await Promise.all(workers.map((model) => workOnCorpus({ ...address, notify }, model)));
  return (stored - started) / 1000;
}

export async function corpus({ model, news, scratch, sizes }: Bench): Promise<Section> {
  if (spawnSync(REDIS, ["--version"]).error) return { tables: [], notes: [`Not measured: ${REDIS} is not installed.`] };
  const port = await freePort();
  const redis = `redis://${LOOPBACK}:${port}`;
  const args = ["--bind", LOOPBACK, "--port", String(port), "--dir", scratch, "--appendonly", "yes"];
  const workers = await Promise.all(times(2, () => loadModel(model.folder, { threads: 1 })));
  const { one, two } = await withProcess({ command: REDIS, args }, async ({ line }) => {
    while (!(await line()).includes("Ready to accept"));
    await Promise.all(workers.map((worker) => worker.extract(rawTexts(news(30)))));
    return interleave(
      {
        one: (texts: readonly Text[]) => work(redis, workers.slice(0, 1), texts),
        two: (texts) => work(redis, workers, texts),
      },
      times(sizes.rounds, () => news(sizes.corpus)),
    );
  }).finally(() => Promise.all(workers.map((worker) => worker.close())));
  const figures = [
    { row: "One worker, sentences/s", values: one.map((seconds) => sizes.corpus / seconds) },
    { row: "Two workers, sentences/s", values: two.map((seconds) => sizes.corpus / seconds) },
    { row: "Two over one", values: ratios(one, two), unit: "x", target: { atLeast: 1.8 } },
  ];
  return {
    tables: [listTable("One thread each", figures)],
    notes: [
      `A round is ${sizes.corpus} sentences in shards of ${SHARD_SIZE} characters, with Redis on the same cores.`,
      "Each worker has its own connection and warm model process; their queue clients share the benchmark's process.",
    ],
  };
}
