import type { Inspection, LabelCounts, SetInspection } from "./inspect.ts";
import { formatNotes } from "./notes.ts";

const number = (value: number): string => value.toLocaleString("en");

function headline({ name, documents, sentences, entities, relations }: SetInspection): string[] {
  const counts = Object.entries({ documents, sentences, entities: entities.total, relations: relations.total });
  const limited = Object.entries({ entities, relations }).filter(
    ([, { total, highestF1 }]) => total > 0 && highestF1 < 1,
  );
  // Rounded down, so that a limit never reads as 100.
  const limits = limited.map(
    ([noun, { highestF1 }]) => `${(Math.floor(1000 * highestF1) / 10).toFixed(1)} for ${noun}`,
  );
  return [
    `${name}: ${counts.map(([noun, count]) => `${number(count)} ${noun}`).join(", ")}`,
    ...(limits.length > 0 ? [`  highest F1 reachable: ${limits.join(", ")}`] : []),
  ];
}

function typeRows(noun: string, { total, byType }: LabelCounts): string[] {
  const rows = byType.map(([type, count]) => `    ${number(count).padStart(number(total).length)}  ${type}`);
  return total > 0 ? [`  ${noun}:`, ...rows] : [];
}

function details({ words, sentenceWords, entities, relations }: SetInspection): string[] {
  const allHeld = [entities, relations].every(({ total, highestF1 }) => total === 0 || highestF1 === 1);
  return [
    ...(allHeld ? ["  highest F1 reachable: 100.0"] : []),
    `  ${number(words)} words; ${sentenceWords.median} in the median sentence, ${number(sentenceWords.longest)} in the longest`,
    ...typeRows("entities", entities),
    ...typeRows("relations", relations),
    "",
  ];
}

/** The short form has a line for each set and one example of each note; the full form has every type and place. */
export function formatInspection({ sets, sentenceReach, notes }: Inspection, form: "short" | "full"): string {
  return [
    ...sets.flatMap((set) => (form === "full" ? [...headline(set), ...details(set)] : headline(set))),
    ...(sentenceReach > 0 ? [`relations are learned over up to ${sentenceReach + 1} sentences`] : []),
    formatNotes(notes, form === "full" ? Infinity : 1),
  ]
    .join("\n")
    .trimEnd();
}
