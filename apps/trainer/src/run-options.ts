import type { RunOptions } from "@tablert/model";
import { type Command, InvalidArgumentError, Option } from "commander";

export const wholeNumber = (least: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < least) throw new InvalidArgumentError(`Give a whole number from ${least}.`);
  return Number(text);
};

export function probability(text: string): number {
  const value = Number(text);
  if (!(text.trim() && value >= 0 && value <= 1)) throw new InvalidArgumentError("Give a number from 0 to 1.");
  return value;
}

/** The options of every command that runs a model. */
export const addRunOptions = (command: Command): Command =>
  command
    .option("--threads <n>", "default: the cores that this process may use", wholeNumber(1))
    .addOption(new Option("--precision <type>", "default: int8 where there is one").choices(["int8", "fp32"]))
    .addOption(new Option("--engine <name>", "default: onnx").choices(["onnx", "tensorflow"]))
    .addOption(new Option("--device <name>", "default: cpu").choices(["cpu", "cuda", "webgpu"]));

export const runOptionsOf = ({ threads, precision, engine, device }: RunOptions): RunOptions => ({
  threads,
  precision,
  engine,
  device,
});
