import { createRequire } from "node:module";
import { cpus, totalmem } from "node:os";
import type { SavedModel } from "@tablert/model";
import type { Bench } from "./bench.ts";
import { inRepository } from "./paths.ts";
import { INSTRUCTIONS } from "./processor.ts";

function modelInWords({ settings: { encoder, fingerprint } }: SavedModel): string {
  const { layers, width, heads, innerWidth } = encoder.config;
  return `${encoder.name}, ${layers} layers of width ${width}, with ${heads} heads and ${innerWidth} inner neurons (${fingerprint.slice(0, 8)})`;
}

/** What ran, and on what. */
export function describeSetup({ model, compact, threads }: Bench, peers: string): Record<string, string> {
  const processor = [cpus()[0].model, ...(INSTRUCTIONS ?? [])].join(", ");
  const runtime = createRequire(inRepository("packages/engine/package.json"))("onnxruntime-node/package.json");
  return {
    Machine: `${processor}; ${Math.round(totalmem() / 2 ** 30)} GiB; ${process.platform} ${process.arch}`,
    Threads: `${threads}, for every row`,
    TablERT: `Node ${process.versions.node}, onnxruntime-node ${runtime.version}`,
    Peers: peers,
    Model: modelInWords(model),
    ...(compact && { "Compact model": modelInWords(compact) }),
  };
}
