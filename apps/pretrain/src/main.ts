// Rebuilds a starter from the corpora that packages/starter/README.md lists.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readDataset } from "@tablert/datasets";
import { readStarter, writeStarter } from "@tablert/model/network";
import { Argument, Command } from "commander";
import { checkSources } from "./checksums.ts";
import { readMixture } from "./mixture.ts";
import { pretrain, RECIPES } from "./pretrain.ts";
import { chooseReadyTypes } from "./ready-types.ts";
import { readTestSentences } from "./test-sentences.ts";
import { trimRelations } from "./trim-relations.ts";

const PROBES = fileURLToPath(new URL("../../../experiments/probes.jsonl", import.meta.url));

const command = new Command("pretrain")
  .addArgument(new Argument("<starter>").choices(Object.keys(RECIPES)))
  .requiredOption("--data-dir <dir>", "holds open/, and the test sets whose sentences are left out")
  .requiredOption("--out <dir>", "the starter's folder")
  .option("--work <dir>", "where the run is kept, and a stopped one goes on", "runs/pretrain")
  .option("--threads <n>", "default: all cores", Number)
  .parse();
const { dataDir, out, work, threads } = command.opts();

await checkSources(join(dataDir, "open"));
const { documents: probes } = await readDataset(PROBES);
const parts = await readMixture(join(dataDir, "open"), await readTestSentences(dataDir), probes);
const name = command.args[0] as keyof typeof RECIPES;
const starter = await pretrain(name, parts, work, { threads });
await writeStarter(out, name === "small-cased" ? trimRelations(starter) : starter);

// What is scored is what is shipped: the weights as they are stored.
const stored = await readStarter(out);
const { ready, table } = await chooseReadyTypes(stored, parts, { threads });
await writeStarter(out, { ...stored, ready });
console.log(table);
