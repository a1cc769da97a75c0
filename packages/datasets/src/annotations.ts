import type { Document, Entity, Relation } from "@tablert/core";

export type Annotations = Pick<Document, "entities" | "relations">;

export const entityKey = ({ start, end, type }: Entity): string => `${start} ${end} ${type}`;

const relationKey = ({ head, tail, type }: Relation): string => `${head} ${tail} ${type}`;

/**
 * Merges repeated entities and relations, removes the entities that are `undefined` together with their relations,
 * and points the other relations at their entities' new places.
 */
export function compact(entities: readonly (Entity | undefined)[], relations: readonly Relation[]): Annotations {
  const kept: Entity[] = [];
  const placeByKey = new Map<string, number>();
  const newPlaces = entities.map((entity) => {
    if (!entity) return undefined;
    const key = entityKey(entity);
    if (!placeByKey.has(key)) placeByKey.set(key, kept.push(entity) - 1);
    return placeByKey.get(key);
  });
  const distinct = new Map<string, Relation>();
  for (const relation of relations) {
    const [head, tail] = [newPlaces[relation.head], newPlaces[relation.tail]];
    if (head === undefined || tail === undefined) continue;
    const moved = { ...relation, head, tail };
    distinct.set(relationKey(moved), moved);
  }
  return { entities: kept, relations: [...distinct.values()] };
}
