export { gelu } from "./activations.ts";
export { initialAdapter, mergeAdapter, withAdapters } from "./adapters.ts";
export {
  BLOCKS,
  type Dropout,
  denseLinear,
  type EncoderParts,
  encode,
  encoderSteps,
  type Linear,
} from "./bert.ts";
export { type Layout, pack, packedLayout, packedSignature, paddedLayout } from "./layout.ts";
