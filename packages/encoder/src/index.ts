export { gelu } from "./activations.ts";
export { initialAdapter, mergeAdapter, withAdapters } from "./adapters.ts";
export {
  type Dropout,
  denseLinear,
  type EncoderParts,
  encode,
  encodeBottom,
  encoderSteps,
  type Linear,
} from "./encode.ts";
export { type Layout, pack, packedLayout, packedSignature, paddedLayout } from "./layout.ts";
