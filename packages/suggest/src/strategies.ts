import { type Document, lot } from "@tablert/core";
import { KnownTexts } from "./near-copies.ts";
import { Shortlist } from "./shortlist.ts";
import { expectedRelations, falseAlarmRisk, isAccepted, uncertainty } from "./signals.ts";

export type Reason =
  "likely relation" | "uncertain" | "possible false alarm" | "rare type" | "several terms" | "random";

/** One way of choosing. It gets `weight` picks for every one of a strategy of weight 1, while it has any to offer. */
type Strategy = {
  readonly reason: Reason;
  readonly weight: number;
  offer(document: Document): void;
  best(): Document[];
};

function byPriority(reason: Reason, weight: number, size: number, priority: (one: Document) => number): Strategy {
  const list = new Shortlist<Document>(size);
  return { reason, weight, offer: (document) => list.offer(document, priority(document)), best: () => list.best() };
}

/** The first of each list, then the second of each, and so on. */
function interleaved(lists: readonly Document[][]): Document[] {
  const ranked = lists.flatMap((list) => list.map((document, rank) => ({ document, rank })));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ document }) => document);
}

/**
 * Most texts hold no relation, and the surest ones are all alike. So each type in turn draws a text, whose chance is in
 * proportion to its expected relations of that type.
 */
function likelyRelations(size: number, seed: number): Strategy {
  const lists = new Map<string, Shortlist<Document>>();
  return {
    reason: "likely relation",
    weight: 10,
    offer(document) {
      for (const [type, expected] of expectedRelations(document)) {
        const list = lists.get(type) ?? new Shortlist<Document>(size);
        lists.set(type, list);
        list.offer(document, lot(`likely ${type} ${document.text}`, seed) ** (1 / expected));
      }
    },
    best: () => interleaved(Array.from(lists.values(), (list) => list.best())),
  };
}

const rarestThird = <Type extends { count: number }>(types: Map<string, Type>): Type[] =>
  [...types.values()].sort((a, b) => a.count - b.count).slice(0, types.size > 1 ? Math.ceil(types.size / 3) : 0);

/** Which types are rare shows only at the end of the pool, so each type has a list until then. */
function rareTypes(size: number, seed: number): Strategy {
  const layer = () => new Map<string, { count: number; list: Shortlist<Document> }>();
  const layers = { relations: layer(), entities: layer() };
  return {
    reason: "rare type",
    weight: 1,
    offer(document) {
      for (const name of ["relations", "entities"] as const) {
        const accepted = document[name].filter((finding) => isAccepted(finding));
        for (const type of new Set(accepted.map(({ type }) => type))) {
          const ofType = layers[name].get(type) ?? { count: 0, list: new Shortlist<Document>(size) };
          layers[name].set(type, ofType);
          ofType.count++;
          ofType.list.offer(document, lot(`${type} ${document.text}`, seed));
        }
      }
    },
    best() {
      const lists = Object.values(layers)
        .flatMap(rarestThird)
        .map(({ list }) => list.best());
      return interleaved(lists);
    },
  };
}

/** Picks `count` of the documents that it is offered, in memory that grows with `count` and the number of types alone. */
export function createSelector(count: number, seed: number, hasModel: boolean) {
  // One strategy may have to give every pick, and some of its best may be copies of another's.
  const size = 2 * count;
  const severalTerms = ({ entities, text }: Document) => (entities.length > 1 ? lot(`terms ${text}`, seed) : 0);
  const strategies = [
    ...(hasModel
      ? [
          likelyRelations(size, seed),
          byPriority("uncertain", 2, size, uncertainty),
          byPriority("possible false alarm", 1, size, falseAlarmRisk),
        ]
      : [byPriority("several terms", 3, size, severalTerms)]),
    rareTypes(size, seed),
    byPriority("random", 1, size, ({ text }) => lot(text, seed)),
  ];
  return {
    offer(document: Document): void {
      for (const strategy of strategies) strategy.offer(document);
    },

    /** The strategies take turns, so that a user who stops early has labelled the same mix. */
    picks(): { document: Document; reason: Reason }[] {
      const [picks, picked] = [[] as { document: Document; reason: Reason }[], new KnownTexts()];
      const turns = strategies
        .flatMap(({ reason, weight, best }) => {
          const waiting = best().reverse();
          return Array.from({ length: weight }, (_, turn) => ({ reason, waiting, time: turn / weight }));
        })
        .sort((a, b) => a.time - b.time);
      while (picks.length < count && turns.some(({ waiting }) => waiting.length > 0)) {
        for (const { reason, waiting } of turns) {
          let document = waiting.pop();
          while (document && !picked.addIfNew(document.text)) document = waiting.pop();
          if (document) picks.push({ document, reason });
        }
      }
      return picks.slice(0, count);
    },
  };
}
