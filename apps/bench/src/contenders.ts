import type { Document } from "@tablert/core";
import type { Model, SavedModel } from "@tablert/model";
import { withoutFinalStop } from "@tablert/tokenization";
import type { Process } from "./processes.ts";
import { MAY_HAVE_BF16 } from "./processor.ts";
import { createPeer, savedPeerModel } from "./python.ts";
import { secondsOf } from "./rounds.ts";
import type { Sizes } from "./sizes.ts";
import { type Deal, rawTexts, type SplitText, type Text } from "./texts.ts";

export const OURS = "TablERT";
export const PEERS = { fp32: "PyTorch fp32", bf16: "PyTorch bf16", int8: "PyTorch int8", onnx: "ONNX Runtime int8" };
export const PYTORCH_ROWS = [PEERS.fp32, PEERS.int8, ...(MAY_HAVE_BF16 ? [PEERS.bf16] : [])];
export const PEER_ROWS = [...PYTORCH_ROWS, PEERS.onnx];

export const compactRow = (name: string): string => `${name}, compact`;

/** One way to run one model, loaded and warm. */
export type Contender = {
  readonly name: string;
  readonly saved: SavedModel;
  /** How a peer chose to run, in words. */
  readonly tuning?: string;
  extract(texts: readonly SplitText[]): Promise<Document[]>;
  seconds(texts: readonly Text[]): Promise<number>;
};

/** Entities' offsets count words. */
type PeerResult = { seconds: number; documents: Pick<Document, "entities" | "relations">[] };

/** The pool adds its single-threaded workers after a second of backlog, and they then take a while to load. */
const BACKLOG_SECONDS = 1.5;
const LOADING_SECONDS = 10;

/** Keeps the model busy until it has all its workers. */
export async function warmUp(model: Model, { threads, news }: { threads: number; news: Deal }): Promise<void> {
  const started = performance.now();
  const past = (seconds: number) => performance.now() - started > seconds * 1000;
  const hasAll = () => threads === 1 || model.stats().workers > threads || past(LOADING_SECONDS);
  function* texts() {
    while (!(past(BACKLOG_SECONDS) && hasAll())) yield news(1)[0].text;
    yield* rawTexts(news(30 * threads));
  }
  for await (const _ of model.stream(texts()));
}

export function ourContender(name: string, saved: SavedModel, model: Model): Contender {
  const extract = (texts: readonly SplitText[]) => model.extract(rawTexts(texts));
  return { name, saved, extract, seconds: (texts) => secondsOf(() => extract(texts)) };
}

function inText(
  { text, spans }: SplitText,
  found: PeerResult["documents"][number],
  { settings }: SavedModel,
): Document {
  const entities = found.entities.map((entity) => {
    const words = { start: spans[entity.start][0], end: spans[entity.end - 1][1] };
    const { start, end } = withoutFinalStop(text, words, settings.wordStyle);
    return { ...entity, start, end, text: text.slice(start, end) };
  });
  return { text, entities, relations: found.relations };
}

/** Each peer tries its ways of batching and threading on `sample`, and keeps the fastest. */
export async function peerContenders(
  python: Process,
  saved: SavedModel,
  sample: readonly Text[],
  { threads, sizes }: { threads: number; sizes: Sizes },
) {
  const sentencesOf = (texts: readonly SplitText[]) => texts.map(({ words }) => words);
  const contenders: Contender[] = [];
  for (const [backend, name] of Object.entries(PEERS).filter(([, name]) => PEER_ROWS.includes(name))) {
    const peer = await createPeer(python, "extractor.Extractor", {
      model: await savedPeerModel(saved),
      backend,
      threads,
    });
    const mostPieces = backend === "fp32" ? sizes.fp32Pieces : sizes.peerPieces;
    const { streams, budget } = await peer<{ streams: number; budget: number }>("tune", {
      sentences: sentencesOf(sample),
      mostPieces: Math.min(mostPieces, sizes.tuningPieces),
    });
    const run = (texts: readonly SplitText[], limit?: number) =>
      peer<PeerResult>("extract", { sentences: sentencesOf(texts), mostPieces: limit });
    contenders.push({
      name,
      saved,
      tuning: `${streams} × ${threads / streams} threads and ${budget}`,
      extract: async (texts) => (await run(texts)).documents.map((found, i) => inText(texts[i], found, saved)),
      seconds: async (texts) => (await run(texts, mostPieces)).seconds,
    });
  }
  return contenders;
}

export const timersOf = (contenders: readonly Contender[]) =>
  Object.fromEntries(contenders.map(({ name, seconds }) => [name, seconds]));
