import type { Writable } from "node:stream";
import { asUnreviewed, type Document, mapOffsets, type OffsetUnit, offsetConverter, UserError } from "@tablert/core";
import { DEFAULT_WORD_STYLE, type WordStyle } from "@tablert/tokenization";
import { placeOf } from "../describe.ts";
import type { OutputFormat } from "../formats.ts";
import type { Note } from "../notes.ts";
import { openBratFolder } from "./brat.ts";
import { conll } from "./conll.ts";
import { doccano } from "./doccano.ts";
import { graphml } from "./graphml.ts";
import { labelStudio } from "./label-studio.ts";
import { type Context, jsonLines, type Layout } from "./layout.ts";
import { noteLosses } from "./losses.ts";
import { prodigy } from "./prodigy.ts";
import { type Extent, fileSink, streamSink } from "./sinks.ts";
import { spert } from "./spert.ts";

/** How far a writer had come. Plain JSON. */
export type WriterPosition = Context["before"] & { readonly extent?: Extent };

export type WriterOptions = {
  /** Default: documents. */
  readonly format?: OutputFormat;
  /** The unit of offsets in the documents format. Every other format has its own. */
  readonly offsets?: OffsetUnit;
  /** How to split raw text into words and sentences. */
  readonly style?: WordStyle;
  /** The documents are a model's, so mark even those that have nothing with a score. */
  readonly predictions?: boolean;
  /** Carry on from here, dropping whatever was written later. */
  readonly from?: WriterPosition;
  /** Hears of what the format could not hold. */
  readonly onNote?: (note: Note) => void;
};

export type Writer = {
  write(document: Document): Promise<void>;
  /** Where a later writer can carry on. There is no such place in a graph, which is written only at the end. */
  position(): Promise<WriterPosition | undefined>;
  close(): Promise<void>;
};

async function layoutOf(format: Exclude<OutputFormat, "brat">, offsets?: OffsetUnit): Promise<Layout> {
  if (format === "csv") return (await import("./csv.ts")).csv;
  if (format === "graphml") return graphml();
  const documents = jsonLines((document) =>
    offsets === "codepoints" ? mapOffsets(document, offsetConverter(document.text).toCodePoints) : document,
  );
  return { documents, spert, conll, doccano, prodigy, "label-studio": labelStudio }[format];
}

async function openTarget(target: string | Writable, { format = "documents", offsets, from }: WriterOptions) {
  if (format === "brat") {
    if (typeof target !== "string") throw new UserError("brat is a folder of files: name it with --out");
    return { ...(await openBratFolder(target, from?.documents ?? 0)), extent: undefined };
  }
  const layout = await layoutOf(format, offsets);
  const sink = typeof target === "string" ? await fileSink(target, from?.extent) : streamSink(target);
  if (!from) await sink.write(layout.opening ?? "");
  return {
    write: (document: Document, context: Context) => sink.write(layout.record(document, context)),
    extent: sink.extent,
    async close() {
      for (const text of layout.closing?.() ?? []) await sink.write(text);
      await sink.close();
    },
  };
}

/** Writes documents one at a time to a stream, or to a file or brat folder, whose earlier content it replaces. */
export async function openWriter(target: string | Writable, options: WriterOptions = {}): Promise<Writer> {
  const { format = "documents", style = DEFAULT_WORD_STYLE, predictions, from, onNote } = options;
  const output = await openTarget(target, options);
  let before = { documents: from?.documents ?? 0, entities: from?.entities ?? 0 };
  return {
    async write(document) {
      const note: Context["note"] = (kind, detail) => onNote?.({ kind, place: placeOf(document), detail });
      noteLosses(document, format, note);
      await output.write(predictions ? asUnreviewed(document) : document, { before, style, note });
      before = { documents: before.documents + 1, entities: before.entities + document.entities.length };
    },
    position: async () => (format === "graphml" ? undefined : { ...before, extent: await output.extent?.() }),
    close: output.close,
  };
}
