import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Bench } from "../bench.ts";
import { nodeScript } from "../paths.ts";
import { predictArrivals } from "../predict-command.ts";
import { withProcess } from "../processes.ts";
import { listTable, percents, type Section } from "../report.ts";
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

async function measure(address: string, { model, ours, news, scratch, sizes }: Bench) {
  const [client, library] = [createClient(address), await ours(model)];
  const trial = rawTexts(news(sizes.batch));
  const rate = trial.length / (await secondsOf(() => library.extract(trial)));
  const warmUp = news(Math.ceil(rate * WARM_UP_SECONDS));
  await client.load(warmUp);
  client.health.length = 0;
  const toLast = async (texts: readonly Text[]) => (await predictArrivals(model, texts, scratch))[texts.length - 1];
  // Two whole runs are compared: within one, later texts are already being read when an earlier one comes out.
  const predict = async (texts: readonly Text[]) => (await toLast([...warmUp, ...texts])) - (await toLast(warmUp));
  const seconds = await interleave(
    { server: (texts: readonly Text[]) => secondsOf(() => client.load(texts)), predict },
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

export async function server(bench: Bench): Promise<Section> {
  const launch = nodeScript("apps/server/bin/tablert-server.js", "--model", bench.model.folder, "--port", "0");
  const { seconds, added, health } = await withProcess(
    { ...launch, env: { TABLERT_API_KEY: undefined } },
    async ({ line }) => measure((await line()).replace("Listening on ", ""), bench),
  );
  const rates = (values: readonly number[]) => values.map((value) => bench.sizes.served / value);
  const figures = [
    { row: `${CLIENTS} clients, sentences/s`, values: rates(seconds.server) },
    { row: "`tablert predict`, sentences/s", values: rates(seconds.predict) },
    { row: "Server over `predict`", ...percents(ratios(seconds.predict, seconds.server)), target: { atLeast: 85 } },
    { row: "One client, over the library's latency", values: added, unit: " ms", target: { under: 5 } },
    { row: "`/health` under that load, p99", values: [quantile(health, 0.99)], unit: " ms", target: { under: 50 } },
  ];
  return {
    tables: [listTable("One sentence a request", figures)],
    notes: [
      "The clients run on loopback and share the server's cores.",
      `Both rates leave out the process's start and about ${WARM_UP_SECONDS} s of work.`,
      `\`/health\` was asked ${health.length} times.`,
    ],
  };
}
