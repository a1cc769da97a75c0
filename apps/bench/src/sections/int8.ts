import type { EngineOptions } from "@tablert/engine";
import type { RunOptions } from "@tablert/model";
import type { Bench } from "../bench.ts";
import { devScores } from "../dev-scores.ts";
import { openPipeline } from "../open-pipeline.ts";
import { OVER_WIDENED } from "../processor.ts";
import { type Figure, listTable, type Section, type Target } from "../report.ts";
import { interleave, secondsOf, times } from "../rounds.ts";
import { ratios } from "../statistics.ts";
import { rawTexts, type Text } from "../texts.ts";

const [INT8, WIDENED] = ["int8", "int8, widened"];

const WAYS: Readonly<Record<string, RunOptions & EngineOptions>> = {
  [INT8]: {},
  [WIDENED]: { fullRangeInt8: true },
  fp32: { precision: "fp32" },
};

export async function int8({ model, news, modelDev, sizes }: Bench): Promise<Section> {
  const [figures, closers] = [[] as Figure[], [] as (() => Promise<void>)[]];
  const timers: Record<string, (texts: readonly Text[]) => Promise<number>> = {};
  for (const [row, way] of Object.entries(WAYS)) {
    const { extract, close } = await openPipeline(model, way);
    closers.push(close);
    await extract(rawTexts(news(sizes.singles)));
    figures.push(...(await devScores(row, modelDev, extract)));
    timers[row] = (texts) => secondsOf(() => extract(rawTexts(texts)));
  }
  const count = sizes.agreement;
  const seconds = await interleave(
    timers,
    times(sizes.rounds, () => news(count)),
  );
  await Promise.all(closers.map((close) => close()));
  for (const [row, taken] of Object.entries(seconds)) {
    figures.push({ row, column: "Sentences/s", values: taken.map((value) => count / value) });
  }
  const over = (other: string, target?: Target) => ({
    row: `int8 over ${other}`,
    values: ratios(seconds[other], seconds[INT8]),
    unit: "x",
    target,
  });
  return {
    tables: [{ heading: "One thread", figures }, listTable("Speed", [over(WIDENED, OVER_WIDENED), over("fp32")])],
    notes: [
      "On x86 without VNNI, weights that use all of int8's range need widened products. Elsewhere the first two rows are the same work.",
    ],
  };
}
