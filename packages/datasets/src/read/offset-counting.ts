import { type OffsetUnit, offsetConverter, type Span, UserError } from "@tablert/core";
import { quote, type TakeNote } from "../notes.ts";

/** A file's word that `text` stands at these pieces of the document. */
export type Claim = { readonly name: string; readonly pieces: readonly Span[]; readonly text?: string };

type ToUtf16 = (offset: number) => number;

const inUnit = (text: string, unit: OffsetUnit): ToUtf16 =>
  unit === "utf16" ? (offset) => offset : offsetConverter(text).toUtf16;

/** For offsets made when the text's line breaks were `lineBreak` and it began with `mark`. */
function asSavedBefore(text: string, unit: OffsetUnit, lineBreak: string, mark: string): ToUtf16 {
  const places = Array.from(mark, () => 0);
  for (const { 0: part, index } of text.matchAll(/\r?\n|[\s\S]/gu)) {
    const counted = part.endsWith("\n") ? lineBreak.length : unit === "utf16" ? part.length : 1;
    for (let i = 0; i < counted; i++) places.push(index);
  }
  return (offset) => places[offset] ?? text.length + offset - places.length;
}

function* countings(text: string, usual: OffsetUnit): Generator<{ toUtf16: ToUtf16; shifted?: true }> {
  const units = [usual, usual === "utf16" ? "codepoints" : "utf16"] as const;
  for (const unit of units) yield { toUtf16: inUnit(text, unit) };
  for (const mark of ["", "\ufeff"]) {
    for (const lineBreak of ["\n", "\r\n"]) {
      for (const unit of units) yield { toUtf16: asSavedBefore(text, unit, lineBreak, mark), shifted: true };
    }
  }
}

// brat quotes a line break as a space, and Label Studio as a backslash and an n.
const squeezed = (text: string): string => text.replace(/\s|\\[nr]/g, "");

/**
 * Tools count offsets in code points or UTF-16 units, and files change their line endings on the way.
 * Finds the counting under which most claims hold, `usual` first, and describes the claims that still fail.
 */
export function bestCounting(text: string, claims: readonly Claim[], usual: OffsetUnit, note: TakeNote) {
  let best = { toUtf16: inUnit(text, "utf16"), shifted: false, failures: [] as string[] };
  let fewest = Infinity;
  for (const { toUtf16, shifted = false } of countings(text, usual)) {
    const failures = claims.flatMap(({ name, pieces, text: expected }) => {
      const found = pieces.map(({ start, end }) => text.slice(toUtf16(start), toUtf16(end))).join(" ");
      if (expected === undefined || squeezed(found) === squeezed(expected)) return [];
      return `${name} expects ${quote(expected)}, but the text at its offsets is ${quote(found)}`;
    });
    if (failures.length < fewest) [best, fewest] = [{ toUtf16, shifted, failures }, failures.length];
    if (fewest === 0) break;
  }
  if (best.shifted) note("offsets mended where line endings or a byte-order mark had shifted them");
  return best;
}

/** As `bestCounting`, but every claim must hold. */
export function exactCounting(text: string, claims: readonly Claim[], usual: OffsetUnit, note: TakeNote): ToUtf16 {
  const { toUtf16, failures } = bestCounting(text, claims, usual, note);
  if (failures.length > 0) throw new UserError(`${failures[0]}; was the text edited after it was labelled?`);
  return toUtf16;
}

export const movedBy = <Label extends Span>(label: Label, toUtf16: ToUtf16): Label => ({
  ...label,
  start: toUtf16(label.start),
  end: toUtf16(label.end),
});
