import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { SavedModel } from "@tablert/model";
import type { Bench } from "../bench.ts";
import { compactRow } from "../contenders.ts";
import { nodeScript } from "../paths.ts";
import { withProcess } from "../processes.ts";
import { listTable, percents, type Section, type Table } from "../report.ts";
import { interleave, secondsOf, times } from "../rounds.ts";
import { quantile, ratios } from "../statistics.ts";
import { rawTexts, type Text } from "../texts.ts";
import { oneByOne } from "./latency.ts";

const CLIENTS = 64;
const HEALTH_MILLISECONDS = 20;

/** A new process needs a backlog, and then time, to have all its workers. */
const WARM_UP_SECONDS = 4;

/** On node:http, which takes less of the shared cores than `fetch` does. */
function createClient(address: string) {
  const agent = new Agent({ keepAlive: true });
  async function call(path: string, body?: object): Promise<void> {
    const options = body ? { agent, method: "POST", headers: { "content-type": "application/json" } } : { agent };
    const sent = request(address + path, options).end(JSON.stringify(body));
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    await once(response.resume(), "end");
    if (response.statusCode !== 200) throw new Error(`${path} answered ${response.statusCode}`);
  }
  const extract = (texts: readonly Text[]) => call("/v1/extract", { texts: rawTexts(texts) });
  const health: number[] = [];

  /** Each client sends its next sentence when it has its answer. Meanwhile `health` gains milliseconds. */
  async function load(texts: readonly Text[]): Promise<void> {
    const waiting = texts.values();
    const clients = times(CLIENTS, async () => {
      for (const text of waiting) await extract([text]);
    });
    const done = Promise.all(clients).then(() => true);
    while (!(await Promise.race([done, sleep(HEALTH_MILLISECONDS, false)]))) {
      health.push(1000 * (await secondsOf(() => call("/health"))));
    }
  }
  return { extract, load, health };
}

async function measure(address: string, model: SavedModel, { ours, news, sizes }: Bench) {
  const [client, library] = [createClient(address), await ours(model)];
  const trial = rawTexts(news(sizes.batch));
  const rate = trial.length / (await secondsOf(() => library.extract(trial)));
  await client.load(news(Math.ceil(rate * WARM_UP_SECONDS)));
  client.health.length = 0;
  const seconds = await interleave(
    {
      server: (texts: readonly Text[]) => secondsOf(() => client.load(texts)),
      library: (texts: readonly Text[]) => secondsOf(() => library.extract(rawTexts(texts))),
    },
    times(sizes.rounds, () => news(sizes.served)),
  );
  const single = await interleave(
    {
      server: oneByOne((texts) => secondsOf(() => client.extract(texts))),
      library: oneByOne((texts) => secondsOf(() => library.extract(rawTexts(texts)))),
    },
    times(sizes.moreRounds, () => news(2 * sizes.singles)),
  );
  return { seconds, added: single.server.map((taken, round) => taken - single.library[round]), health: client.health };
}

async function tableOf(heading: string, model: SavedModel, bench: Bench): Promise<Table> {
  const launch = nodeScript("apps/server/bin/tablert-server.js", "--model", model.folder, "--port", "0");
  const { seconds, added, health } = await withProcess(
    { ...launch, env: { TABLERT_API_KEY: undefined } },
    async ({ line }) => measure((await line()).replace("Listening on ", ""), model, bench),
  );
  const rates = (values: readonly number[]) => values.map((value) => bench.sizes.served / value);
  return listTable(heading, [
    { row: `${CLIENTS} clients, sentences/s`, values: rates(seconds.server) },
    { row: "The library, sentences/s", values: rates(seconds.library) },
    { row: "Server over the library", ...percents(ratios(seconds.library, seconds.server)), target: { atLeast: 85 } },
    { row: "One client, over the library's latency", values: added, unit: " ms", target: { under: 5 } },
    { row: "`/health` under that load, p99", values: [quantile(health, 0.99)], unit: " ms", target: { under: 50 } },
  ]);
}

export async function server(bench: Bench): Promise<Section> {
  const heading = "One sentence a request";
  const tables = [await tableOf(heading, bench.model, bench)];
  if (bench.compact) tables.push(await tableOf(compactRow(heading), bench.compact, bench));
  return {
    tables,
    notes: [
      "The clients run on loopback and share the server's cores. The library gets all the sentences in one call.",
      `The server's rate leaves out its start and about ${WARM_UP_SECONDS} s of work.`,
    ],
  };
}
