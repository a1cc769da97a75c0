// Pieces of regular expressions, for the `v` flag.

/** Scripts written without spaces. Each of their characters is a word. */
const UNSPACED = String.raw`[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}]`;

/** Belongs to the character before it: accents, joiners, skin tones, and the Thai and Lao vowel AM. */
export const EXTENDER = String.raw`[\p{M}\p{Grapheme_Extend}\p{Emoji_Modifier}\u200d\u0e33\u0eb3]`;

/** Never starts a word: white space, controls, format characters, and the debris of a bad encoding. */
export const BLANK = String.raw`[\s\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{M}\p{Default_Ignorable_Code_Point}\ufffd]`;

/** Skipped over between two letters, like a soft hyphen. A zero-width space parts words instead. */
export const SILENT = String.raw`[[\p{Cf}\ufffd]--\u200b]`;

export const LETTER = String.raw`[\p{L}--${UNSPACED}--${BLANK}]`;

export const LETTER_OR_DIGIT = String.raw`[${LETTER}\p{N}]`;
