import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { UserError } from "@tablert/core";
import { checkpointNames, currentName, listTensors } from "@tablert/encoder/files";
import type { ModelSettings, SavedModel } from "@tablert/model";
import { inRepository, RUNS_FOLDER } from "./paths.ts";
import { ask, type Launch, type Process } from "./processes.ts";

const interpreter = process.env.TABLERT_PYTHON ?? "python3";

const LIBRARIES = ["torch", "transformers", "tokenizers", "onnxruntime", "onnx", "numpy"];

export const PYTHON_PEER: Launch = {
  command: interpreter,
  args: [inRepository("apps/bench/peers/main.py")],
  // The peers choose their own threads; NumPy's and the tokenizer's would only spin beside those.
  env: { OPENBLAS_NUM_THREADS: "1", TOKENIZERS_PARALLELISM: "false", HF_HUB_OFFLINE: "1", ORT_DISABLE_TELEMETRY: "1" },
};

/** The peers' versions in words. Rejects with what to install if they can't run. */
export async function pythonVersions(): Promise<string> {
  const script = `import platform, sys; from importlib.metadata import version
print("Python", platform.python_version(), end=", "); print(*(f"{n} {version(n)}" for n in sys.argv[1:]), sep=", ")`;
  const { stdout } = await promisify(execFile)(interpreter, ["-c", script, ...LIBRARIES]).catch((cause) => {
    const install = "python3 -m venv .venv && .venv/bin/pip install -r apps/bench/peers/requirements.txt";
    const reason = cause.stderr.trim().split("\n").at(-1) || cause.message;
    const advice = `Install them with\n  ${install}\nand set TABLERT_PYTHON=.venv/bin/python`;
    throw new UserError(`${interpreter} cannot run the peers (${reason}). ${advice}`, { cause });
  });
  return stdout.trim();
}

export type PeerObject = <Answer>(method: string, parameters: object) => Promise<Answer>;

let objects = 0;

/** Makes an instance of a class in apps/bench/peers, such as "extractor.Extractor", and gives a way to call it. */
export async function createPeer(python: Process, className: string, parameters: object): Promise<PeerObject> {
  const id = objects++;
  await ask(python, { id, create: className, with: parameters });
  return (call, given) => ask(python, { id, call, with: given });
}

/** A model as the peers take it. */
export function peerModel(
  settings: Pick<ModelSettings, "architecture" | "encoder" | "spans">,
  tokenizer: object,
  weights: string,
) {
  const { pooling, entityHead, previousLabel, previousSpan, beam, scorer, casing } = settings.architecture;
  const hasPlainHead =
    entityHead === "bilou" ? previousLabel && previousSpan && beam === 1 : settings.spans?.overlaps.length === 0;
  if (!(pooling === "max" && hasPlainHead && ["dot", "scaled-dot"].includes(scorer))) {
    throw new UserError(
      "the peers need flat entities, max pooling, a whole head with no beam, and a dot-product scorer",
    );
  }
  if (casing) throw new UserError('the peers have no case embeddings; train with "casing": false');
  const { family = "bert" } = settings.encoder.config;
  if (family !== "bert" && family !== "roberta") throw new UserError(`the peers need BERT or RoBERTa, not ${family}`);
  return {
    settings,
    weights,
    tokenizer: JSON.stringify(tokenizer),
    names: checkpointNames(settings.encoder.config),
  };
}

export async function savedPeerModel({ settings, tokenizerFiles, folder }: SavedModel) {
  const model = peerModel(settings, tokenizerFiles.tokenizer, join(folder, "weights.safetensors"));
  // The peers open the file themselves, so they need the names that it has.
  const stored = Object.keys((await listTensors(model.weights)).tensors).filter(
    (name) => currentName(name) in model.names,
  );
  return {
    ...model,
    names: Object.fromEntries(stored.map((name) => [name, model.names[currentName(name)]])),
    onnx: join(RUNS_FOLDER, "onnx", `${settings.fingerprint}.onnx`),
  };
}
