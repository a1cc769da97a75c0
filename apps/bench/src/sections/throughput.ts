import type { Document } from "@tablert/core";
import type { SavedModel } from "@tablert/model";
import { segmentDocument } from "@tablert/tokenization";
import type { Bench } from "../bench.ts";
import { openCeiling } from "../ceiling.ts";
import { compactRow, OURS, PEER_ROWS, PEERS, PYTORCH_ROWS, timersOf } from "../contenders.ts";
import { devScores } from "../dev-scores.ts";
import { secondsFromFile, secondsFromPipe } from "../predict-command.ts";
import { type Figure, percents, type Section } from "../report.ts";
import { interleave, times } from "../rounds.ts";
import { fastest, median, ratios } from "../statistics.ts";
import { asDocuments, type SplitText, type Text, wordsOf } from "../texts.ts";

const [CEILING, COMMAND, PIPED] = ["Ceiling", "`tablert predict`", "`tablert predict -`"];
const SENTENCES_IN_DOCUMENT = 30;

type Workload = { readonly column: string; readonly rounds: Text[][]; readonly withCommand?: boolean };

function workloads({ news, others, dataName, sizes }: Bench): Workload[] {
  const { rounds, moreRounds, batch, largeBatch, largeBatchRounds } = sizes;
  const workload = (name: string, count: number, repeats: number, deal = news, length?: number) => ({
    column: `${name}, ${count.toLocaleString("en")}`,
    rounds: times(repeats, () => deal(count, length)),
  });
  return [
    workload(dataName, batch, moreRounds),
    workload(dataName, 10, moreRounds),
    { ...workload(dataName, largeBatch, largeBatchRounds), withCommand: true },
    workload("5 words", 2 * batch, rounds, news, 5),
    workload("150 words", batch / 10, rounds, news, 150),
    {
      column: `Documents of ${SENTENCES_IN_DOCUMENT}, ${batch}`,
      rounds: times(rounds, () => asDocuments(news(batch), SENTENCES_IN_DOCUMENT)),
    },
    ...Object.entries(others).map(([name, deal]) => workload(name, Math.round((2 * batch) / 3), rounds, deal)),
  ];
}

function comparisons(seconds: Readonly<Record<string, number[]>>): Omit<Figure, "column">[] {
  const pytorch = fastest(PYTORCH_ROWS.map((name) => seconds[name]));
  const onnx = seconds[PEERS.onnx];
  const against = (name: string, other: string, theirs: readonly number[], atLeast?: number) => ({
    row: `${name} over ${other}`,
    values: ratios(theirs, seconds[name]),
    unit: "x",
    target: atLeast ? { atLeast } : undefined,
  });
  const sameWeights = (name: string) => [
    against(name, "the fastest PyTorch", pytorch, 2),
    against(name, PEERS.fp32, seconds[PEERS.fp32], 5),
    against(name, "ONNX Runtime", onnx, 1),
    { row: `${name} over the ceiling`, ...percents(ratios(seconds[CEILING], seconds[name])), target: { atLeast: 70 } },
  ];
  const compactPeers = PEER_ROWS.map((peer) => seconds[compactRow(peer)]).filter(Boolean);
  const compact = (name: string) => [
    against(name, "the fastest PyTorch", pytorch, 5),
    against(name, "ONNX Runtime", onnx, 2),
    ...(compactPeers.length > 0 ? [against(name, "the fastest compact peer", fastest(compactPeers))] : []),
  ];
  const ofLibrary = (rowOf: (name: string) => string) =>
    [COMMAND, PIPED].map(rowOf).flatMap((name) => {
      if (!(name in seconds)) return [];
      const share = percents(ratios(seconds[rowOf(OURS)], seconds[name]));
      return { row: `${name} over the library`, ...share, target: { atLeast: 85 } };
    });
  return [
    ...sameWeights(OURS),
    ...ofLibrary((name) => name),
    ...(compactRow(OURS) in seconds ? [...compact(compactRow(OURS)), ...ofLibrary(compactRow)] : []),
  ];
}

async function scoresOfEach({ contenders, modelDev, model }: Bench): Promise<Figure[]> {
  function asText(document: Document): SplitText {
    const spans = segmentDocument(document, model.settings.wordStyle).flat();
    return { text: document.text, words: wordsOf(document.text, spans), spans };
  }
  const figures = [];
  for (const { name, extract } of await contenders()) {
    figures.push(...(await devScores(name, modelDev, (documents) => extract(documents.map(asText)))));
  }
  return figures;
}

export async function throughput(bench: Bench): Promise<Section> {
  const { model, compact, scratch, sizes } = bench;
  const [contenders, ceiling] = [await bench.contenders(), await openCeiling(bench)];
  const commandsOf = (saved: SavedModel, rowOf = (name: string) => name) => ({
    [rowOf(COMMAND)]: (texts: readonly Text[]) => secondsFromFile(saved, texts, scratch),
    [rowOf(PIPED)]: (texts: readonly Text[]) => secondsFromPipe(saved, texts),
  });
  const commands = { ...commandsOf(model), ...(compact && commandsOf(compact, compactRow)) };
  const [rates, compared]: Figure[][] = [await scoresOfEach(bench), []];
  for (const { column, rounds, withCommand } of workloads(bench)) {
    const timers = { ...timersOf(contenders), [CEILING]: ceiling.seconds, ...(withCommand && commands) };
    const seconds = await interleave(timers, rounds);
    for (const [row, values] of Object.entries(seconds)) {
      rates.push({ row, column, values: values.map((value) => rounds[0].length / value) });
    }
    compared.push(...comparisons(seconds).map((figure) => ({ ...figure, column })));
  }
  const tunings = contenders.flatMap(({ name, tuning }) => (tuning ? `${name}, ${tuning}` : []));
  return {
    tables: [
      { heading: "Sentences/s", figures: rates },
      { heading: "Ratio", figures: compared },
    ],
    notes: [
      "Each column gives the sentences in one call. The command's time includes its start; every other row is warm. With `-` it reads a pipe.",
      "We start from raw text, and the peers from words. The F1s count an entity as wrong if its label takes in the final full stop.",
      `Past ${sizes.peerPieces} sub-words (${sizes.fp32Pieces} in fp32), a peer runs evenly spaced batches and its time is scaled.`,
      `The peers chose these streams and padded sub-words per batch: ${tunings.join("; ")}.`,
      `The ceiling is for ${Math.round(median(ceiling.rates) / 1e9)} GOP/s in int8 (${ceiling.way}).`,
    ],
  };
}
