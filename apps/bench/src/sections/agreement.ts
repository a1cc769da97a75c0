import { scoreDocuments } from "@tablert/metrics";
import { loadModel } from "@tablert/model";
import type { Bench } from "../bench.ts";
import { PEERS } from "../contenders.ts";
import { type Figure, percents, type Section } from "../report.ts";
import { rawTexts } from "../texts.ts";

/** Two fp32 implementations may still part on a near tie. */
const LEAST_FP32_F1 = 0.98;

/** Lower precision moves predictions that were close, but a broken peer would be far below this. */
const LEAST_ENTITY_F1 = 0.5;

export async function agreement(bench: Bench): Promise<Section> {
  const contenders = await bench.contenders();
  const texts = bench.news(bench.sizes.agreement);
  const [figures, faults]: [Figure[], string[]] = [[], []];
  for (const saved of new Set(contenders.map(({ saved }) => saved))) {
    const exact = await loadModel(saved.folder, { precision: "fp32" });
    const reference = await exact.extract(rawTexts(texts)).finally(exact.close);
    for (const { name: row, extract } of contenders.filter((contender) => contender.saved === saved)) {
      const scores = scoreDocuments(reference, await extract(texts), {});
      const [entities, relations] = [scores.entities, scores.relations.strict];
      figures.push({ row, column: "Entities", ...percents([entities.f1]) });
      if (relations.gold > 0) figures.push({ row, column: "Relations, strict", ...percents([relations.f1]) });
      const [items, shared] = [
        entities.gold + entities.predicted + relations.gold + relations.predicted,
        2 * (entities.correct + relations.correct),
      ];
      const agrees = row.startsWith(PEERS.fp32) ? shared / items >= LEAST_FP32_F1 : entities.f1 >= LEAST_ENTITY_F1;
      if (!agrees) faults.push(row);
    }
  }
  return {
    tables: [{ heading: "F1", figures }],
    notes: [`On ${texts.length} sentences, with TablERT's fp32 predictions from the same weights taken as gold.`],
    failure: faults.length > 0 ? `these do not give our predictions: ${faults.join("; ")}` : undefined,
  };
}
