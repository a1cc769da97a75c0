import { byPosition, mapValues, type StoredTensor } from "@tablert/core";
import type { Engine } from "@tablert/engine";
import { type Arrow, decodeCell, type RelationWeights, relationLogits } from "@tablert/re-head";
import type * as tf from "@tensorflow/tfjs-core";
import { calibrate } from "./calibration.ts";
import type { FoundEntity } from "./entity-finder.ts";
import type { PassageResult } from "./passage-reader.ts";
import type { NetworkSettings } from "./settings.ts";

type Passage = { readonly entities: readonly FoundEntity[]; readonly threshold?: number };
type Relations = PassageResult["relations"];

/** Fills one cell per pair of entities, since all words of an entity share a vector. */
export async function openRelationFinder(
  settings: NetworkSettings,
  weights: RelationWeights<StoredTensor>,
  engine: Engine,
) {
  const { relationLabels: labels, calibration, restrictArguments, argumentTypes } = settings;
  const width = settings.encoder.config.width + settings.architecture.labelWidth;
  const table = await engine.compile(
    { entities: { dtype: "float32", shape: ["batch", "entities", width] } },
    ({ entities }, constant) => ({ logits: relationLogits(mapValues(weights, constant), entities as tf.Tensor3D) }),
  );
  const seen = new Set(argumentTypes.map((types) => JSON.stringify(types)));

  function decodeTable(
    { entities, threshold }: Passage,
    cell: (left: number, right: number) => Float32Array,
  ): Relations {
    const order = [...entities.keys()].sort((a, b) => byPosition(entities[a].span, entities[b].span));
    return order.flatMap((left, place) =>
      order.slice(place + 1).flatMap((right) => {
        const ends = ({ leftward }: Arrow) => (leftward ? [right, left] : [left, right]);
        const allows = (arrow: Arrow) =>
          !restrictArguments || seen.has(JSON.stringify([arrow.type, ...ends(arrow).map((end) => entities[end].type)]));
        // The threshold is on calibrated scores, so the cell is asked for every relation.
        const arrows = decodeCell(labels, cell(left, right), {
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

  async function find(passages: readonly Passage[]): Promise<Relations[]> {
    const withPairs = passages.filter(({ entities }) => entities.length > 1);
    if (withPairs.length === 0) return passages.map(() => []);
    const [E, R] = [Math.max(...withPairs.map(({ entities }) => entities.length)), labels.length];
    const data = new Float32Array(withPairs.length * E * width);
    for (const [b, { entities }] of withPairs.entries()) {
      for (const [i, { vector }] of entities.entries()) data.set(vector, (b * E + i) * width);
    }
    const { logits } = await table.run({ entities: { data, shape: [withPairs.length, E, width] } });
    return passages.map((passage) => {
      const b = withPairs.indexOf(passage);
      return decodeTable(passage, (left, right) => {
        const start = ((b * E + left) * E + right) * R;
        return logits.data.subarray(start, start + R);
      });
    });
  }

  return { find, dispose: table.dispose };
}
