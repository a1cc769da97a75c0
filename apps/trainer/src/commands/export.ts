import { Command, Option } from "commander";
import { downloadProgress } from "../progress.ts";

type Options = { model: string; out: string; precision: "fp32" | "int8" };

async function run({ model, out, precision }: Options): Promise<void> {
  const { readModelFolder } = await import("@tablert/model");
  const { exportOnnx } = await import("@tablert/model/network");

  const files = await exportOnnx(await readModelFolder(model, downloadProgress()), out, precision);
  console.error(`Wrote ${files.join(", ")} to ${out}`);
}

export const exportCommand = new Command("export")
  .description("write a model as standalone ONNX, for other languages")
  .requiredOption("--model <dir>", "a model folder, or a hub name")
  .requiredOption("--out <dir>", "a new or empty folder")
  .addOption(new Option("--precision <type>", "int8 needs ONNX Runtime").choices(["fp32", "int8"]).default("fp32"))
  .action(run);
