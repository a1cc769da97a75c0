import type { Bench } from "../bench.ts";
import { listTable, percents, type Section } from "../report.ts";
import { times } from "../rounds.ts";
import { sum } from "../statistics.ts";
import { rawTexts } from "../texts.ts";

const PARTS = 5;

/** What "keeps its rate" is taken to mean, in percent. */
const KEPT = 90;

export async function sustained({ ours, model, compact, news, others, dataName, sizes }: Bench): Promise<Section> {
  const running = await ours(compact ?? model);
  const [name, deal] = "CoNLL03" in others ? ["CoNLL03", others.CoNLL03] : [dataName, news];
  const size = sizes.sustained / PARTS;
  const parts = times(PARTS, () => {
    const texts = deal(size);
    return { texts: rawTexts(texts), pieces: sum(texts.map(({ pieces }) => pieces)) };
  });
  const marks = [performance.now()];
  let count = 0;
  for await (const _ of running.stream(parts.flatMap(({ texts }) => texts))) {
    if (++count % size === 0) marks.push(performance.now());
  }
  const rates = parts.map(({ pieces }, part) => (1000 * pieces) / (marks[part + 1] - marks[part]));
  const figures = [
    { row: "Sentences/s, over all", values: [(1000 * count) / (marks[PARTS] - marks[0])] },
    { row: "Sub-words/s, first fifth", values: [rates[0]] },
    { row: "Sub-words/s, last fifth", values: [rates[PARTS - 1]] },
    { row: "Last over first", ...percents([rates[PARTS - 1] / rates[0]]), target: { atLeast: KEPT } },
  ];
  return {
    tables: [listTable(`${count.toLocaleString("en")} sentences`, figures)],
    notes: [`One \`stream\` call on ${name} text, with the ${compact ? "compact " : ""}model.`],
  };
}
