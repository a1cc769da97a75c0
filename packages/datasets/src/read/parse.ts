import { UserError } from "@tablert/core";
import { z } from "zod";

const LONG_INTEGER = /[:,[]\s*-?\d{16,}\s*[,}\]]/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/gi;

const keepingDigits = (token: string): string =>
  /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;

/** An integer too long for a JavaScript number, such as a 64-bit id, becomes a string rather than another number. */
export function parseJson(text: string): unknown {
  try {
    const value = JSON.parse(text);
    return LONG_INTEGER.test(text) ? JSON.parse(text.replace(STRING_OR_NUMBER, keepingDigits)) : value;
  } catch (cause) {
    const { message } = cause as SyntaxError;
    const position = /at position (\d+)/.exec(message)?.[1];
    const line = position && text.includes("\n") ? ` at line ${text.slice(0, +position).split("\n").length}` : "";
    throw new UserError(`not valid JSON${line}: ${message.replace(/\s+/g, " ")}`, { cause });
  }
}

export function parseWith<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new UserError(path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message);
}

export const offset = z.int().min(0);

export const typeName = z.string().trim().min(1);

export const identifier = z.union([z.string(), z.number()], "expected a string or a number");

export const optionalScore = z.number().optional();

/** Tools write an empty list as `[]`, as `null` or not at all. */
export const listOf = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
