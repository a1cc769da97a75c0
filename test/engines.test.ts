import { existsSync } from "node:fs";
import { join } from "node:path";
import * as tf from "@tensorflow/tfjs";
import { tablert } from "@test/cli.ts";
import { tinyEncoder, tinyModel, tinyTraining } from "@test/models.ts";
import { largestGap, largestSize } from "@test/numbers.ts";
import { casePath, repositoryRoot, scratchFolder } from "@test/paths.ts";
import { describe, expect, it } from "vitest";
import { countDeviceWork } from "../apps/bench/src/device-work.ts";
import { NO_LABEL_RULES, readDataset } from "../packages/datasets/src/index.ts";
import { loadEncoder } from "../packages/encoder/src/files.ts";
import { createLearner, freshState, resolveRecipe } from "../packages/training/src/index.ts";

const engineModules = join(repositoryRoot, "packages/engine/node_modules");

// .ci/software-vulkan and .ci/tensorflow-binding provide these. CI never skips them.
const withoutVulkan = !process.env.VK_DRIVER_FILES && !process.env.CI;
const withoutTensorflow = !existsSync(join(engineModules, "@tensorflow/tfjs-node-gpu/lib")) && !process.env.CI;

/** For losses, gradients and weights, as a share of the largest. */
const TOLERANCE = 1e-4;

const SENTENCES = casePath("runs/train-tiny.json");
const REFERENCE = ["--precision", "fp32"];

/** Batches of five from sixteen sentences: every step has new sizes, and an epoch ends with a batch of one. */
async function openRun(changes, options) {
  const data = { train: (await readDataset(SENTENCES)).documents, dev: [], labels: NO_LABEL_RULES };
  const recipe = resolveRecipe({ epochs: 2, batchSize: 5, learningRate: 1e-3, ...changes });
  const encoder = await loadEncoder(await tinyEncoder());
  const learner = await createLearner(data, recipe, encoder, { precision: "fp32", threads: 1, ...options });
  return { data, learner, state: freshState(learner.initial, "") };
}

async function shortRun(changes, options, afterStep = () => {}) {
  const [{ data, learner, state }, losses] = [await openRun(changes, options), []];
  for (let step = 1; step <= learner.epochs * learner.stepsPerEpoch; step++) {
    losses.push((await learner.learn(state, step)).loss);
    afterStep();
  }
  await learner.synchronize(state);
  await learner.predict(await learner.finishedWeights(state.parameters), data.train);
  await learner.close();
  // AdamW's running means hold every step's gradients.
  const [gradients, weights] = [state.means, state.parameters].map((all) =>
    Object.values(all).flatMap(({ data }) => [...data]),
  );
  return { losses, gradients, weights };
}

async function predict(model, flags) {
  const { stdout, stderr, status } = await tablert(["predict", "--model", model, SENTENCES, ...flags]);
  expect(status, stderr).toBe(0);
  return stdout.trim().split("\n").map(JSON.parse);
}

/** Scores have four decimals, so rounding may move the last. */
function withNearScores({ entities, relations, ...document }) {
  const near = (item) => ({ ...item, score: expect.closeTo(item.score, 3) });
  return { ...document, entities: entities.map(near), relations: relations.map(near) };
}

for (const [flag, value, skipped] of [
  ["device", "webgpu", withoutVulkan],
  ["engine", "tensorflow", withoutTensorflow],
]) {
  describe.skipIf(skipped)(`--${flag} ${value}`, () => {
    it.each([
      { recipe: "fast" },
      { recipe: "paper" },
      { casing: false, adapters: { frozenShare: 0.5 } },
      { pooling: "mean", scorer: "biaffine" },
      { relationTable: "spans", scorer: "history" },
    ])("has the default engine's losses, gradients and weights with %j", async (changes) => {
      const [expected, actual] = [await shortRun(changes), await shortRun(changes, { [flag]: value })];
      for (const key of ["losses", "gradients", "weights"]) {
        expect(largestGap(actual[key], expected[key]), key).toBeLessThan(TOLERANCE * largestSize(expected[key]));
      }
    });

    it("predicts as the default engine does, with that engine's model", async () => {
      const expected = await predict(await tinyModel(), REFERENCE);
      expect(expected.flatMap(({ relations }) => relations)).not.toEqual([]);
      expect(await predict(await tinyModel(), [`--${flag}`, value])).toEqual(expected.map(withNearScores));
    });

    it("trains a model that the default engine loads", async () => {
      const [folder, flags] = [scratchFolder(), [`--${flag}`, value]];
      const model = join(folder, "model");
      const trained = await tablert([...(await tinyTraining(folder, { epochs: 8 })), "--out", model, ...flags]);
      expect(trained.status, trained.stderr).toBe(0);
      const expected = await predict(model, flags);
      expect(expected.flatMap(({ entities }) => entities)).not.toEqual([]);
      expect(await predict(model, REFERENCE)).toEqual(expected.map(withNearScores));
    });
  });
}

