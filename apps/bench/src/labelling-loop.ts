// Simulates a user who labels what `suggest` picks, and one who labels at random. Gold labels stand in for both.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Document, mapValues, percent, seededRandom, shuffled } from "@tablert/core";
import { cutIntoSentences, NO_LABEL_RULES, readDataset, splitOffDev, textKey } from "@tablert/datasets";
import { scoreDocuments } from "@tablert/metrics";
import { loadModel, type Model } from "@tablert/model";
import { suggest } from "@tablert/suggest";
import { resolveRecipe, train } from "@tablert/training";
import { Command } from "commander";

const numbers = (list: string) => list.split(",").map(Number);

const command = new Command("labelling-loop")
  .description("Prints a line of JSON for each model that it trains")
  .argument("<files...>", "one labelled corpus, which is cut into sentences")
  .option("--relations <A,B>", "keep only these relation types", (list) => list.split(","))
  .option("--seeds <1,2>", "each draws the first texts, and seeds the training", numbers, [1, 2, 3])
  .option("--suggested <sizes>", "texts labelled after each round; the first round is random", numbers, [50, 150, 250])
  .option("--random <sizes>", "the sizes of the random draws", numbers, [400])
  .option("--encoder <name>", "the encoder", "sentence-transformers/all-MiniLM-L6-v2")
  .option("--starter <name>", "none, for a corpus that the starter learned from", "auto")
  .option("--no-casing", "leave an uncased encoder without case embeddings")
  .option("--score-on <side>", "dev, for choosing, or test", "test")
  .option("--threads <n>", "default: all cores", Number)
  .parse();
const flags = command.opts<{
  relations?: string[];
  seeds: number[];
  suggested: number[];
  random: number[];
  encoder: string;
  starter: string;
  casing: boolean;
  scoreOn: string;
  threads?: number;
}>();
const run = { threads: flags.threads };

/** Shares of the documents, so that no scored sentence has its neighbour in the pool. */
const [TEST_SHARE, DEV_SHARE] = [0.25, 0.15];

function sentencesOf(documents: readonly Document[]): Document[] {
  const sentences = documents.flatMap(cutIntoSentences).map((sentence) => ({
    ...sentence,
    relations: sentence.relations.filter(({ type }) => flags.relations?.includes(type) ?? true),
  }));
  return [...new Map(sentences.map((sentence) => [textKey(sentence.text), sentence])).values()];
}

const documents = shuffled((await readDataset(command.args)).documents, seededRandom(0));
const [test, dev] = [TEST_SHARE, DEV_SHARE]
  .map((share) => Math.round(share * documents.length))
  .map((count) => sentencesOf(documents.splice(0, count)));
const scoredTexts = new Set([...test, ...dev].map(({ text }) => textKey(text)));
const pool = sentencesOf(documents).filter(({ text }) => !scoredTexts.has(textKey(text)));
const gold = flags.scoreOn === "dev" ? dev : test;

const withRelations = (some: readonly Document[]) => some.filter(({ relations }) => relations.length > 0).length;
console.error(
  `The pool has ${pool.length} sentences, ${withRelations(pool)} with a relation; ${gold.length} are scored.`,
);

/** Trains as `tablert train` does by default, prints the scores, and gives what `next` makes of the model. */
async function withModel<Result>(
  picks: string,
  labelled: readonly Document[],
  seed: number,
  next?: (model: Model) => Promise<Result>,
) {
  const scratch = await mkdtemp(join(tmpdir(), "tablert-bench-"));
  const [out, recipe] = [
    join(scratch, "model"),
    resolveRecipe({ encoder: flags.encoder, starter: flags.starter, casing: flags.casing && "auto", seed }),
  ];
  const data = { ...splitOffDev(labelled, { seed }), labels: NO_LABEL_RULES };
  for await (const _ of train({ data, recipe, out, run }));
  const model = await loadModel(out, run);
  try {
    const { entities, relations } = scoreDocuments(gold, await model.extract(gold));
    const { f1, precision, recall } = relations.strict;
    const scores = mapValues({ entityF1: entities.f1, relationF1: f1, precision, recall }, (rate) =>
      Number(percent(rate)),
    );
    const counts = { texts: labelled.length, withRelations: withRelations(labelled) };
    console.log(JSON.stringify({ picks, seed, ...counts, ...scores }));
    return await next?.(model);
  } finally {
    await model.close();
    await rm(scratch, { recursive: true });
  }
}

const unlabelled = pool.map(({ text, segmentation }, id) => ({ id, text, segmentation }));

for (const seed of flags.seeds) {
  const drawn = shuffled(pool, seededRandom(seed));
  const labelled = drawn.slice(0, flags.suggested[0]);
  for (const [round, size] of flags.suggested.entries()) {
    const count = flags.suggested[round + 1] - size;
    const pick = (model: Model) => suggest(unlabelled, { model, count, skip: labelled, seed });
    const picked = await withModel("suggested", labelled, seed, count > 0 ? pick : undefined);
    labelled.push(...(picked ?? []).map(({ id }) => pool[id as number]));
  }
  for (const size of flags.random) if (size > 0) await withModel("random", drawn.slice(0, size), seed);
}
