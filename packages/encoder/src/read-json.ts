import { readFile } from "node:fs/promises";
import { UserError } from "@tablert/core";
import type { z } from "zod";

/** Parses a JSON file against a schema. An error names the file and each field at fault. */
export async function readJson<Schema extends z.ZodType>(path: string, schema: Schema): Promise<z.infer<Schema>> {
  const text = new TextDecoder().decode(await readFile(path));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new UserError(`${path}: ${(cause as Error).message}`, { cause });
  }
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const faults = error.issues.map(({ path, message }) => (path.length ? `${path.join(".")}: ${message}` : message));
  throw new UserError(`${path}: ${faults.join("; ")}`);
}
