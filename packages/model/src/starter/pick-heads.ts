import { type HostTensor, mapValues, seededRandom, sizeOf, type Weights } from "@tablert/core";
import { type Arrow, labelKey } from "@tablert/re-head";
import type { NetworkSettings } from "../folder/settings.ts";
import { CASE_EMBEDDINGS } from "../network/case-embeddings.ts";
import { initialHeadWeights, TAG_EMBEDDINGS } from "../network/head-weights.ts";
import type { Starter } from "./starter-folder.ts";

/** The starter's type that each of a model's types starts as. A reversed relation has head and tail the other way round. */
export type TypeMatches = {
  readonly entities: ReadonlyMap<string, string>;
  readonly relations: ReadonlyMap<string, { readonly type: string; readonly isReversed: boolean }>;
};

/** Writes slice `sources[i]` of `from` over slice i of `to`, along `axis`. A source of -1 leaves the slice as it is. */
function copySlices(from: HostTensor, to: HostTensor, axis: number, sources: readonly number[]): void {
  const [outer, inner] = [sizeOf(to.shape.slice(0, axis)), sizeOf(to.shape.slice(axis + 1))];
  for (let row = 0; row < outer; row++) {
    for (const [slice, source] of sources.entries()) {
      const start = (row * from.shape[axis] + source) * inner;
      if (source >= 0) to.data.set(from.data.subarray(start, start + inner), (row * to.shape[axis] + slice) * inner);
    }
  }
}

/** Which of the starter's relation labels stands for each of the model's. The first is "none" in both. */
function labelSources({ network }: Starter, { relationLabels }: NetworkSettings, { relations }: TypeMatches): number[] {
  const keys = network.relationLabels.map(labelKey);
  function matched({ type, leftward }: Arrow): Arrow {
    const match = relations.get(type) ?? { type: "", isReversed: false };
    return {
      type: match.type,
      leftward: leftward !== match.isReversed && !network.labels.symmetric.includes(match.type),
    };
  }
  return relationLabels.map((arrows) => keys.indexOf(labelKey(arrows.map(matched))));
}

/** Which of a model's heads are built as the starter's are. */
export function headsInCommon({ network: { architecture: own } }: Starter, { architecture }: NetworkSettings) {
  const agreeOn = (...names: (keyof typeof own)[]) => names.every((name) => own[name] === architecture[name]);
  return {
    entities: agreeOn("pooling", "entityHead"),
    relations: agreeOn("pooling", "scorer", "relationOutput", "labelWidth", "attentionWidth"),
  };
}

/** Writes over a model's `fresh` heads all that the starter has for them. */
export function pickHeads(starter: Starter, settings: NetworkSettings, matches: TypeMatches, fresh: Weights): Weights {
  const common = headsInCommon(starter, settings);
  const types = settings.entityTypes.map((type) =>
    starter.network.entityTypes.indexOf(matches.entities.get(type) ?? ""),
  );
  const labels = labelSources(starter, settings, matches);
  return mapValues(fresh, (tensor, name) => {
    const trained = starter.weights[name];
    // Types and labels run along a bias's first axis, and a kernel's second.
    const axis = name.endsWith("Bias") ? 0 : 1;
    if (name === CASE_EMBEDDINGS) {
      if (trained) tensor.data.set(trained.data);
    } else if (name === TAG_EMBEDDINGS) {
      // The starter's relation head never saw a type.
      if (common.entities && common.relations) tensor.data.fill(0);
    } else if (name.startsWith("relationHead.")) {
      if (common.relations) copySlices(trained, tensor, axis, labels);
    } else if (common.entities) {
      if (name.startsWith("entityHead.type")) copySlices(trained, tensor, axis, types);
      else tensor.data.set(trained.data);
    }
    return tensor;
  });
}

/** The starter's heads for settings that keep some of its types, under their own names. */
export function ownHeads(starter: Starter, settings: NetworkSettings): Weights {
  const matches = {
    entities: new Map(settings.entityTypes.map((type) => [type, type])),
    relations: new Map(settings.relationTypes.map((type) => [type, { type, isReversed: false }])),
  };
  return pickHeads(starter, settings, matches, initialHeadWeights(settings, seededRandom(1)));
}
