import { type Document, UserError } from "@tablert/core";
import type { CollectSettings, RunAddress, RunStatus } from "@tablert/corpus";
import type { RunOptions } from "@tablert/model";
import { Command, Option } from "commander";
import { addExtractOptions, type ExtractFlags, textOptionsOf } from "../extract-options.ts";
import { addOutputOptions, type OutputFlags, withDestination, wroteMessage } from "../output-options.ts";
import { addRunOptions, runOptionsOf, wholeNumber } from "../run-options.ts";

type RunFlags = { readonly redis: string; readonly name: string };

const addressOf = ({ redis, name }: RunFlags): RunAddress => ({ redis, name, notify: console.error });

function describe({ name, state, shards, documents }: RunStatus): string {
  return [
    `run "${name}": ${state}`,
    `shards: ${shards.done} of ${shards.total} done, ${shards.active} active, ${shards.failed} failed`,
    `documents: ${documents.done} of ${documents.total} done, ${documents.bad} left out`,
  ].join("\n");
}

async function submit(paths: string[], flags: RunFlags & ExtractFlags & { model?: string; shardSize?: number }) {
  const { submitCorpus } = await import("@tablert/corpus");
  const { NoteSummary, readTexts } = await import("@tablert/datasets");
  const { readModelFolder } = await import("@tablert/model");
  const { model } = flags;
  const fingerprint = model === undefined ? undefined : (await readModelFolder(model)).settings.fingerprint;
  const notes = new NoteSummary();
  const entries = readTexts(paths, { ...textOptionsOf(flags), onNote: (note) => notes.add(note) });
  try {
    console.log(describe(await submitCorpus(addressOf(flags), entries, { ...flags, fingerprint })));
  } finally {
    // A pipe that is still open would keep this process waiting.
    if (paths.includes("-")) process.stdin.destroy();
  }
  if (notes.toString()) console.error(notes.toString());
}

async function work(flags: RunFlags & RunOptions & { model: string; lockSeconds?: number }): Promise<void> {
  const { workOnCorpus } = await import("@tablert/corpus");
  const { loadModel } = await import("@tablert/model");
  const model = await loadModel(flags.model, { ...runOptionsOf(flags), expectedCharacters: Number.POSITIVE_INFINITY });
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  try {
    await workOnCorpus(addressOf(flags), model, { signal: stop.signal, lockSeconds: flags.lockSeconds });
  } finally {
    await model.close();
  }
}

async function status(flags: RunFlags & { json?: boolean }): Promise<void> {
  const { corpusStatus } = await import("@tablert/corpus");
  const found = await corpusStatus(addressOf(flags));
  console.log(flags.json ? JSON.stringify(found) : describe(found));
}

async function collect(flags: RunFlags & OutputFlags & { wait?: boolean }): Promise<void> {
  const { collectCorpus } = await import("@tablert/corpus");
  const { NoteSummary, writeDocuments } = await import("@tablert/datasets");
  const { DEFAULT_WORD_STYLE } = await import("@tablert/tokenization");
  const notes = new NoteSummary();
  const status = await withDestination(flags, [], ({ target, options }) => {
    async function write(documents: AsyncIterable<Document>, { offsets, language, symmetric }: CollectSettings) {
      const [style, onNote] = [{ ...DEFAULT_WORD_STYLE, language }, notes.add.bind(notes)];
      await writeDocuments(target, documents, { ...options, offsets, style, symmetric, predictions: true, onNote });
    }
    return collectCorpus(addressOf(flags), write, flags);
  });
  const { done, bad } = status.documents;
  if (notes.toString()) console.error(notes.toString());
  if (flags.out) console.error(wroteMessage(done, flags));
  if (bad > 0) throw new UserError(`${bad} of the inputs could not be read, and got no document`);
}

async function remove(flags: RunFlags): Promise<void> {
  const { removeCorpus } = await import("@tablert/corpus");
  await removeCorpus(addressOf(flags));
}

export const corpusCommand = new Command("corpus").description("Spread a corpus over many machines, through Redis");

const step = (name: string, description: string): Command =>
  corpusCommand
    .command(name)
    .description(description)
    .addOption(new Option("--redis <url>", "Redis or Valkey").env("REDIS_URL").default("redis://127.0.0.1:6379"))
    .option("--name <name>", "tells the runs on one Redis apart", "default");

addExtractOptions(step("submit", "Cut the input into shards and queue them; run it again to resume"))
  .argument("<inputs...>", "whatever predict reads")
  .option("--model <folder>", "the model that workers must hold; default: the first worker's")
  .option("--shard-size <characters>", "default: 50000", wholeNumber(1))
  .action(submit);

addRunOptions(step("work", "Take shards until the run is done"))
  .requiredOption("--model <folder>", "a trained model")
  .option("--lock-seconds <n>", "silence after which this worker's shards go to others; default: 30", wholeNumber(1))
  .action(work);

step("status", "Tell how far the run is").option("--json", "print it as JSON").action(status);

addOutputOptions(step("collect", "Write the documents in input order"))
  .option("--wait", "wait for the run to be done")
  .action(collect);

step("remove", "Delete the run and its results from Redis").action(remove);
