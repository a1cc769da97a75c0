import { createRequire } from "node:module";
import util from "node:util";
import { UserError } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";
import { eagerEngine } from "./eager-engine.ts";
import type { Engine, EngineOptions } from "./engine.ts";

const PACKAGE = "@tensorflow/tfjs-node-gpu";
const BACKEND = "tensorflow";

/** TensorFlow reads its settings from the environment, once, when it loads. */
function loadBinding({ threads, device = "cpu" }: EngineOptions): void {
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "2";
  if (threads) process.env.TF_NUM_INTRAOP_THREADS = String(threads);
  if (device === "cpu") process.env.CUDA_VISIBLE_DEVICES = "";
  // The binding's JavaScript calls these two, which Node no longer has.
  Object.assign(util, { isArray: Array.isArray, isNullOrUndefined: (value: unknown) => value == null });
  try {
    createRequire(import.meta.url)(PACKAGE);
  } catch (error) {
    const [cause] = (error as Error).message.split("\n");
    throw new UserError(
      `the tensorflow engine cannot load ${PACKAGE}: ${cause}\n` +
        `Get it with \`npm install ${PACKAGE}\`, then \`npm install-scripts approve\` and \`npm rebuild\` it: its install script downloads TensorFlow.`,
    );
  }
}

/** Makes TensorFlow's C library this process's TensorFlow.js backend. Its calls block the event loop. */
export async function createTensorflowEngine(options: EngineOptions): Promise<Engine> {
  const { device = "cpu" } = options;
  if (device === "webgpu") throw new UserError("the webgpu device needs the onnx engine");
  if (!tf.findBackendFactory(BACKEND)) loadBinding(options);
  if (!(await tf.setBackend(BACKEND))) throw new UserError(`${PACKAGE} could not start TensorFlow`);
  const { isUsingGpuDevice } = tf.backend() as unknown as { isUsingGpuDevice: boolean };
  if (device === "cuda" && !isUsingGpuDevice) {
    throw new UserError(
      `the cuda device cannot be used: TensorFlow sees no GPU. ${PACKAGE} needs CUDA 11.2 and cuDNN 8; ` +
        "TF_CPP_MIN_LOG_LEVEL=0 shows what it misses.",
    );
  }
  return eagerEngine();
}
