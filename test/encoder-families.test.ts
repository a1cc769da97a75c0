import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { tablert } from "@test/cli.ts";
import { encoderVectors } from "@test/encoder-vectors.ts";
import { TINY_MODEL_TYPES, tinyEncoder, tinyTraining } from "@test/models.ts";
import { largestGap } from "@test/numbers.ts";
import { casePath, repositoryRoot, scratchFolder } from "@test/paths.ts";
import { describe, expect, it } from "vitest";
import { loadEncoder } from "../packages/encoder/src/files.ts";
import { createEngine } from "../packages/engine/src/index.ts";
import { measureInputScales } from "../packages/training/src/tuning/input-scales.ts";
import { startEncoder } from "../packages/training/src/tuning/start-encoder.ts";

const data = casePath("runs/train-tiny.json");
const sequenceOf = (length) => Array.from({ length }, (_, i) => 5 + ((37 * i + length) % 190));

async function trained(modelType, changes) {
  const folder = scratchFolder();
  const [encoder, out] = [await tinyEncoder(modelType), join(folder, "model")];
  const { stdout, stderr } = await tablert([
    ...(await tinyTraining(folder, changes)),
    "--encoder",
    encoder,
    "--out",
    out,
  ]);
  expect(stdout, stderr).toMatch(/all \(micro\) +100.0 +100.0/);
  const [before, after] = [await loadEncoder(encoder), await startEncoder({ encoder: out, starter: "none" })];
  const changed = Object.keys(before.weights).filter(
    (name) => largestGap(before.weights[name].data, after.weights[name].data) > 0,
  );
  return { folder, out, changed, names: Object.keys(before.weights) };
}

/** The exported graph's vector for the first sub-word of each sequence, from one padded batch. */
async function exportedStarts(folder, sequences) {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const { InferenceSession, Tensor } = createRequire(join(repositoryRoot, "packages/engine/"))("onnxruntime-node");
  const [B, L] = [sequences.length, Math.max(...sequences.map(({ length }) => length))];
  const padded = (rows) =>
    new Tensor(
      Int32Array.from({ length: B * L }, (_, i) => rows[Math.floor(i / L)][i % L] ?? 0),
      [B, L],
    );
  const session = await InferenceSession.create(join(folder, "model.onnx"), { intraOpNumThreads: 1 });
  const { start_vectors } = await session.run({
    input_ids: padded(sequences),
    attention_mask: padded(sequences.map((ids) => ids.map(() => 1))),
    word_spans: new Tensor(Int32Array.from(sequences.flatMap(() => [1, 2])), [B, 1, 2]),
  });
  await session.release();
  return start_vectors.data;
}

it.each(TINY_MODEL_TYPES)(
  "%s gives a sequence the same bits in any batch, and nearly the same in int8",
  async (type) => {
    const plain = await loadEncoder(await tinyEncoder(type));
    const [sequence, others] = [sequenceOf(13), [3, 50, 21].map(sequenceOf)];
    const scales = await measureInputScales(plain, others, await createEngine({ threads: 1 }));
    const encoder = { ...plain, weights: { ...plain.weights, ...scales } };
    const alone = {};
    for (const precision of ["fp32", "int8"]) {
      alone[precision] = await encoderVectors(encoder, [sequence], precision);
      const among = await encoderVectors(encoder, [...others, sequence], precision);
      expect(among.slice(-alone[precision].length)).toEqual(alone[precision]);
    }
    expect(largestGap(alone.int8, alone.fp32)).toBeGreaterThan(0);
    expect(largestGap(alone.int8, alone.fp32)).toBeLessThan(0.1);
  },
);

// The commands' own tests do all of this with BERT.
describe.each(TINY_MODEL_TYPES.filter((type) => type !== "bert"))("%s", { timeout: 300_000 }, (modelType) => {
  it("trains every weight", async () => {
    const { changed, names } = await trained(modelType, { adapters: null });
    expect(changed).toEqual(names);
  });

  it("trains adapters, and is pruned to a student that predicts in int8 and exports", async () => {
    const { folder, out, changed } = await trained(modelType, { attentionDropout: 0.1 });
    expect(changed).toContain("layer.1.query.kernel");
    expect(changed.filter((name) => !/^layer\..*\.kernel$/.test(name))).toEqual([]);

    const [config, student, exported] = ["student.json", "student", "exported"].map((name) => join(folder, name));
    const size = { layers: 2, heads: 1, innerWidth: 24 };
    writeFileSync(
      config,
      JSON.stringify({ epochs: 30, batchSize: 4, learningRate: 5e-3, headLearningRate: 2e-2, ...size }),
    );
    const flags = ["--train", data, "--dev", data, "--config", config, "--threads", "1", "--precision", "int8"];
    const { stdout, stderr } = await tablert(["distill", "--model", out, ...flags, "--out", student]);
    expect(stdout, stderr).toMatch(/student: entity F1 (9\d|100)\./);

    const encoder = await startEncoder({ encoder: student, starter: "none" });
    expect(encoder.config).toMatchObject({ family: modelType, ...size });
    expect(await tablert(["export", "--model", student, "--precision", "fp32", "--out", exported])).toMatchObject({
      status: 0,
    });
    const sequences = [sequenceOf(5), sequenceOf(17)];
    const [vectors, { width }] = [await encoderVectors(encoder, sequences), encoder.config];
    const starts = [...vectors.slice(0, width), ...vectors.slice(5 * width, 6 * width)];
    expect(largestGap(await exportedStarts(exported, sequences), starts)).toBeLessThan(1e-4);
  });
});

it("reads an encoder's files without loading TensorFlow.js", async () => {
  const loadsTensorFlow = (entry) => {
    const script = `await (await import("./dist/${entry}.js")).loadEncoder?.(process.argv[1]); console.log("_tfGlobals" in globalThis)`;
    const cwd = join(repositoryRoot, "packages/encoder");
    return JSON.parse(
      execFileSync(process.execPath, ["--input-type=module", "-e", script, folder], { cwd, encoding: "utf8" }),
    );
  };
  const folder = await tinyEncoder("modernbert");
  expect([loadsTensorFlow("files"), loadsTensorFlow("index")]).toEqual([false, true]);
});
