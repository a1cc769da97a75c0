import { fstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { UserError } from "@tablert/core";
import { OUTPUT_FORMATS, type OutputFormat } from "@tablert/datasets/formats";
import { type Command, Option } from "commander";
import { reportUserError } from "./user-errors.ts";

export type OutputFlags = { readonly to: OutputFormat; readonly out?: string; readonly overwrite?: boolean };

export const addOutputOptions = (command: Command): Command =>
  command
    .addOption(new Option("--to <format>", "the output's format").choices(OUTPUT_FORMATS).default("documents"))
    .option("--out <path>", "a file, or a folder for brat; default: standard output")
    .option("--overwrite", "replace what --out holds");

/** The `--out` path, or else standard output. When that pipe is closed, as by `head`, the command ends quietly. */
export const targetOf = ({ out }: OutputFlags) =>
  out ??
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") reportUserError(error);
    process.exit();
  });

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

/** With links followed, as far as the path exists. */
const realPath = (path: string): string =>
  statOf(path) ? realpathSync(path) : join(realPath(dirname(resolve(path))), basename(path));

/** Both halves of a brat or ACE pair are input, whichever was named. */
const withOtherHalves = (path: string): string[] =>
  /\.(ann|apf\.xml)$/.test(path)
    ? [path, path.replace(/\.ann$/, ".txt").replace(/\.apf\.xml$/, ".sgm")]
    : [path, path.replace(/\.txt$/, ".ann").replace(/\.sgm$/, ".apf.xml")];

function touchesInput(out: string, input: string): boolean {
  const [written, read] = [statOf(out), input === "-" ? fstatSync(0) : statOf(input)];
  if (written && read && written.dev === read.dev && written.ino === read.ino) return true;
  if (input === "-") return false;
  const [a, b] = [out, input].map((path) => realPath(path) + sep);
  return a.startsWith(b) || b.startsWith(a);
}

/** Refuses an `--out` that is part of the input, or that holds something unless it `mayHoldData`. */
export function checkOut({ out, to }: OutputFlags, inputs: readonly string[], mayHoldData: boolean): void {
  if (out === undefined) return;
  const input = inputs.flatMap(withOtherHalves).find((path) => touchesInput(out, path));
  if (input) throw new UserError(`--out ${out} would write into the input, ${input}: choose another place`);
  const found = statOf(out);
  if (!found) return;
  if (!(to === "brat" ? found.isDirectory() : found.isFile())) {
    throw new UserError(`--out ${out} is not a ${to === "brat" ? "folder" : "plain file"}`);
  }
  const holdsData = (found.isFile() ? found.size : readdirSync(out).length) > 0;
  if (holdsData && !mayHoldData) throw new UserError(`${out} already exists: add --overwrite to replace it`);
}
