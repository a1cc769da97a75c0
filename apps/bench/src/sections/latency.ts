import { mapValues } from "@tablert/core";
import type { Bench } from "../bench.ts";
import { OURS, PEERS, PYTORCH_ROWS, timersOf } from "../contenders.ts";
import { listTable, type Section } from "../report.ts";
import { interleave, times } from "../rounds.ts";
import { fastest, median, ratios } from "../statistics.ts";
import type { Text } from "../texts.ts";

/** Makes a turn of one call per sentence, which gives their median in milliseconds. */
export const oneByOne = (seconds: (texts: readonly Text[]) => Promise<number>) => async (texts: readonly Text[]) => {
  const taken = [];
  for (const text of texts) taken.push(await seconds([text]));
  return 1000 * median(taken);
};

export async function latency({ contenders, news, sizes }: Bench): Promise<Section> {
  const turns = mapValues(timersOf(await contenders()), oneByOne);
  await interleave(turns, [news(2)]);
  const taken = await interleave(
    turns,
    times(sizes.moreRounds, () => news(sizes.singles)),
  );
  const over = (theirs: readonly number[]) => ({ values: ratios(theirs, taken[OURS]), unit: "x" });
  const figures = [
    ...Object.entries(taken).map(([row, values]) => ({ row, values, unit: " ms" })),
    {
      row: "Speed over the fastest PyTorch",
      ...over(fastest(PYTORCH_ROWS.map((name) => taken[name]))),
      target: { atLeast: 1.3 },
    },
    { row: "Speed over ONNX Runtime", ...over(taken[PEERS.onnx]) },
  ];
  return {
    tables: [listTable("Time for a call", figures)],
    notes: [`A round is the median of ${sizes.singles} calls. Ours includes the trip to its worker process and back.`],
  };
}
