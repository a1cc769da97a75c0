import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readJson } from "@tablert/encoder/files";
import { z } from "zod";

// A model folder remembers the texts that the model was made from as short hashes, in a file that can be deleted.
// Stored files depend on how `hashedParts` cuts and hashes a text, so it is simple, and apart from the sentence splitter.

const SEEN_TEXTS_FILE = "seen-texts.json";
const FORMAT_VERSION = 1;

/** In base64, so 48 bits: among a million sentences, a new one matches by chance once in 280 million times. */
const HASH_CHARACTERS = 8;
/** Shorter stretches, such as "Mr" or "Thank you", stand in unrelated texts too. */
const SHORTEST_SENTENCE_BYTES = 20;

const SENTENCE_END = /[.!?。؟।]/;
const NOT_LETTER_OR_DIGIT = /[^\p{L}\p{M}\p{N}]/gu;

const hashes = z.string().transform((all) => new Set(all.match(new RegExp(`.{${HASH_CHARACTERS}}`, "g"))));

const fileSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION, {
    error: ({ input }) => `this release reads up to version ${FORMAT_VERSION}, not ${input}; upgrade TablERT`,
  }),
  train: hashes,
  dev: hashes,
});

type Texts = readonly { readonly text: string }[];

/** Whether dev had a choice, by a model's record of its epochs. A small one is scored after the last alone. */
export const devChoseEpoch = (history: readonly { dev?: object }[]): boolean =>
  history.filter(({ dev }) => dev).length > 1;

/** `train`: the model learned from the text. `dev`: the text only calibrated the scores, and may have chosen the epoch. */
export type Exposure = "train" | "dev" | "unseen";

function hashed(letters: string) {
  const hash = createHash("sha256").update(letters).digest("base64").slice(0, HASH_CHARACTERS);
  return { hash, bytes: Buffer.byteLength(letters) };
}

/** Case, spacing and punctuation are left out, since they change when a text is converted to words. */
function hashedParts(text: string) {
  const parts = text.normalize("NFKC").toLowerCase().split(SENTENCE_END);
  const letters = parts.map((part) => part.replace(NOT_LETTER_OR_DIGIT, ""));
  const sentences = letters.filter((part) => Buffer.byteLength(part) >= SHORTEST_SENTENCE_BYTES);
  return { whole: hashed(letters.join("")), sentences: sentences.map(hashed) };
}

/** Sorted, so that the file does not show which sentences stood together. */
function hashesOf(texts: Texts, earlier: Iterable<string> = []): string {
  const parts = texts.map(({ text }) => hashedParts(text)).flatMap(({ whole, sentences }) => [whole, ...sentences]);
  return [...new Set([...earlier, ...parts.map(({ hash }) => hash)])].sort().join("");
}

async function readHashes(folder: string) {
  const file = join(folder, SEEN_TEXTS_FILE);
  return existsSync(file) ? readJson(file, fileSchema) : undefined;
}

/** A model that was made from the one in `earlierFolder` has met that model's texts too. */
export async function writeSeenTexts(
  folder: string,
  { train, dev }: Record<"train" | "dev", Texts>,
  earlierFolder?: string,
) {
  const earlier = earlierFolder === undefined ? undefined : await readHashes(earlierFolder);
  const content = {
    formatVersion: FORMAT_VERSION,
    train: hashesOf(train, earlier?.train),
    dev: hashesOf(dev, earlier?.dev),
  };
  return writeFile(join(folder, SEEN_TEXTS_FILE), `${JSON.stringify(content)}\n`, { flush: true });
}

/**
 * Tells whether the model in `folder` has met a text: all of it, or sentences that make up half of it or more.
 * Undefined if the folder has no record of its texts.
 */
export async function readSeenTexts(folder: string): Promise<((text: string) => Exposure) | undefined> {
  const stored = await readHashes(folder);
  if (!stored) return undefined;
  const { train, dev } = stored;
  return (text) => {
    const { whole, sentences } = hashedParts(text);
    const isIn = (known: ReadonlySet<string>) => {
      const matched = sentences.reduce((sum, { hash, bytes }) => sum + (known.has(hash) ? bytes : 0), 0);
      return known.has(whole.hash) || (matched > 0 && 2 * matched >= whole.bytes);
    };
    return isIn(train) ? "train" : isIn(dev) ? "dev" : "unseen";
  };
}
