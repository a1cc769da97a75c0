import { byPosition, countBelow, overlaps, type Span } from "@tablert/core";
import { type Item, type Outcome, spanKey } from "./items.ts";

export type Unmatched = Pick<Outcome, "missed" | "wrong">;

export type Pair = { readonly gold: Item; readonly predicted: Item };

/** Pairs missed with wrong items whose keys are equal, each at most once, and gives back the rest. */
export function pairUp(
  { missed, wrong }: Unmatched,
  goldKey: (item: Item) => string,
  predictedKey = goldKey,
): Unmatched & { pairs: Pair[] } {
  const waiting = new Map<string, Item[]>(missed.map((item) => [goldKey(item), []]));
  for (const item of missed) waiting.get(goldKey(item))?.push(item);
  const pairs: Pair[] = [];
  const unpaired = wrong.filter((predicted) => {
    const gold = waiting.get(predictedKey(predicted))?.pop();
    if (gold) pairs.push({ gold, predicted });
    return !gold;
  });
  return { pairs, missed: [...waiting.values()].flat(), wrong: unpaired };
}

/** Equal for items on the same span, or the same two spans either way round. */
export const placeKey = ({ entities }: Item): string => entities.map(spanKey).sort().join();

/** Gives the key of the span among `spans` that a span equals or else overlaps, or its own if there is none. */
export function snapTo(spans: readonly Span[]): (span: Span) => string {
  const exact = new Set(spans.map(spanKey));
  const sorted = spans.toSorted(byPosition);
  const starts = sorted.map(({ start }) => start);
  // Of the spans up to each place, the one that ends last.
  const furthest: Span[] = [];
  for (const span of sorted) {
    const previous = furthest.at(-1);
    furthest.push(previous && previous.end > span.end ? previous : span);
  }
  return (span) => {
    const nearest = furthest[countBelow(starts, span.end) - 1];
    return spanKey(!exact.has(spanKey(span)) && nearest && overlaps(nearest, span) ? nearest : span);
  };
}
