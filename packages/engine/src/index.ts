export { createEngine } from "./create-engine.ts";
export { release } from "./device-tensor.ts";
export { eagerEngine } from "./eager-engine.ts";
export type { Compiled, Constant, Engine, EngineOptions, Feeds, Signature, Tensors } from "./engine.ts";
export { type CompiledGradients, compileGradients, loadDifferentiation } from "./gradients.ts";
export { type Int8Matrix, int8Product } from "./int8-product.ts";
export { quantize } from "./quantize.ts";
export { trace } from "./trace.ts";
export { windowOn } from "./window.ts";
