import { resolve } from "node:path";
import { UserError } from "@tablert/core";
import { createTokenizer } from "@tablert/tokenization";
import type { LoadOptions, Model } from "./api.ts";
import { readModelFolder } from "./folder/model-folder.ts";
import { precisionOf } from "./network/precision.ts";
import { BATCH_PIECES } from "./text/dynamic-batcher.ts";
import { createPipeline } from "./text/pipeline.ts";
import { createPool } from "./workers/pool.ts";
import { planPool } from "./workers/scaling-policy.ts";
import { startWorker } from "./workers/start-worker.ts";

/** Loads a model from a folder or the hub, or else the ready model, into worker processes that never block this one. */
export async function loadModel(source?: string, options: LoadOptions = {}): Promise<Model> {
  const { maxQueuedCharacters, expectedCharacters, ...run } = options;
  if (run.threads !== undefined && !(Number.isInteger(run.threads) && run.threads > 0)) {
    throw new UserError(`threads must be a whole number above 0, not ${run.threads}`);
  }
  if (maxQueuedCharacters !== undefined && !(maxQueuedCharacters > 0)) {
    throw new UserError(`maxQueuedCharacters must be above 0, not ${maxQueuedCharacters}`);
  }
  const precision = precisionOf(run);
  const saved = await readModelFolder(source);
  const { settings, tokenizerFiles } = saved;
  // Later workers must find it even if this process has changed its directory.
  const folder = resolve(saved.folder);
  const { fingerprint, entityTypes, relationTypes, labels, wordStyle, windowing } = settings;

  // The worker loads the network while this process builds the tokenizer.
  const pool = createPool(planPool(options, settings.encoder.config), (threads) =>
    startWorker({ folder, fingerprint, options: { ...run, threads } }),
  );
  const buildTokenizer = async () => createTokenizer(tokenizerFiles.tokenizer, tokenizerFiles.config);
  const [tokenizer] = await Promise.all([buildTokenizer(), pool.ready]).catch(async (error) => {
    await pool.close();
    throw error;
  });

  const { extract, stream, queuedCharacters, close } = createPipeline({
    reader: pool,
    workers: pool.activeWorkers,
    onBacklog: pool.expect,
    batchPieces: BATCH_PIECES[run.device ?? "cpu"],
    tokenizer,
    wordStyle,
    windowing,
    relationTypes,
    maxQueuedCharacters,
  });
  return {
    info: {
      fingerprint,
      encoder: settings.encoder.name,
      entityTypes,
      relationTypes,
      symmetric: labels.symmetric,
      precision,
    },
    extract,
    stream,
    stats: () => ({ queuedCharacters: queuedCharacters(), ...pool.stats() }),
    close: () => close().then(pool.close),
  };
}
