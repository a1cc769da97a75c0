import { mapValues, type StoredTensor, type Weights } from "@tablert/core";
import { readTensor } from "@tablert/encoder/files";
import { createEngine, type Engine, release } from "@tablert/engine";
import type { RunOptions } from "../api.ts";
import { listWeights, type SavedModel } from "../folder/model-folder.ts";
import type { NetworkSettings } from "../folder/settings.ts";
import { createEntityDecoder } from "./entity-decoder.ts";
import { entityHeadOf } from "./entity-heads/choose-head.ts";
import { frozenParts } from "./frozen-parts.ts";
import { entityWeightsOf, isHeadWeight } from "./head-weights.ts";
import type { PassageReader } from "./passage-job.ts";
import { precisionOf } from "./precision.ts";
import { openRelationDecoder } from "./relation-decoder.ts";
import { wordEncoder } from "./word-vectors.ts";

/** Runs the network in this process. The heads' weights must be in memory, since decoding reads them. */
export async function createReader(
  settings: NetworkSettings,
  weights: Readonly<Record<string, StoredTensor>>,
  engine: Engine,
  precision: "int8" | "fp32",
): Promise<PassageReader> {
  const encoder = wordEncoder(settings);
  const [entityHead, entityWeights] = [entityHeadOf(settings), entityWeightsOf(weights as Weights)];
  const network = await engine.compile(
    encoder.signature,
    (inputs, constant) => {
      const vectors = encoder.vectors(frozenParts({ ...settings.encoder, weights }, precision, constant), inputs);
      return { ...vectors, ...entityHead.terms(mapValues(entityWeights, constant), vectors.words) };
    },
    entityHead.decodesFromWords ? [] : ["words", "start"],
  );
  const decodeEntities = createEntityDecoder(settings, entityWeights);
  const relationDecoder =
    settings.relationTypes.length > 0 ? await openRelationDecoder(settings, weights as Weights, engine) : undefined;

  return {
    async read(jobs) {
      const outputs = await network.run(encoder.feeds(jobs));
      try {
        const passages = jobs.map((job, b) => ({ ...job, entities: decodeEntities(job, outputs, b) }));
        const relations = await relationDecoder?.decode(passages, outputs.words);
        return passages.map(({ entities }, b) => ({ entities, relations: relations?.[b] ?? [] }));
      } finally {
        release(outputs);
      }
    },
    async close() {
      await Promise.all([network.dispose(), relationDecoder?.dispose()]);
    },
  };
}

/** Opens a saved model. The encoder's weights stay in their file, which the engine maps. */
export async function openReader(saved: SavedModel, options: RunOptions, open = createEngine): Promise<PassageReader> {
  const stored = await listWeights(saved);
  const weights: Record<string, StoredTensor> = { ...stored };
  for (const name of Object.keys(stored).filter(isHeadWeight)) weights[name] = await readTensor(stored[name]);
  const engine = await open({ ...options, fullRangeInt8: saved.settings.formatVersion < 3 });
  return createReader(saved.settings, weights, engine, precisionOf(options));
}
