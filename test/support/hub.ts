// For tests of the packages that come before `@tablert/encoder`, and so cannot depend on it.
export { localFolder, readTokenizerFiles, TOKENIZER_FILES } from "../../packages/encoder/src/files.ts";
