import type { Document, Entity, Span } from "@tablert/core";

export type ScoreOptions = {
  /** Relation types that match either way round, and count once. */
  readonly symmetric?: readonly string[];
};

/**
 * What must match. `entities`: span and type. `boundaries`: a relation's type, direction and both spans.
 * `strict`: those, and both entity types.
 */
export type Criterion = "entities" | "strict" | "boundaries";

export type ByCriterion<T> = {
  readonly entities: T;
  readonly relations: { readonly strict: T; readonly boundaries: T };
};

export const byCriterion = <T>(compute: (criterion: Criterion) => T): ByCriterion<T> => ({
  entities: compute("entities"),
  relations: { strict: compute("strict"), boundaries: compute("boundaries") },
});

/** An entity or a relation. */
export type Item = {
  /** In the document's `entities` or `relations`. */
  readonly index: number;
  readonly type: string;
  /** The entity itself, or the relation's head and tail. */
  readonly entities: readonly Entity[];
  readonly symmetric: boolean;
  readonly score: number;
};

/** One document's distinct items. `correct` and `wrong` are predicted ones. */
export type Outcome = { readonly correct: Item[]; readonly wrong: Item[]; readonly missed: Item[] };

export const spanKey = ({ start, end }: Span): string => `${start}-${end}`;

const typedKey = (entity: Entity): string => `${spanKey(entity)} ${entity.type}`;

/** Equal for items of one type whose entities agree, each as `entityKey` sees it. */
export function itemKey({ type, entities, symmetric }: Item, entityKey: (entity: Entity) => string): string {
  const keys = entities.map(entityKey);
  return JSON.stringify([type, symmetric ? keys.sort() : keys]);
}

function listItems({ entities, relations }: Document, criterion: Criterion, { symmetric }: ScoreOptions): Item[] {
  if (criterion === "entities") {
    return entities.map((entity, index) => {
      return { index, type: entity.type, entities: [entity], symmetric: false, score: entity.score ?? 1 };
    });
  }
  return relations.map(({ type, head, tail, score = 1 }, index) => {
    return { index, type, entities: [entities[head], entities[tail]], symmetric: !!symmetric?.includes(type), score };
  });
}

/** Of repeats, the one with the highest score stands for all. */
function distinctItems(document: Document, criterion: Criterion, options: ScoreOptions): Map<string, Item> {
  const items = new Map<string, Item>();
  for (const item of listItems(document, criterion, options)) {
    const key = itemKey(item, criterion === "strict" ? typedKey : spanKey);
    if (item.score > (items.get(key)?.score ?? -Infinity)) items.set(key, item);
  }
  return items;
}

/** One outcome for each pair of documents. */
export function outcomes(
  gold: readonly Document[],
  predicted: readonly Document[],
  criterion: Criterion,
  options: ScoreOptions,
): Outcome[] {
  if (gold.length !== predicted.length) {
    throw new RangeError(`${gold.length} gold documents cannot be compared with ${predicted.length} predicted ones`);
  }
  return gold.map((document, place) => {
    const unfound = distinctItems(document, criterion, options);
    const [correct, wrong]: Item[][] = [[], []];
    for (const [key, item] of distinctItems(predicted[place], criterion, options)) {
      (unfound.delete(key) ? correct : wrong).push(item);
    }
    return { correct, wrong, missed: [...unfound.values()] };
  });
}

export const typesIn = (all: readonly Outcome[]): string[] =>
  [
    ...new Set(all.flatMap(({ correct, wrong, missed }) => [...correct, ...wrong, ...missed].map(({ type }) => type))),
  ].sort();
