// The entry `@tablert/encoder/files`: everything that loads without TensorFlow.js.

export { checksumOf } from "./checksum.ts";
export { headWidthOf } from "./config.ts";
export { checkpointNames, type EncoderConfig, encoderConfigSchema, familyOf } from "./families/registry.ts";
export { type DownloadProgress, findFile, localFolder } from "./hub.ts";
export { assetsCache } from "./hub-settings.ts";
export { LINEARS, type LinearKind, linearKindOf, linearNames, SUBLAYERS, type Sublayer } from "./linears.ts";
export { type Encoder, type EncoderWeights, loadEncoder, readEncoderConfig } from "./pretrained.ts";
export { readJson } from "./read-json.ts";
export { listCheckedTensors, listTensors, readTensor, toBfloat16, writeTensors } from "./safetensors.ts";
export { currentName, formerName, linearKindSchema } from "./stored-names.ts";
export { readTokenizerFiles, TOKENIZER_FILES, type TokenizerFiles } from "./tokenizer-files.ts";
