import { createHash } from "node:crypto";
import { once } from "node:events";
import { writeSync } from "node:fs";
import { mkdir, open } from "node:fs/promises";
import { dirname } from "node:path";
import type { Writable } from "node:stream";
import { UserError } from "@tablert/core";

/** The first `bytes` bytes of a file, known by their SHA-256. */
export type Extent = { readonly bytes: number; readonly sha256: string };

export type Sink = {
  write(text: string): Promise<void>;
  /** What is safely on disk. Only files have it. */
  extent?(): Promise<Extent>;
  /** Resolves once everything has been written. */
  close(): Promise<void>;
  abandon?(): Promise<void>;
};

export function streamSink(stream: Writable): Sink {
  const flushed = (text: string) =>
    new Promise<void>((resolve, reject) =>
      stream.write(text, (error) => (error ? reject(stream.errored ?? error) : resolve())),
    );
  return {
    async write(text) {
      // A stream that has failed never drains.
      if (stream.errored || stream.destroyed) await flushed(text);
      else if (text && !stream.write(text)) await once(stream, "drain");
    },
    close: () => flushed(""),
  };
}

/** Writes to `file` after the `kept` part, once sure that the file still starts with it. Anything later is cut off. */
export async function fileSink(file: string, kept?: Extent): Promise<Sink> {
  await mkdir(dirname(file), { recursive: true });
  // Not in append mode, in which Windows refuses to cut a file short.
  const handle = await open(file, kept ? "r+" : "w");
  const hash = createHash("sha256");
  let bytes = kept?.bytes ?? 0;
  if (bytes > 0) {
    for await (const chunk of handle.createReadStream({ start: 0, end: bytes - 1, autoClose: false }))
      hash.update(chunk);
  }
  if (kept && hash.copy().digest("hex") !== kept.sha256) {
    await handle.close();
    throw new UserError(`${file} has changed since its run stopped`);
  }
  await handle.truncate(bytes);
  return {
    async write(text) {
      const buffer = Buffer.from(text);
      for (let done = 0; done < buffer.length;) {
        done += writeSync(handle.fd, buffer, done, buffer.length - done, bytes + done);
      }
      hash.update(buffer);
      bytes += buffer.length;
    },
    async extent() {
      await handle.sync();
      return { bytes, sha256: hash.copy().digest("hex") };
    },
    // A network drive may report a full disk only now.
    close: () => handle.sync().finally(() => handle.close()),
    abandon: () => handle.close(),
  };
}
