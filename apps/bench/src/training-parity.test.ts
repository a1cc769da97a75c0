import { join } from "node:path";
import { NO_LABEL_RULES, readDataset } from "@tablert/datasets";
import { loadEncoder, writeTensors } from "@tablert/encoder/files";
import { createLearner, freshState, resolveRecipe } from "@tablert/training";
import { casePath, scratchFolder } from "@test/paths.ts";
import { withoutPython } from "@test/python.ts";
import { afterAll, describe, expect, it } from "vitest";
import { start } from "./processes.ts";
import { createPeer, PYTHON_PEER, peerModel } from "./python.ts";
import { peerBatches } from "./training-batches.ts";

const NO_DROPOUT = { headDropout: 0, hiddenDropout: 0, attentionDropout: 0 };

let python = null;
afterAll(() => python?.stop());

describe.skipIf(withoutPython)("PyTorch, given the weights after an epoch and the same batches,", () => {
  it.each(["fast", "paper"])("finds the %s recipe's loss on each within 1e-4", async (name) => {
    const files = ["runs/train-tiny.json", "annotations/spert-two-relations.json"].map((file) => casePath(file));
    const train = (await readDataset(files)).documents;
    const recipe = resolveRecipe({
      recipe: name,
      batchSize: 3,
      epochs: 2,
      syntheticNegatives: 0,
      casing: false,
      ...NO_DROPOUT,
    });
    const encoder = await loadEncoder("sentence-transformers/all-MiniLM-L6-v2");
    const data = { train, dev: [], labels: NO_LABEL_RULES };
    const learner = await createLearner(data, recipe, encoder, { precision: "fp32", threads: 1 });
    const state = freshState(learner.initial);
    for (let step = 1; step <= learner.stepsPerEpoch; step++) await learner.learn(state, step);
    const weights = join(scratchFolder(), "weights.safetensors");
    await writeTensors(weights, await learner.finishedWeights(state.parameters));

    python ??= start(PYTHON_PEER);
    const peer = await createPeer(python, "trainer.Trainer", {
      model: peerModel(learner.settings, encoder.tokenizerFiles.tokenizer, weights),
      // The adapters are merged into those weights, and the rates keep them as they are.
      recipe: { ...recipe, adapters: null, learningRate: 0, headLearningRate: 0 },
      ...{ warmupSteps: 1, bf16: false, threads: 1 },
    });
    const { losses } = await peer("learn", { batches: peerBatches(train, recipe, learner.settings) });

    expect(losses).toHaveLength(6);
    for (const [i, theirs] of losses.entries()) {
      const { loss } = await learner.learn(structuredClone(state), i + 1);
      expect(Math.abs(loss - theirs), `batch ${i + 1}: ${loss}, ${theirs}`).toBeLessThan(1e-4);
    }
    await learner.close();
  });
});
