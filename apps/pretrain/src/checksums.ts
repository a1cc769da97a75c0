import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

/** The start of the SHA-256 of each corpus's files, end to end in the order of their paths, licences and READMEs aside. */
const CHECKSUMS = {
  biored: "33dd24eadaf360eb",
  core: "7e6813cdcfbd78a3",
  docred: "0b57bead3cf9d0dd",
  "few-nerd": "783b70bca944c65b",
  fewrel: "30d7c44a916a26e1",
  knowledgenet: "68d9cd13f98131f6",
  materials: "094e638d28178183",
  "re-docred": "afd51e8e5150e1d5",
  semeval2010: "c0355b55664cbae1",
  wiki80: "de0eb437f007de3a",
  wlp: "2249c9c633993668",
};

/** Refuses corpora other than those that the shipped starters learned from. */
export async function checkSources(folder: string): Promise<void> {
  for (const [corpus, expected] of Object.entries(CHECKSUMS)) {
    const entries = await readdir(join(folder, corpus), { recursive: true, withFileTypes: true });
    const files = entries.filter((entry) => entry.isFile() && !/LICENSE|README/.test(entry.name));
    const hash = createHash("sha256");
    for (const path of files.map(({ parentPath, name }) => join(parentPath, name)).sort())
      hash.update(await readFile(path));
    if (!hash.digest("hex").startsWith(expected))
      throw new Error(`${join(folder, corpus)} is not the pinned version of that corpus`);
  }
}
