import { UserError } from "@tablert/core";
import { getDocumentProxy } from "unpdf";
import { quote } from "../../../notes.ts";
import type { Extracted } from "../job.ts";
import { lineJoiner } from "./hyphens.ts";
import { type Line, linesOf } from "./lines.ts";
import { type Block, blocksOf } from "./paragraphs.ts";
import { type Page, runningHeads } from "./running-heads.ts";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** What a font gives when the file does not say which letters its shapes are. */
const UNMAPPED = /(?!\s)[\p{Cc}\p{Co}\ufffd]/gu;
const MOST_UNMAPPED_SHARE = 0.1;

async function readPage(pdf: Pdf, number: number): Promise<Page> {
  const page = await pdf.getPage(number);
  const view = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent();
  page.cleanup();
  const pieces = items.flatMap((item): Line[] => {
    if (!("str" in item) || item.str.trim() === "") return [];
    const [a, b, c, d, e, f] = item.transform;
    const [[x, y], [aheadX, aheadY]] = [view.convertToViewportPoint(e, f), view.convertToViewportPoint(e + a, f + b)];
    const turn = Math.atan2(aheadY - y, aheadX - x);
    const [left, baseline] = [x * Math.cos(turn) + y * Math.sin(turn), y * Math.cos(turn) - x * Math.sin(turn)];
    // Without the slant of made-up italics.
    const size = Math.abs(a * d - b * c) / Math.hypot(a, b) || 1;
    return [
      { text: item.str, left, right: left + item.width, y: baseline, size, angle: Math.round((turn * 180) / Math.PI) },
    ];
  });
  // Stamps and watermarks go last, so as to interrupt nothing.
  const lines = linesOf(pieces).sort((one, other) => Math.abs(one.angle) - Math.abs(other.angle));
  return { lines, height: view.height };
}

async function readPages(bytes: Uint8Array): Promise<Page[]> {
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 }).catch((error) => {
    throw error.name === "PasswordException" ? new UserError("this PDF has a password: save a copy without it") : error;
  });
  try {
    const pages: Page[] = [];
    while (pages.length < pdf.numPages) pages.push(await readPage(pdf, pages.length + 1));
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function written(blocks: readonly Block[], pageCount: number): { text: string; pages: number[] } {
  const endLine = lineJoiner(blocks.flatMap((block) => block.map(({ line }) => line.text)));
  const pages: number[] = [];
  let text = "";
  for (const block of blocks) {
    if (text) text += "\n\n";
    block.forEach(({ line, page }, place) => {
      while (pages.length <= page) pages.push(text.length);
      const next = block[place + 1]?.line.text;
      text += next === undefined ? line.text : endLine(line.text, next);
    });
  }
  while (pages.length < pageCount) pages.push(text.length);
  return { text: text.replace(/(?<=^|\n)\p{Co}(?= )/gu, (bullet) => "•".padEnd(bullet.length)), pages };
}

/** A PDF's text as it was typed: paragraphs unwrapped and joined across pages, without headers and footers. */
export async function pdfText(bytes: Uint8Array): Promise<Extracted> {
  const read = await readPages(bytes);
  const heads = runningHeads(read);
  const { text, pages } = written(
    blocksOf(read.map(({ lines }) => lines.filter((line) => !heads.has(line)))),
    read.length,
  );
  if (text === "") throw new UserError("this PDF has no text, only pictures if anything: run OCR on it first");
  if ((text.match(UNMAPPED)?.length ?? 0) > MOST_UNMAPPED_SHARE * text.length) {
    throw new UserError("this PDF's fonts do not say which letters they show: run OCR on it first");
  }
  const blank = read.flatMap(({ lines }, page) => (lines.length === 0 ? [page + 1] : []));
  const forms = new Set(Array.from(heads, (line) => line.text.replace(/\d+/g, "#")));
  const notes = [
    { kind: "PDFs with pages that have no text, and may need OCR", detail: blank.join(", ") },
    { kind: "PDFs whose headers and footers were left out", detail: [...forms].slice(0, 5).map(quote).join(", ") },
  ];
  return { text, pages, notes: notes.filter(({ detail }) => detail !== "") };
}
