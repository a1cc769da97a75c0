import type { Random } from "@tablert/core";
import type { Kind } from "./predicates.ts";

export type Names = Readonly<Record<Kind, readonly string[]>>;

export const pick = <Item>(items: readonly Item[], random: Random): Item => items[Math.floor(random() * items.length)];

/** Makes each (a|b) choice, the innermost first. */
export function expand(wording: string, random: Random): string {
  const chosen = wording.replace(/\(([^()]*)\)/g, (_, options: string) => pick(options.split("|"), random));
  return chosen === wording ? wording : expand(chosen, random);
}

const WORD =
  "(B|Br|C|Cal|D|Dr|F|G|Gl|H|J|K|L|M|N|P|Pr|R|S|St|T|Tr|V|W|Z)(a|e|i|o|u|ai|ou)(l|m|n|r|s|v|nd|rk|st|ll|th|z)(a|o|en|is|ar|et|ley|ton|mont|ia|um|ers|by|ford|ik)";

/** Names that no encoder knows, whose type must come from their form and the sentence. */
const INVENTED: Readonly<Record<Kind, string>> = {
  Person: `${WORD} ${WORD}`,
  Organization: `${WORD}( ${WORD}|||) (Systems|Holdings|Labs|Bank|Motors|Media|Partners|Institute|Corp.|Inc.|Ltd|Airlines|Energy|Press|Hospital|Logistics|Studios|Trust|Steel|Capital|& Sons)`,
  Location: `(||||||Port |New |East |Lake )${WORD}`,
};
const INVENTED_SHARE = 0.4;

export const drawName = (kind: Kind, names: Names, random: Random): string =>
  random() < INVENTED_SHARE ? expand(INVENTED[kind], random) : pick(names[kind], random);
