import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { percent } from "@tablert/core";
import { devChoseEpoch, type ModelSettings, readModelFolder } from "@tablert/model";
import { bestOf, type EpochRecord } from "./history.ts";

const [CARD_FILE, SPARE_CARD_FILE] = ["README.md", "README.new.md"];

/** Users' type names as Markdown that shows them as they are. */
const names = (types: readonly string[]) =>
  types.map((type) => type.replace(/[!-/:-@[-`{-~]/g, "\\$&").replace(/\s+/g, " ")).join(", ") || "none";

/** The model folder's README, which the Hugging Face hub shows. */
export function modelCard({ encoder, entityTypes, relationTypes, training }: ModelSettings): string {
  const { recipe, seed, history, starter = "none" } = training;
  const { epoch, dev } = bestOf(history as EpochRecord[]);
  const relations = dev?.relationF1 === undefined ? "" : `, strict relations ${percent(dev.relationF1)}`;
  const chose = devChoseEpoch(history as EpochRecord[]) ? ", on the data that chose the epoch" : "";
  const started =
    starter === "none"
      ? ""
      : "\n- Trained from a starter; see `@tablert/starter` for the corpora behind it, and their licences";
  return `---
library_name: tablert
tags: [named-entity-recognition, relation-extraction]
---

# A TablERT model

It finds entities, and the relations between them, in text like that it was trained on.

- Entity types: ${names(entityTypes)}
- Relation types: ${names(relationTypes)}
- Encoder: ${names([encoder.name])}, ${encoder.config.layers} layers of width ${encoder.config.width}; its licence applies to these weights${started}
- Recipe: ${recipe}, seed ${seed}, epoch ${epoch}; \`tablert.json\` has every setting
- Dev F1: ${dev ? `entities ${percent(dev.entityF1)}${relations}${chose}` : "not measured"}

\`\`\`sh
echo "Some text." | tablert predict --model FOLDER_OR_HUB_NAME
\`\`\`
`;
}

/** The name for the card of a model that replaces what is in `folder`: a README that the user has edited stays. */
export async function cardFileIn(folder: string): Promise<string> {
  if (!existsSync(join(folder, CARD_FILE))) return CARD_FILE;
  const ours = await readModelFolder(folder).then(
    ({ settings }) => modelCard(settings),
    () => undefined,
  );
  return ours === (await readFile(join(folder, CARD_FILE), "utf8")) ? CARD_FILE : SPARE_CARD_FILE;
}
