import { statSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { UserError } from "@tablert/core";

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** The files in a folder and below it, as paths from that folder, in natural order. Hidden ones are passed over. */
export async function listFiles(folder: string, below = ""): Promise<string[]> {
  const entries = await readdir(join(folder, below), { withFileTypes: true });
  const found: string[][] = [];
  for (const entry of entries.sort((a, b) => byName(a.name, b.name))) {
    if (entry.name.startsWith(".") || entry.name === "__MACOSX") continue;
    const path = below ? `${below}/${entry.name}` : entry.name;
    found.push(entry.isDirectory() ? await listFiles(folder, path) : [path]);
  }
  return found.flat();
}

export async function statInput(path: string) {
  return stat(path).catch((cause) => {
    throw cause.code === "ENOENT" ? new UserError(`${path}: no such file or folder`, { cause }) : cause;
  });
}

/** The size of a file, or of all the files in a folder. Standard input and other pipes have none. */
export async function inputBytes(path: string): Promise<number | undefined> {
  const found = path === "-" ? undefined : await statInput(path);
  if (!found?.isDirectory()) return found?.isFile() ? found.size : undefined;
  const sizes = (await listFiles(path)).map((name) => statSync(join(path, name), { throwIfNoEntry: false })?.size ?? 0);
  return sizes.reduce((sum, size) => sum + size, 0);
}
