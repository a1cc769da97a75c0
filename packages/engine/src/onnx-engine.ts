import { createRequire } from "node:module";
import { type HostTensor, mapValues } from "@tablert/core";
import type * as tf from "@tensorflow/tfjs-core";
import type * as Runtime from "onnxruntime-node";
import { DeviceTensor } from "./device-tensor.ts";
import { checkDevice, EXECUTION_PROVIDERS } from "./devices.ts";
import type { Compiled, Engine, EngineOptions } from "./engine.ts";
import { int8Product } from "./int8-product.ts";
import type { OnnxModel } from "./onnx-graph.ts";
import { trace } from "./trace.ts";

function loadRuntime(): typeof Runtime {
  process.env.ORT_DISABLE_TELEMETRY = "1"; // read once, when the library loads
  return createRequire(import.meta.url)("onnxruntime-node");
}

async function openSession(
  model: OnnxModel,
  { threads, device = "cpu" }: EngineOptions,
  { widenInt8 = false, kept = [] as readonly string[] } = {},
): Promise<Compiled> {
  const runtime = loadRuntime();
  const session = await runtime.InferenceSession.create(model.bytes, {
    executionProviders: [EXECUTION_PROVIDERS[device]],
    intraOpNumThreads: threads ?? 0, // 0: one for each core
    enableMemPattern: false, // keeps a plan for every shape seen, so memory would creep
    logSeverityLevel: 3,
    ...(kept.length > 0 && { preferredOutputLocation: Object.fromEntries(kept.map((name) => [name, "gpu-buffer"])) }),
    extra: {
      // The fused kernel is slower than adding the bias and then taking GELU.
      optimization: { disable_specified_optimizers: "BiasGeluFusion" },
      session: {
        // Threads that spin between runs take cores from the caller and from other sessions.
        force_spinning_stop: "1",
        // Enough to bridge two kernels. A longer wait keeps the core from a thread that another process has displaced.
        intra_op: { spin_duration_us: "50" },
        x64quantprecision: widenInt8 ? "1" : "0",
        ...(model.weightsFolder && { model_external_initializers_file_folder_path: model.weightsFolder }),
      },
    },
  });
  return {
    async run(feeds) {
      const outputs = await session.run(
        mapValues(feeds, (fed) =>
          fed instanceof DeviceTensor ? fed.tensor : new runtime.Tensor(fed.data as Float32Array, fed.shape),
        ),
      );
      return mapValues(
        outputs,
        (output, name): HostTensor =>
          kept.includes(name)
            ? new DeviceTensor(output)
            : { data: output.data as Float32Array, shape: [...output.dims] },
      );
    },
    dispose: () => session.release(),
  };
}

/** On x86 without VNNI, pairs of large 8-bit products overflow 16 bits. */
async function int8Saturates(): Promise<boolean> {
  const width = 64;
  const ones = { data: new Float32Array(width * width).fill(1), shape: [width, width] };
  const values = { data: new Int8Array(width * width).fill(127), shape: ones.shape };
  const scales = { data: new Float32Array(width).fill(1 / 127), shape: [width] };
  const probe = trace({ x: { dtype: "float32", shape: ones.shape } }, ({ x }) => ({
    product: int8Product(x as tf.Tensor2D, { values, scales }),
  }));
  const session = await openSession(probe, { threads: 1 });
  const { product } = await session.run({ x: ones });
  await session.dispose();
  return Math.abs(product.data[0] - width) > 0.5;
}

/** Traces each function to an ONNX graph, which ONNX Runtime runs. Its calls block the event loop. */
export async function createOnnxEngine(options: EngineOptions): Promise<Engine> {
  const { device = "cpu" } = options;
  if (device !== "cpu") await checkDevice(device, (model) => openSession(model, options));
  const widenInt8 = device === "cpu" && Boolean(options.fullRangeInt8) && (await int8Saturates());
  const keepsOnDevice = device === "webgpu";
  return {
    keepsOnDevice,
    compile: (signature, compute, kept) =>
      openSession(trace(signature, compute, { fuse: device !== "cpu" }), options, {
        widenInt8,
        kept: keepsOnDevice ? kept : [],
      }),
  };
}
