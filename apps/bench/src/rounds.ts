import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for the threads of the last turn to stop spinning. */
const SETTLE_MILLISECONDS = 40;

/** Gives each contender a turn on each round's input, one at a time. Who goes first moves on with each round. */
export async function interleave<Input, Result>(
  contenders: Readonly<Record<string, (input: Input) => Promise<Result>>>,
  rounds: readonly Input[],
): Promise<Record<string, Result[]>> {
  const names = Object.keys(contenders);
  const results = Object.fromEntries(names.map((name): [string, Result[]] => [name, []]));
  for (const [round, input] of rounds.entries()) {
    for (const turn of names.keys()) {
      const name = names[(round + turn) % names.length];
      await sleep(SETTLE_MILLISECONDS);
      results[name].push(await contenders[name](input));
    }
  }
  return results;
}

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
