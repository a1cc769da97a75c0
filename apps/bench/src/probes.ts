// Scores models on experiments/probes.jsonl, which has the bundled sample's types.
import { type Document, percent } from "@tablert/core";
import { readDataset } from "@tablert/datasets";
import { scoreDocuments } from "@tablert/metrics";
import { loadModel } from "@tablert/model";
import { Command } from "commander";
import { inRepository } from "./paths.ts";

const command = new Command("probes")
  .argument("[models...]", "model folders, whose figures are averaged; default: the ready model")
  .parse();
const { documents: probes } = await readDataset(inRepository("experiments/probes.jsonl"));

type Trial = { readonly probe: Document; readonly found: Document };

const trials: Trial[] = [];
const folders = command.args.length > 0 ? command.args : [undefined];
for (const folder of folders) {
  const model = await loadModel(folder);
  const found = await model.extract(probes.map(({ text }) => text)).finally(model.close);
  trials.push(...probes.map((probe, at) => ({ probe, found: found[at] })));
}

const countsOf = ({ probe, found }: Trial) => scoreDocuments([probe], [found]).relations.boundaries;
const isFound = (trial: Trial) => countsOf(trial).correct > 0;
const isFooled = (trial: Trial) => countsOf(trial).predicted > countsOf(trial).correct;

function printShare(title: string, kinds: (kind: unknown) => boolean, test: (trial: Trial) => boolean): void {
  const some = trials.filter(({ probe }) => kinds(probe.kind));
  console.log(`| ${title} | ${some.length / folders.length} | ${percent(some.filter(test).length / some.length)} |`);
}

console.log("| Probes | Count | % |\n| --- | --- | --- |");
printShare("Stated relations found", (kind) => kind === "stated", isFound);
printShare("Others with a false relation", (kind) => kind !== "stated", isFooled);
for (const name of new Set(probes.map(({ kind }) => kind))) {
  if (name !== "stated") printShare(`… ${name}`, (kind) => kind === name, isFooled);
}
