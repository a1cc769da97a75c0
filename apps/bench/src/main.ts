import { rmSync } from "node:fs";
import { mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { isUserError, UserError } from "@tablert/core";
import { Command, InvalidArgumentError, Option } from "commander";
import { type Bench, openBench } from "./bench.ts";
import { RUNS_FOLDER } from "./paths.ts";
import { pythonVersions } from "./python.ts";
import { trainQuickModel } from "./quick-model.ts";
import { formatSection, isMet, type Section } from "./report.ts";
import { agreement } from "./sections/agreement.ts";
import { corpus } from "./sections/corpus.ts";
import { gpu } from "./sections/gpu.ts";
import { int8 } from "./sections/int8.ts";
import { latency } from "./sections/latency.ts";
import { overhead } from "./sections/overhead.ts";
import { reading } from "./sections/reading.ts";
import { server } from "./sections/server.ts";
import { startup } from "./sections/startup.ts";
import { sustained } from "./sections/sustained.ts";
import { throughput } from "./sections/throughput.ts";
import { training } from "./sections/training.ts";
import { wholeRuns } from "./sections/whole-runs.ts";
import { describeSetup } from "./setup.ts";
import { FULL_SIZES, QUICK_SIZES } from "./sizes.ts";
import { median } from "./statistics.ts";

const JSON_FORMAT_VERSION = 1;

const SECTIONS: Record<string, { title: string; run(bench: Bench): Promise<Section> }> = {
  agreement: { title: "Agreement with our fp32 predictions", run: agreement },
  throughput: { title: "Raw text to documents", run: throughput },
  int8: { title: "What int8 gains", run: int8 },
  latency: { title: "One sentence, warm", run: latency },
  startup: { title: "Process start to first result", run: startup },
  overhead: { title: "Where prediction's time goes", run: overhead },
  reading: { title: "Reading HTML, Word and PDF", run: reading },
  sustained: { title: "A long run", run: sustained },
  server: { title: "The server", run: server },
  corpus: { title: "Corpus workers", run: corpus },
  training: { title: "A training epoch", run: training },
  runs: { title: "Whole training runs", run: wholeRuns },
  gpu: { title: "The work given to a GPU", run: gpu },
};

/** Few machines can run WebGPU. */
const DEFAULT_SECTIONS = Object.keys(SECTIONS).filter((name) => name !== "gpu");

/** These compare us with the peers' predictions, and so bring the check of those with them. */
const NEED_AGREEMENT = ["throughput", "latency", "startup"];
const NEED_PYTHON = [...NEED_AGREEMENT, "agreement", "training"];

type Flags = { model?: string; compact?: string; dataDir?: string; json?: string; only?: string[]; quick?: boolean };

function sectionNames(list: string): string[] {
  const names = list.split(",");
  if (!names.every((name) => Object.hasOwn(SECTIONS, name))) {
    throw new InvalidArgumentError(`Choose from ${Object.keys(SECTIONS).join(", ")}.`);
  }
  const check = names.some((name) => NEED_AGREEMENT.includes(name)) ? ["agreement"] : [];
  // The whole runs are compared with PyTorch's epoch.
  return [...names, ...check, ...(names.includes("runs") ? ["training"] : [])];
}

/** A section that fails costs the run its exit status, but not its other figures. */
async function runSection(name: string, bench: Bench) {
  const { title, run } = SECTIONS[name];
  const started = performance.now();
  const section = await run(bench).catch((error): Section => {
    return { tables: [], notes: [], failure: error instanceof UserError ? error.message : error.stack };
  });
  if (section.failure) process.exitCode = 1;
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(formatSection(title, section));
  console.error(`${name} took ${seconds} s`);
  const tables = section.tables.map(({ heading, figures }) => ({
    heading,
    figures: figures.map(({ target, ...figure }) => ({ ...figure, median: median(figure.values) })),
  }));
  const verdicts = section.tables.flatMap(({ figures }) => figures.flatMap((figure) => isMet(figure) ?? []));
  return { stored: { name, seconds, ...section, tables }, verdicts };
}

async function run({ only = DEFAULT_SECTIONS, quick, ...flags }: Flags, scratch: string): Promise<void> {
  if (!quick && !flags.model) throw new UserError("give --model a trained model, or use --quick");
  if (!quick && !flags.dataDir) throw new UserError("give --data-dir the folder with conll04, conll03 and scierc");
  const peers = only.some((name) => NEED_PYTHON.includes(name)) ? await pythonVersions() : "none";
  const model = flags.model ?? (await trainQuickModel(scratch));
  const bench = await openBench({ ...flags, model, scratch, sizes: quick ? QUICK_SIZES : FULL_SIZES });
  const setup = describeSetup(bench, peers);
  for (const [name, value] of Object.entries(setup)) console.log(`- ${name}: ${value}`);
  console.log();
  const runs = [];
  for (const name of Object.keys(SECTIONS)) if (only.includes(name)) runs.push(await runSection(name, bench));
  await bench.close();

  const [sections, verdicts] = [runs.map(({ stored }) => stored), runs.flatMap((one) => one.verdicts)];
  const seconds = Math.round(performance.now() / 1000);
  console.log(`${verdicts.filter(Boolean).length} of ${verdicts.length} targets met. The run took ${seconds} s.`);
  const file = flags.json ?? join(RUNS_FOLDER, quick ? "quick.json" : "full.json");
  const results = { formatVersion: JSON_FORMAT_VERSION, setup, sizes: bench.sizes, seconds, sections };
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, `${JSON.stringify(results, null, 2)}\n`);
  console.error(`Every round's figure is in ${file}`);
}

const flags = new Command("pnpm bench")
  .description(
    "Time TablERT against PyTorch and ONNX Runtime, and print Markdown. TABLERT_PYTHON names the interpreter.",
  )
  .option("--model <dir>", "a trained model")
  .option("--compact <dir>", "a smaller model distilled from it")
  .addOption(new Option("--data-dir <dir>", "holds conll04, conll03 and scierc").env("TABLERT_DATA"))
  .option("--json <file>", "default: runs/bench/full.json or quick.json")
  .option("--only <sections>", `some of ${Object.keys(SECTIONS).join(",")}`, sectionNames)
  .option("--quick", "small sizes; the model and the data default to the bundled sample")
  .parse()
  .opts<Flags>();

// Paths are relative to where the user typed the command, which pnpm has left.
process.chdir(process.env.INIT_CWD ?? ".");
const scratch = await mkdtemp(join(tmpdir(), "tablert-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
await run(flags, scratch).catch((error) => {
  if (!isUserError(error)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});
