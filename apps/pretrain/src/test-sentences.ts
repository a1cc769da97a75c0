import { join } from "node:path";
import { cutIntoSentences, readDataset } from "@tablert/datasets";

const TEST_SETS = [
  "crossre",
  "genia",
  "conll04/conll04.corp",
  "scierc/train.json",
  "scierc/dev.json",
  "scierc/test.json",
];

/** Every sentence of the corpora that the starter is measured on, and so must never learn. */
export async function readTestSentences(dataFolder: string): Promise<string[]> {
  const { documents } = await readDataset(
    TEST_SETS.map((path) => join(dataFolder, path)),
    { labels: "as-written" },
  );
  return documents.flatMap(cutIntoSentences).map(({ text }) => text);
}
