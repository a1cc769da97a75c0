import { createEngine, type Engine, type EngineOptions } from "@tablert/engine";
import type { RunOptions, SavedModel } from "@tablert/model";
import { createPipeline, openReader } from "@tablert/model/network";
import { createTokenizer } from "@tablert/tokenization";

type Reader = Awaited<ReturnType<typeof openReader>>;

export const tokenizerOf = ({ tokenizerFiles }: SavedModel) =>
  createTokenizer(tokenizerFiles.tokenizer, tokenizerFiles.config);

export const pipelineOver = (saved: SavedModel, reader: Reader) =>
  createPipeline({ ...saved.settings, tokenizer: tokenizerOf(saved), reader });

/** A model on one thread of this process, with no workers. `watch` may wrap its engine. */
export async function openPipeline(
  saved: SavedModel,
  options: RunOptions & EngineOptions,
  watch = (engine: Engine) => engine,
) {
  const open = async (own: EngineOptions = {}) => watch(await createEngine({ ...own, ...options }));
  const reader = await openReader(saved, { ...options, threads: 1 }, open);
  return { reader, extract: pipelineOver(saved, reader).extract, close: reader.close };
}
