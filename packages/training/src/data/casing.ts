import type { Document } from "@tablert/core";
import type { Tokenizer } from "@tablert/tokenization";
import type { Recipe } from "../recipes.ts";

const hasBothCases = ({ text }: Document) => /\p{Lu}/u.test(text) && /\p{Ll}/u.test(text);

/** Whether an uncased encoder would be told the words' cases. They say nothing if most texts are all in one. */
export const wantsCasing = ({ casing }: Pick<Recipe, "casing">, documents: readonly Document[]): boolean =>
  casing === "auto" ? documents.filter(hasBothCases).length > documents.length / 2 : casing;

export function chooseCasing(recipe: Recipe, documents: readonly Document[], { pieces }: Tokenizer): boolean {
  const isUncased = String(pieces("The")) === String(pieces("the"));
  return recipe.casing === true || (isUncased && wantsCasing(recipe, documents));
}
