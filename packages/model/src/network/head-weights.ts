import { prefixed, type Random, type Weights } from "@tablert/core";
import { scorers } from "@tablert/re-head";
import type { NetworkSettings } from "../folder/settings.ts";
import { CASE_EMBEDDINGS, initialCaseEmbeddings } from "./case-embeddings.ts";
import { entityHeadOf } from "./entity-heads/choose-head.ts";

// A model's weights are one flat record. The heads' names there start with these; the rest are the encoder's.
const ENTITY_HEAD = "entityHead.";
const RELATION_HEAD = "relationHead.";

/** The embeddings by which the relation head learns of an entity's type. */
export const TAG_EMBEDDINGS = `${ENTITY_HEAD}labels`;

/** Whether it is a weight that no pretrained encoder has. */
export const isHeadWeight = (name: string): boolean =>
  name === CASE_EMBEDDINGS || name.startsWith(ENTITY_HEAD) || name.startsWith(RELATION_HEAD);

const under = <T>(prefix: string, weights: Readonly<Record<string, T>>) =>
  Object.fromEntries(
    Object.entries(weights).flatMap(([name, value]) =>
      name.startsWith(prefix) ? [[name.slice(prefix.length), value]] : [],
    ),
  );

export const entityWeightsOf = <T>(weights: Readonly<Record<string, T>>): Record<string, T> =>
  under(ENTITY_HEAD, weights);

export const relationWeightsOf = <T>(weights: Readonly<Record<string, T>>): Record<string, T> =>
  under(RELATION_HEAD, weights);

/** A model of entities only has no relation head. */
export function initialHeadWeights(settings: NetworkSettings, random: Random): Weights {
  const { architecture, encoder, relationTypes, relationLabels } = settings;
  const width = encoder.config.width + architecture.labelWidth;
  const relationShape = { ...architecture, width, labels: relationLabels.length };
  return {
    ...(architecture.casing && { [CASE_EMBEDDINGS]: initialCaseEmbeddings(encoder.config.width) }),
    ...prefixed(ENTITY_HEAD, entityHeadOf(settings).initial(random)),
    ...(relationTypes.length > 0 &&
      prefixed(RELATION_HEAD, scorers[architecture.scorer].initial(relationShape, random))),
  };
}
