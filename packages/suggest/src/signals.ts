import type { Document } from "@tablert/core";

// Each signal is a priority for labelling a document. 0 means that the signal gives no reason to.

/** A long text holds some doubtful finding by chance, so only a few count. */
const DOUBTS_COUNTED = 3;
/** Arguments this many characters apart get half the priority that distance can give. */
const FAR_APART = 60;
const ENGLISH_DENIAL = /\b(not|never|neither|nor|no longer|den(y|ies|ied)|refus(e|es|ed))\b|n['’]t\b/i;
/** How far before a relation's first argument a denial is looked for. */
const DENIAL_REACH = 40;

export const isAccepted = ({ score = 1 }: { readonly score?: number }): boolean => score >= 0.5;

/** From 0 to 1: how near to one half the scores of the most doubtful findings are. */
export function uncertainty({ entities, relations }: Document): number {
  const doubts = [...entities, ...relations].map(({ score = 1 }) => 1 - Math.abs(2 * score - 1));
  const greatest = doubts.sort((a, b) => b - a).slice(0, DOUBTS_COUNTED);
  return greatest.reduce((sum, doubt) => sum + doubt, 0) / DOUBTS_COUNTED;
}

/** For each relation type, about how many relations of it the text holds. */
export function expectedRelations({ relations }: Document): Map<string, number> {
  const sums = new Map<string, number>();
  for (const { type, score = 1 } of relations) sums.set(type, (sums.get(type) ?? 0) + score);
  return sums;
}

/** High for a relation that the model accepts although it stands by a denial, or its arguments are far apart. */
export function falseAlarmRisk({ text, entities, relations }: Document): number {
  return relations.filter(isAccepted).reduce((highest, { head, tail }) => {
    const [first, second] = [entities[head], entities[tail]].sort((a, b) => a.start - b.start);
    const gap = Math.max(0, second.start - first.end);
    const isDenied = ENGLISH_DENIAL.test(text.slice(Math.max(0, first.start - DENIAL_REACH), second.start));
    return Math.max(highest, Number(isDenied) + gap / (gap + FAR_APART));
  }, 0);
}
