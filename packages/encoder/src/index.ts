export { gelu } from "./activations.ts";
export { initialAdapter, mergeAdapter, withAdapters } from "./adapters.ts";
export { type Dropout, denseLinear, type EncoderParts, encode, type Linear } from "./bert.ts";
export { type Layout, pack, packedLayout, packedSignature, paddedLayout } from "./layout.ts";
