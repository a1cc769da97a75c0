import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { tagNames } from "@tablert/bilou";
import { type HostTensor, mapValues, UserError, type Weights } from "@tablert/core";
import { readTensor, TOKENIZER_FILES } from "@tablert/encoder/files";
import { type Tensors, trace } from "@tablert/engine";
import { withOutput, writeWholeFolder } from "@tablert/output";
import { scorers } from "@tablert/re-head";
import { createTokenizer, MAX_WORD_PIECES, SPELLINGS, withoutControlTokens } from "@tablert/tokenization";
import type * as tf from "@tensorflow/tfjs-core";
import { listWeights, type SavedModel } from "../folder/model-folder.ts";
import type { NetworkSettings } from "../folder/settings.ts";
import { entityHeadOf } from "../network/entity-heads/choose-head.ts";
import { LIKELY_SPAN } from "../network/entity-heads/span-head.ts";
import { frozenParts } from "../network/frozen-parts.ts";
import { entityWeightsOf, relationWeightsOf } from "../network/head-weights.ts";
import { paddedSignature, paddedWordVectors } from "./padded-words.ts";

/** Version 3 added the input `word_cases`. An export without it stays one that programs for version 2 can read. */
const exportVersionOf = ({ architecture }: NetworkSettings) => (architecture.casing ? 3 : 2);

/** Protocol Buffers read no more. */
const MAX_FILE_BYTES = 2 ** 31 - 1;

type Precision = "fp32" | "int8";

function wordsGraph(settings: NetworkSettings, weights: Weights, precision: Precision): Uint8Array {
  const { bytes } = trace(paddedSignature(settings), (inputs, constant) => {
    const parts = frozenParts({ ...settings.encoder, weights }, precision, constant);
    const { words, start } = paddedWordVectors(settings, parts, inputs);
    const terms = entityHeadOf(settings).terms(mapValues(entityWeightsOf(weights), constant), words);
    const logits: Tensors = settings.spans ? { span_logits: terms.spanLogits } : { tag_logits: terms.wordTerms };
    return { word_vectors: words, start_vectors: start, ...logits };
  });
  if (bytes.length > MAX_FILE_BYTES) throw new UserError(`in ${precision} this model is over ONNX's limit of 2 GB`);
  return bytes;
}

function relationsGraph({ encoder, architecture }: NetworkSettings, weights: Weights): Uint8Array {
  const shape = ["batch", "entities", encoder.config.width + architecture.labelWidth];
  return trace({ entity_vectors: { dtype: "float32", shape } }, (inputs, constant) => ({
    relation_logits: scorers[architecture.scorer].predict(
      mapValues(relationWeightsOf(weights), constant),
      inputs.entity_vectors as tf.Tensor3D,
    ).logits,
  })).bytes;
}

const asRows = ({ data, shape: [rows, width] }: HostTensor): number[][] =>
  Array.from({ length: rows }, (_, row) => [...data.subarray(row * width, (row + 1) * width)]);

function decoding({ settings, tokenizerFiles }: SavedModel, weights: Weights, precision: Precision) {
  const { startId, separatorId, pieces } = createTokenizer(tokenizerFiles.tokenizer, tokenizerFiles.config);
  const { labels, labelKernel, spanKernel } = entityWeightsOf(weights);
  return {
    formatVersion: exportVersionOf(settings),
    fingerprint: settings.fingerprint,
    precision,
    startId,
    separatorId,
    emptyWordId: pieces("")[0],
    maxPieces: settings.windowing.maxPieces,
    maxWordPieces: MAX_WORD_PIECES,
    spellings: Object.fromEntries(SPELLINGS),
    tags: tagNames(settings.entityTypes),
    beam: settings.architecture.beam,
    spans: settings.spans ? { ...settings.spans, types: settings.entityTypes, threshold: LIKELY_SPAN } : null,
    edgeMarks: settings.edgeMarks,
    relationOutput: settings.architecture.relationOutput,
    relationLabels: settings.relationLabels,
    argumentTypes: settings.restrictArguments ? settings.argumentTypes : null,
    calibration: settings.calibration,
    tagEmbeddings: asRows(labels),
    tagKernel: labelKernel ? asRows(labelKernel) : null,
    spanKernel: spanKernel ? asRows(spanKernel) : null,
  };
}

async function exportedFiles(saved: SavedModel, precision: Precision) {
  const { scorer } = saved.settings.architecture;
  if (scorers[scorer].readsEveryWord) throw new UserError(`a model with the ${scorer} scorer can't be exported`);
  const weights: Record<string, HostTensor> = {};
  for (const [name, stored] of Object.entries(await listWeights(saved))) {
    if (stored.dtype === "float32") weights[name] = await readTensor(stored);
  }
  const { settings, tokenizerFiles } = saved;
  return {
    "model.onnx": wordsGraph(settings, weights, precision),
    ...(settings.relationTypes.length > 0 && { "relations.onnx": relationsGraph(settings, weights) }),
    [TOKENIZER_FILES.tokenizer]: JSON.stringify(withoutControlTokens(tokenizerFiles.tokenizer)),
    "decoding.json": JSON.stringify(decoding(saved, weights, precision)),
  };
}

/** Writes the model as ONNX graphs with what decoding needs, into a new or empty folder. Returns the files' names. */
export const exportOnnx = (saved: SavedModel, out: string, precision: Precision): Promise<string[]> =>
  withOutput(out, { kind: "folder", advice: "choose an empty or new folder" }, async () => {
    const files = await exportedFiles(saved, precision);
    await writeWholeFolder(out, async (folder) => {
      for (const [name, content] of Object.entries(files))
        await writeFile(join(folder, name), content, { flush: true });
    });
    return Object.keys(files);
  });
