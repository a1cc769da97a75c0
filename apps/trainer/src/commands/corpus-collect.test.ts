import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { submitCorpus, workOnCorpus } from "@tablert/corpus";
import { loadModel } from "@tablert/model";
import { folderWith } from "@test/annotations.ts";
import { startTablert, tablert } from "@test/cli.ts";
import { tinyModel, tinyTraining } from "@test/models.ts";
import { hasRedis, startRedis } from "@test/redis.ts";
import { expect, it, onTestFinished } from "vitest";

const text = "Ilsa Vorden works for Quillon Mills.";

it.runIf(hasRedis && process.platform === "linux")(
  "keeps the old output after Ctrl-C, and collects facts",
  async () => {
    const [server, model] = [await startRedis(), await loadModel(await tinyModel(), { threads: 1 })];
    onTestFinished(() => Promise.all([server.stop(), model.close()]));
    const run = { redis: server.url, name: "default" };
    // The report of this problem is more than a pipe holds, so the command can't finish before we have heard from it.
    const entries = [{ input: { id: "a", text } }, { problem: "bad ".repeat(500_000) }, { input: { id: "b", text } }];
    await submitCorpus(run, entries, { shardSize: 1 });
    await workOnCorpus(run, model);

    const folder = folderWith({ out: "old" });
    const out = join(folder, "out");
    const collect = ["corpus", "collect", "--redis", server.url, "--out", out, "--overwrite"];
    const child = startTablert(collect);
    await once(child.stderr, "readable");
    child.kill("SIGINT");
    child.stderr.resume();
    expect(await once(child, "close")).toEqual([null, "SIGINT"]);
    expect([readdirSync(folder), readFileSync(out, "utf8")]).toEqual([["out"], "old"]);

    await tablert([...collect, "--to", "facts"]);
    expect(readFileSync(out, "utf8")).toMatch(/\n"Ilsa Vorden","Peop","Work_For","Quillon Mills","Org",2,2,.*"a; b"/);
  },
);

it.runIf(hasRedis)("collects one fact for both directions of a symmetric relation", async () => {
  const texts = [text, "Quillon Mills works for Ilsa Vorden."];
  const folder = folderWith({ "rules.json": JSON.stringify({ symmetric: ["Work_For"] }) });
  const out = join(folder, "model");
  await tablert([...(await tinyTraining(folder, { epochs: 1 })), "--labels", join(folder, "rules.json"), "--out", out]);
  const [server, model] = [await startRedis(), await loadModel(out, { threads: 1 })];
  onTestFinished(() => Promise.all([server.stop(), model.close()]));
  const names = [
    { type: "Peop", text: "Ilsa Vorden" },
    { type: "Org", text: "Quillon Mills" },
  ];
  const inputs = texts.map((text) => ({
    text,
    entities: names.map((name) => {
      const start = text.indexOf(name.text);
      return { ...name, start, end: start + name.text.length };
    }),
  }));
  const run = { redis: server.url, name: "default" };
  // At a threshold of 0, each pair gets every relation, and a symmetric one runs from left to right.
  await submitCorpus(
    run,
    inputs.map((input) => ({ input })),
    { givenEntities: true, threshold: 0 },
  );
  await workOnCorpus(run, model);

  const { stdout } = await tablert(["corpus", "collect", "--redis", server.url, "--to", "facts"]);
  expect(stdout.split("\n").filter((row) => row.includes('"Work_For"'))).toEqual([expect.stringContaining(",2,2,")]);
});
