import type { Engine, EngineOptions } from "./engine.ts";
import { createOnnxEngine } from "./onnx-engine.ts";
import { createTensorflowEngine } from "./tensorflow-engine.ts";

/** Rejects with a `UserError` if the engine or device cannot be used; it never picks another. */
export const createEngine = (options: EngineOptions = {}): Promise<Engine> =>
  options.engine === "tensorflow" ? createTensorflowEngine(options) : createOnnxEngine(options);
