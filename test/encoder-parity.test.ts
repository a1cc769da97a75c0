import { join } from "node:path";
import { largestGap } from "@test/numbers.ts";
import { repositoryRoot } from "@test/paths.ts";
import { runPython, withoutPython } from "@test/python.ts";
import { expect, it } from "vitest";
import { loadEncoder, localFolder } from "../packages/encoder/src/files.ts";
import { denseLinear, encode, pack, packedLayout, packedSignature } from "../packages/encoder/src/index.ts";
import { createEngine } from "../packages/engine/src/index.ts";

const texts = [
  "Ilsa Vorden works for Quillon Mills, a textile firm based in Tarnwick.",
  "Rain.",
  "Renée left São Velmo.",
];

it
  .skipIf(withoutPython)
  .each([
    "google-bert/bert-base-cased",
    "sentence-transformers/all-MiniLM-L6-v2",
    "google-bert/bert-base-multilingual-cased",
    "FacebookAI/roberta-base",
    "FacebookAI/xlm-roberta-base",
  ])("%s gives PyTorch's vectors to within 1e-4", { timeout: 600_000 }, async (name) => {
  const { config, weights } = await loadEncoder(name);
  const script = join(repositoryRoot, "test/support/encode_with_pytorch.py");
  const expected = runPython(script, { folder: await localFolder(name, []), texts });

  const engine = await createEngine();
  const compiled = await engine.compile(packedSignature(config), (inputs, constant) => {
    const weight = (key) => constant(weights[key]);
    const batch = { ...inputs, layout: packedLayout(config, inputs) };
    return { vectors: encode(config, { weight, linear: denseLinear(weight) }, batch) };
  });
  const sequences = expected.map(({ ids }) => ids);
  const { vectors } = await compiled.run(pack(config, sequences)).finally(compiled.dispose);

  const theirs = expected.flatMap((result) => result.vectors);
  expect(largestGap(vectors.data, theirs)).toBeLessThan(1e-4);
});
