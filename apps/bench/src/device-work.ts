// Counts what ONNX Runtime does on a GPU, from its profiles. The counts are the same on a software driver.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine } from "@tablert/engine";
import { inRepository } from "./paths.ts";

type Port = Record<string, { location: string; data: { byteLength: number } }>;
type Session = { run(feeds: Port): Promise<Port> };
type Runtime = { InferenceSession: { create(model: Uint8Array, options: object): Promise<Session> } };
type ProfileEvent = {
  name: string;
  args?: { op_name?: string; provider?: string; output_type_shape?: Record<string, unknown>[] };
};

export type DeviceWork = {
  /** Nodes that ran on the GPU. Each is one dispatch or a few. */
  kernels: number;
  /** Nodes that gave floats on the CPU. */
  fallbacks: number;
  bytesUp: number;
  bytesDown: number;
};

/** These move no data. */
const FREE_OPERATORS = ["Reshape", "Squeeze", "Shape"];

const bytesOnHost = (port: Port) =>
  Object.values(port).reduce((sum, tensor) => sum + (tensor.location === "cpu" ? tensor.data.byteLength : 0), 0);

/** Adds a session's nodes to the task that each of its runs was for. The profile lists a run after its nodes. */
function countNodes(events: readonly ProfileEvent[], tasks: readonly (DeviceWork | undefined)[]): void {
  let run = 0;
  for (const { name, args = {} } of events) {
    const [work, { provider, op_name = "", output_type_shape = [] }] = [tasks[run], args];
    if (name === "model_run") run++;
    if (!work || !provider || FREE_OPERATORS.includes(op_name)) continue;
    if (provider !== "CPUExecutionProvider") work.kernels++;
    else if (output_type_shape.some((output) => "float" in output)) work.fallbacks++;
  }
}

/** `use` must close all that it opens. What it does within `counted(name, task)` is counted under that name. */
export async function countDeviceWork(
  use: (counted: (name: string, task: () => Promise<unknown>) => Promise<void>) => Promise<void>,
): Promise<Record<string, DeviceWork>> {
  await createEngine({ device: "webgpu" }); // loads ONNX Runtime with its telemetry off, or says why it can't be used
  const { InferenceSession }: Runtime = createRequire(inRepository("packages/engine/package.json"))("onnxruntime-node");
  const [folder, { create }] = [mkdtempSync(join(tmpdir(), "tablert-profiles-")), InferenceSession];
  const [totals, sessions] = [{} as Record<string, DeviceWork>, [] as (DeviceWork | undefined)[][]];
  let current: DeviceWork | undefined;

  InferenceSession.create = async (model, options) => {
    const tasks: (DeviceWork | undefined)[] = [];
    const profileFilePrefix = join(folder, String(sessions.push(tasks) - 1));
    const session = await create(model, { ...options, enableProfiling: true, profileFilePrefix });
    const run = session.run.bind(session);
    session.run = async (feeds) => {
      tasks.push(current);
      const outputs = await run(feeds);
      if (current) current.bytesUp += bytesOnHost(feeds);
      if (current) current.bytesDown += bytesOnHost(outputs);
      return outputs;
    };
    return session;
  };
  try {
    await use(async (name, task) => {
      current = { kernels: 0, fallbacks: 0, bytesUp: 0, bytesDown: 0 };
      totals[name] = current;
      await task();
      current = undefined;
    });
    for (const file of readdirSync(folder)) {
      countNodes(JSON.parse(readFileSync(join(folder, file), "utf8")), sessions[Number.parseInt(file, 10)]);
    }
    return totals;
  } finally {
    InferenceSession.create = create;
    rmSync(folder, { recursive: true });
  }
}
