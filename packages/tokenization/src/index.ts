export { withoutFinalStop } from "./final-stop.ts";
export { hasWord } from "./has-word.ts";
export { type Passage, passages, type Windowing } from "./passages.ts";
export { segmentDocument, sentenceFinder, sentencesAround } from "./segment-document.ts";
export { splitSentences } from "./sentences.ts";
export { SPELLINGS } from "./spelling.ts";
export { createTokenizer, MAX_WORD_PIECES, type Tokenizer, withoutControlTokens } from "./tokenizer.ts";
export { WORD_CASES } from "./word-case.ts";
export { DEFAULT_WORD_STYLE, learnWordStyle, type WordStyle } from "./word-style.ts";
