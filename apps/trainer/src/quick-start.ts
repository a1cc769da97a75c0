import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { loadModel } from "@tablert/model";
import { trainAndScore } from "./train-and-score.ts";

const SAMPLE = fileURLToPath(new URL("../sample/sample.jsonl", import.meta.url));
const SMALL_ENCODER = "sentence-transformers/all-MiniLM-L6-v2";
/** The default is 8, which gains a point of dev F1 but takes a slow processor past a minute and a half. */
const EPOCHS = 5;
const NEW_SENTENCE = "Ilsa Vorden works for Quillon Mills, a textile firm based in Tarnwick.";

function freeFolder(): string {
  for (let number = 1; ; number++) {
    const folder = join("runs", number === 1 ? "sample" : `sample-${number}`);
    if (!existsSync(folder)) return folder;
  }
}

/** Trains on the bundled sample, shows one extraction, and says what to type next. */
export async function quickStart(): Promise<void> {
  const out = freeFolder();
  console.error(`Training on the model-labelled sample ${relative(".", SAMPLE)}, with ${SMALL_ENCODER}.`);
  // `out` holds no model, so this only drops what a stopped quick start left.
  await trainAndScore({ train: [SAMPLE], encoder: SMALL_ENCODER, epochs: EPOCHS, out, overwrite: true });

  const model = await loadModel(out);
  const [{ entities, relations }] = await model.extract([NEW_SENTENCE]).finally(model.close);
  console.log(`\nA new sentence: ${NEW_SENTENCE}`);
  for (const { type, text, score } of entities) console.log(`  ${type}: ${text} (${score?.toFixed(2)})`);
  for (const { type, head, tail, score } of relations) {
    console.log(`  ${entities[head].text} → ${type} → ${entities[tail].text} (${score?.toFixed(2)})`);
  }
  console.log(`
Next:
  echo "Odo Fenwick lives in Dunmere." | pnpm tablert predict --model ${out}
  pnpm tablert-server --model ${out}
  pnpm tablert train --train YOUR_LABELS --out runs/mine`);
}