describe.skipIf(withoutVulkan)("on webgpu", () => {
  it("leaves only arithmetic on sizes and indices to the CPU", async () => {
    const work = await countDeviceWork(async (counted) => {
      for (const recipe of ["fast", "paper"]) {
        await counted(recipe, () => shortRun({ recipe, epochs: 1 }, { device: "webgpu" }));
      }
    });
    for (const { kernels, fallbacks } of [work.fast, work.paper]) {
      expect(kernels).toBeGreaterThan(100);
      expect(fallbacks).toBe(0);
    }
  });

  it("keeps the weights, their moments and the dropout masks on the device, and goes on from a copy", async () => {
    const options = { device: "webgpu" };
    const { learner, state } = await openRun({ recipe: "paper" }, options);
    await learner.learn(state, 1);
    await learner.synchronize(state);
    const copy = structuredClone(state);
    await learner.learn(state, 2);
    const expected = await learner.learn(state, 3);
    await learner.close();

    const { third } = await countDeviceWork(async (counted) => {
      const { learner: resumed } = await openRun({ recipe: "paper" }, options);
      await resumed.learn(copy, 2);
      await counted("third", async () => expect(await resumed.learn(copy, 3)).toEqual(expected));
      await resumed.close();
    });
    const weightBytes = Object.values(state.parameters).reduce((sum, { data }) => sum + data.byteLength, 0);
    expect(third.bytesDown).toBe(8); // the loss and the gradients' norm
    expect(third.bytesUp).toBeGreaterThan(0);
    expect(third.bytesUp).toBeLessThan(weightBytes / 10);
  });
});

describe.skipIf(withoutTensorflow)("TensorFlow's binding", () => {
  it.each(["fast", "paper"])("holds no more tensors as %s training goes on, and none after it", async (recipe) => {
    const held = () => `${tf.memory().numTensors} tensors, ${tf.backend().numDataIds()} buffers`;
    await shortRun({ epochs: 1 }, { engine: "tensorflow" });
    expect(tf.getBackend()).toBe("tensorflow");
    const [before, during] = [held(), new Set()];
    await shortRun({ recipe }, { engine: "tensorflow" }, () => during.add(held()));
    expect(during.size).toBe(1);
    expect(held()).toBe(before);
  });

  it("runs in a worker process, from the command", async () => {
    const { status, stderr } = await tablert([
      "predict",
      "--model",
      await tinyModel(),
      SENTENCES,
      "--engine",
      "tensorflow",
    ]);
    expect(status, stderr).toBe(0);
  });
});

describe("an engine or device that cannot be used", () => {
  async function refusal(flags, variables = {}) {
    const args = ["predict", "--model", await tinyModel(), SENTENCES, ...flags.split(" ")];
    const { stdout, stderr, status } = await tablert(args, { env: { ...process.env, ...variables } });
    expect({ stdout, status }).toEqual({ stdout: "", status: 1 });
    expect(stderr).not.toContain("file://");
    return stderr;
  }

  it.runIf(process.platform === "linux")("says that WebGPU found no adapter", async () => {
    const message = await refusal("--device webgpu", { VK_DRIVER_FILES: join(scratchFolder(), "none.json") });
    expect(message).toMatch(/the webgpu device cannot be used: Failed to get a WebGPU adapter/);
  });

  it.skipIf(withoutVulkan)("refuses a software driver that nobody named", async () => {
    const found = { VK_ADD_DRIVER_FILES: process.env.VK_DRIVER_FILES, VK_LOADER_DRIVERS_SELECT: "lvp*" };
    const message = await refusal("--device webgpu", { ...found, VK_DRIVER_FILES: undefined });
    expect(message).toMatch(/only a driver that runs on the CPU/);
  });

  it("says how to get ONNX Runtime's CUDA libraries", async () => {
    const message = await refusal("--device cuda", { CUDA_VISIBLE_DEVICES: "" });
    expect(message).toMatch(/the cuda device cannot be used: .*npm rebuild onnxruntime-node/s);
  });

  it.skipIf(withoutTensorflow)("says that TensorFlow sees no GPU", async () => {
    const message = await refusal("--engine tensorflow --device cuda", { CUDA_VISIBLE_DEVICES: "" });
    expect(message).toMatch(/TensorFlow sees no GPU/);
  });

  it("says how to get TensorFlow's binding", async () => {
    const message = await refusal("--engine tensorflow", { NODE_OPTIONS: "--no-addons" });
    expect(message).toMatch(/cannot load .*npm install @tensorflow\/tfjs-node-gpu/s);
  });

  it("says which engine has webgpu", async () => {
    expect(await refusal("--engine tensorflow --device webgpu")).toMatch(/needs the onnx engine/);
  });
});
