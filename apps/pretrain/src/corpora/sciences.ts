import { join } from "node:path";
import { cutIntoSentences, readDataset } from "@tablert/datasets";
import { directed, type Sentence, typesIn } from "../sentence.ts";

// Corpora of the sciences, in formats that the product reads. Each keeps its own entity types.

/** A rarer entity type is too rare to learn. */
const FEWEST_ENTITIES = 400;

async function readCorpus(paths: string[], prefix: string, relationTypes: Record<string, string>): Promise<Sentence[]> {
  const { documents } = await readDataset(paths);
  const counts = new Map<string, number>();
  for (const { type } of documents.flatMap(({ entities }) => entities)) counts.set(type, (counts.get(type) ?? 0) + 1);
  const common = [...counts].flatMap(([type, count]) => (count >= FEWEST_ENTITIES ? `${prefix}-${type}` : []));
  return documents.flatMap((document) =>
    cutIntoSentences(document).map(({ text, entities, relations }) => ({
      text,
      entities: entities.map(({ type, text, start, end }) => ({ type: `${prefix}-${type}`, text, start, end })),
      relations: relations.flatMap(({ type, head, tail }) =>
        type in relationTypes ? directed(relationTypes[type], head, tail) : [],
      ),
      group: document.text,
      labelledEntityTypes: common,
      labelledRelationTypes: typesIn(relationTypes),
    })),
  );
}

export const readBioRed = (folder: string) =>
  readCorpus(
    ["Train", "Dev", "Test"].map((part) => join(folder, `${part}.PubTator`)),
    "biomedicine",
    { Association: "associated_with", Positive_Correlation: "rises_with", Negative_Correlation: "falls_with" },
  );

export const readProtocols = (folder: string) =>
  readCorpus(
    ["train", "dev", "test"].map((part) => join(folder, part)),
    "protocol",
    { Measure: "~measures", "Mod-Link": "~describes", Meronym: "inside", Or: "alternative_to" },
  );

export const readMaterials = (folder: string) =>
  readCorpus([join(folder, "data")], "synthesis", {
    Number_Of: "measures",
    Amount_Of: "measures",
    Descriptor_Of: "describes",
    Property_Of: "describes",
    Brand_Of: "~produced_by",
    Coref_Of: "same_as",
  });
