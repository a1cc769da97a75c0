import type { NetworkSettings, PassageJob, PassageReader, Starter, TypeMatches } from "@tablert/model/network";
import type { Example } from "../data/examples.ts";

// Users name their types as they like, and mean their own things by them. So each type starts as that one of the
// starter's whose predictions on the training data agree best with its labels.

/** Something that is labelled or predicted: what tells it from others of its type, and how far it is believed. */
type Item = { readonly type: string; readonly key: string; readonly weight: number };

const BATCH_SIZE = 8;
/** Less likely predictions say nothing. */
const LEAST_SCORE = 0.005;
/** With a lower soft F1, a type starts afresh. */
const LEAST_AGREEMENT = 0.02;

/** The starter is unsure on text of a new kind, so even a faint prediction counts for something. */
const weightOf = (score: number) => Math.sqrt(score);

function totals(items: readonly Item[]): Map<string, number> {
  const sums = new Map<string, number>();
  for (const { type, weight } of items) sums.set(type, (sums.get(type) ?? 0) + weight);
  return sums;
}

/** For each gold type, the predicted type with the best soft F1, and the gold type's share of all labels. */
function bestMatches(gold: readonly Item[], predicted: readonly Item[]) {
  const offered = totals(predicted);
  return [...totals(gold)].flatMap(([own, count]) => {
    const keys = new Set(gold.filter(({ type }) => type === own).map(({ key }) => key));
    const [best] = [...totals(predicted.filter(({ key }) => keys.has(key)))]
      .map(([type, shared]) => ({ type, f1: (2 * shared) / (count + (offered.get(type) as number)) }))
      .sort((a, b) => b.f1 - a.f1);
    return best?.f1 >= LEAST_AGREEMENT ? { own, ...best, share: count / gold.length } : [];
  });
}

async function readAll(reader: PassageReader, jobs: readonly PassageJob[]) {
  const results = [];
  for (let first = 0; first < jobs.length; first += BATCH_SIZE) {
    results.push(...(await reader.read(jobs.slice(first, first + BATCH_SIZE))));
  }
  return results;
}

/** The starter's network, free to give one span several of its types. */
export const probingSettings = ({ network }: Starter): NetworkSettings => ({
  ...network,
  spans: network.spans && { ...network.spans, overlaps: ["identical"] },
});

/** `open` gives a reader that runs the starter. `agreement` is the mean soft F1 of the entity types' matches. */
export async function matchTypes(
  examples: readonly Example[],
  open: (withRelations: boolean) => Promise<PassageReader>,
): Promise<TypeMatches & { readonly agreement: number }> {
  async function predict(jobs: readonly PassageJob[], withRelations: boolean) {
    if (jobs.length === 0) return [];
    const reader = await open(withRelations);
    return readAll(reader, jobs).finally(reader.close);
  }
  const jobOf = ({ pieces, wordPieces, wordCases }: Example) => ({
    pieces,
    wordPieces,
    wordCases,
    threshold: LEAST_SCORE,
  });
  const related = examples.filter(({ relations }) => relations.length > 0);
  const withEntities = await predict(examples.map(jobOf), false);
  const withRelations = await predict(
    related.map((example) => ({ ...jobOf(example), entities: example.entities })),
    true,
  );

  const entityItems = (
    passages: readonly { entities: readonly (Example["entities"][number] & { score?: number })[] }[],
  ) =>
    passages.flatMap(({ entities }, at) =>
      entities.map(({ type, span, score = 1 }) => ({
        type,
        key: `${at} ${span.start} ${span.end}`,
        weight: weightOf(score),
      })),
    );
  const relationItems = (passages: readonly Pick<Example, "relations">[], isReversed = false) =>
    passages.flatMap(({ relations }, at) =>
      relations.map(({ type, head, tail, score = 1 }) => ({
        type: isReversed ? `~${type}` : type,
        key: isReversed ? `${at} ${tail} ${head}` : `${at} ${head} ${tail}`,
        weight: weightOf(score),
      })),
    );
  const relations = bestMatches(relationItems(related), [
    ...relationItems(withRelations),
    ...relationItems(withRelations, true),
  ]);
  const entities = bestMatches(entityItems(examples), entityItems(withEntities));
  return {
    entities: new Map(entities.map(({ own, type }) => [own, type])),
    relations: new Map(
      relations.map(({ own, type }) => [own, { type: type.replace(/^~/, ""), isReversed: type.startsWith("~") }]),
    ),
    agreement: entities.reduce((sum, { f1, share }) => sum + f1 * share, 0),
  };
}
