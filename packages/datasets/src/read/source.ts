import { createReadStream } from "node:fs";
import { UserError } from "@tablert/core";

/** Bytes of one line, or of a file that must be read whole. A JavaScript string can hold only twice this. */
const MAX_BYTES = 256 * 2 ** 20;
const HEAD_BYTES = 2 ** 14;
const [LF, CR] = [10, 13];

/** A file or standard input, to be read once. `head` is its first few lines, from which its format is told. */
export type Source = { readonly name: string; readonly head: string; readonly chunks: AsyncIterable<Buffer> };

/** `read` throws a UserError if the line is too long or is not UTF-8. */
export type Line = { readonly number: number; readonly read: () => string };

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Gathers bytes up to the limit, and decodes them without their byte-order mark. */
class Bytes {
  readonly #parts: Buffer[] = [];
  length = 0;

  add(part: Buffer): void {
    this.length += part.length;
    if (this.length <= MAX_BYTES) this.#parts.push(part);
  }

  readonly decode = (): string => {
    if (this.length > MAX_BYTES) {
      throw new UserError(`over ${MAX_BYTES / 2 ** 20} MB in one piece: save it as JSON Lines, a document to a line`);
    }
    try {
      return utf8.decode(Buffer.concat(this.#parts));
    } catch (cause) {
      throw new UserError("not UTF-8 text: save it as UTF-8", { cause });
    }
  };
}

/** Reads only until `isEnough(head)`, so that a pipe's first line is answered before its second is written. */
export async function openSource(
  name: string,
  stream: AsyncIterable<Buffer>,
  isEnough: (head: string) => boolean,
): Promise<Source> {
  const rest = stream[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  let head = "";
  while (start.length < HEAD_BYTES && !isEnough(head)) {
    const { done, value } = await rest.next();
    if (done) break;
    start = Buffer.concat([start, value]);
    head = start.toString("utf8", 0, HEAD_BYTES).trimStart();
  }
  async function* chunks() {
    try {
      yield start;
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await rest.return?.();
    }
  }
  return { name, head, chunks: chunks() };
}

export async function readWhole(chunks: AsyncIterable<Buffer>): Promise<string> {
  const bytes = new Bytes();
  for await (const chunk of chunks) {
    bytes.add(chunk);
    if (bytes.length > MAX_BYTES) break;
  }
  return bytes.decode();
}

export const readTextFile = (file: string): Promise<string> => readWhole(createReadStream(file));

/** Lines end in LF, CRLF or CR. They are cut as bytes, so that one broken line spoils no other. */
export async function* readLines({ chunks }: Source): AsyncGenerator<Line> {
  let [bytes, number, previous] = [new Bytes(), 1, 0];
  for await (const chunk of chunks) {
    let start = 0;
    for (let at = 0; at < chunk.length; previous = chunk[at++]) {
      if (chunk[at] !== LF && chunk[at] !== CR) continue;
      if (chunk[at] === CR || previous !== CR) {
        bytes.add(chunk.subarray(start, at));
        yield { number: number++, read: bytes.decode };
        bytes = new Bytes();
      }
      start = at + 1;
    }
    bytes.add(chunk.subarray(start));
  }
  if (bytes.length > 0) yield { number, read: bytes.decode };
}

/** Runs `read`, putting the file's name before the message of any UserError. */
export async function inFile<Result>(file: string, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (cause) {
    throw cause instanceof UserError ? new UserError(`${file}: ${cause.message}`, { cause }) : cause;
  }
}
