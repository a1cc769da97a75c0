// The entry `@tablert/model/network`: what training builds on. It loads TensorFlow.js, which the main entry does not.
export { calibrate, logit, type Scaling, UNCALIBRATED } from "./calibration.ts";
export { createExtractor } from "./extractor.ts";
export { entityHeadOf, initialHeadWeights, isHeadWeight, relationHeadOf } from "./head-weights.ts";
export { inputScalesName, int8Linear, int8Weights } from "./int8-encoder.ts";
export { listWeights, SETTINGS_FILE, writeModelFolder } from "./model-folder.ts";
export { createReader } from "./network-reader.ts";
export { exportOnnx } from "./onnx-export.ts";
export { precisionOf } from "./precision.ts";
export { scorers } from "./scorers.ts";
export {
  type Architecture,
  architectureSchema,
  type Calibration,
  calibrationSchema,
  type NetworkSettings,
} from "./settings.ts";
export { wordEncoder } from "./word-vectors.ts";
