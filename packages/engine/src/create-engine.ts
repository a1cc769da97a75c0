import type { Engine, EngineOptions } from "./engine.ts";
import { createOnnxEngine } from "./onnx-engine.ts";

export const createEngine = (options: EngineOptions = {}): Promise<Engine> => createOnnxEngine(options);
