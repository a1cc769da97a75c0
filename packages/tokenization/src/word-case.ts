/** "other" is also a word that starts with a digit, or in a script without capitals. */
export const WORD_CASES = ["other", "Capitalised", "CAPITALS"] as const;

/** A word's place in `WORD_CASES`: the number of capitals that it starts with, up to two. */
export const caseOf = (word: string): number => (/^\p{Lu}/u.test(word) ? (/^\p{Lu}{2}/u.test(word) ? 2 : 1) : 0);
