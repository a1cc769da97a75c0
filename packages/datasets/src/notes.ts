/** Something changed or left out that the user should know of. Notes of one `kind` are counted together. */
export type Note = { readonly kind: string; readonly place: string; readonly detail?: string };

/** Takes a note about the record at hand. */
export type TakeNote = (kind: string, detail?: string) => void;

export const formatNote = ({ kind, place, detail }: Note): string => `${place}: ${kind}${detail ? `: ${detail}` : ""}`;

/** Counts notes by kind and keeps the first few of each, so that any number of them fit in memory and on a screen. */
export class NoteSummary {
  readonly #kinds = new Map<string, { count: number; examples: string[] }>();
  readonly #examples: number;

  constructor(examples = 3) {
    this.#examples = examples;
  }

  add({ kind, place, detail }: Note): void {
    const seen = this.#kinds.get(kind) ?? { count: 0, examples: [] };
    this.#kinds.set(kind, seen);
    if (seen.count++ < this.#examples) seen.examples.push(detail ? `${place}: ${detail}` : place);
  }

  /** Empty when there are no notes. */
  toString(): string {
    return Array.from(this.#kinds, ([kind, { count, examples }]) => {
      const more = count - examples.length;
      return [`note: ${kind} (${count})`, ...examples, ...(more > 0 ? [`and ${more} more`] : [])].join("\n  ");
    }).join("\n");
  }
}

export function formatNotes(notes: readonly Note[], examples?: number): string {
  const summary = new NoteSummary(examples);
  for (const note of notes) summary.add(note);
  return summary.toString();
}

/** A user's text as it appears in a message: quoted, on one line, and short. */
export const quote = (text: string): string => JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
