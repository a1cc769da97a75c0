import { contains, type HostTensor, mapValues, type Weights } from "@tablert/core";
import type { Engine } from "@tablert/engine";
import { type Arrow, type Cells, relationOutputs, scorers } from "@tablert/re-head";
import * as tf from "@tensorflow/tfjs-core";
import type { NetworkSettings } from "../folder/settings.ts";
import { calibrate } from "./calibration.ts";
import { byRowOrder, entityVectors, type TableRow } from "./entity-vectors.ts";
import { entityWeightsOf, relationWeightsOf } from "./head-weights.ts";
import type { PassageJob, PassageResult, WordEntity } from "./passage-job.ts";

type Passage = Pick<PassageJob, "wordPieces" | "threshold"> & { readonly entities: readonly WordEntity[] };
type Relations = PassageResult["relations"];

const wordsOutside = ({ wordPieces, entities }: Passage): TableRow[] =>
  wordPieces
    .map((_, start) => ({ span: { start, end: start + 1 } }))
    .filter((word) => !entities.some(({ span }) => contains(span, word.span)));

/** Fills one cell per pair of entities, since all words of an entity share a vector. */
export async function openRelationDecoder(settings: NetworkSettings, heads: Weights, engine: Engine) {
  const { relationLabels: labels, architecture, calibration, restrictArguments, argumentTypes } = settings;
  const { width } = settings.encoder.config;
  const [scorer, output] = [scorers[architecture.scorer], relationOutputs[architecture.relationOutput]];
  const rowVectors = entityVectors(settings.entityTypes, settings.windowing.maxPieces);
  const table = await engine.compile(
    { words: { dtype: "float32", shape: ["passages", "words", width] }, ...rowVectors.signature },
    (inputs, constant) => {
      const words = tf.reshape(inputs.words, [-1, width]);
      const rows = rowVectors.vectors(words, constant(entityWeightsOf(heads).labels), inputs);
      return scorer.predict(mapValues(relationWeightsOf(heads), constant), rows);
    },
  );
  const seen = new Set(argumentTypes.map((types) => JSON.stringify(types)));

  function decodeTable({ entities, threshold }: Passage, cell: Cells): Relations {
    const order = [...entities.keys()].sort((a, b) => byRowOrder(entities[a], entities[b]));
    return order.flatMap((left, place) =>
      order.slice(place + 1).flatMap((right) => {
        const ends = ({ leftward }: Arrow) => (leftward ? [right, left] : [left, right]);
        const allows = (arrow: Arrow) =>
          !restrictArguments || seen.has(JSON.stringify([arrow.type, ...ends(arrow).map((end) => entities[end].type)]));
        // The threshold is on calibrated scores, so the cell is asked for every relation.
        const arrows = output.decode(labels, cell(left, right), {
          allows,
          threshold: threshold === undefined ? threshold : 0,
        });
        return arrows.flatMap((arrow) => {
          const [[head, tail], score] = [ends(arrow), calibrate(arrow.probability, calibration.relations)];
          return score >= (threshold ?? 0) ? { type: arrow.type, head, tail, score } : [];
        });
      }),
    );
  }

  /** `words` [B, N, D] are the word vectors of the B passages. */
  async function decode(passages: readonly Passage[], words: HostTensor): Promise<Relations[]> {
    const [, N] = words.shape;
    const tables = passages.flatMap((passage, b) => {
      if (passage.entities.length < 2) return [];
      const rows = [...passage.entities, ...(scorer.readsEveryWord ? wordsOutside(passage) : [])];
      return { b, firstWord: b * N, rows };
    });
    const relations = passages.map((): Relations => []);
    if (tables.length === 0) return relations;
    const outputs = await table.run({ words, ...rowVectors.feeds(tables) });
    const [, E, , R] = outputs.logits.shape;
    for (const [t, { b, rows }] of tables.entries()) {
      const cells: Cells = (i, j) => outputs.logits.data.subarray(((t * E + i) * E + j) * R).subarray(0, R);
      const spans = rows.map(({ span }) => span);
      relations[b] = decodeTable(passages[b], scorer.finish(outputs, spans, cells));
    }
    return relations;
  }

  return { decode, dispose: table.dispose };
}
