import { ownHeads, type Starter } from "@tablert/model/network";

/** An encyclopedia's relations, and two that are rare. */
const LEAST_WANTED = new Set([
  ...["acted_in", "won", "governs", "member_of", "follows", "took_part_in", "near", "dated", "of_country", "in_field"],
  ...["same_as", "alternative_to"],
]);

/** Leaves some types out of the relation head, which is most of a small starter's size. Its adapters keep what they taught. */
export function trimRelations(starter: Starter): Starter {
  const { network } = starter;
  const relationTypes = network.relationTypes.filter((type) => !LEAST_WANTED.has(type));
  const relationLabels = network.relationLabels.filter((label) => !label.some(({ type }) => LEAST_WANTED.has(type)));
  const trimmed = { ...network, relationTypes, relationLabels };
  return { ...starter, network: trimmed, weights: { ...starter.weights, ...ownHeads(starter, trimmed) } };
}
