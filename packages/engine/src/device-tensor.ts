import type { HostTensor } from "@tablert/core";
import type { Tensor } from "onnxruntime-node";

/** A result that was left on the GPU. It can be fed to another function of its engine, but not read. */
export class DeviceTensor implements HostTensor {
  readonly tensor: Tensor;
  readonly shape: number[];

  constructor(tensor: Tensor) {
    this.tensor = tensor;
    this.shape = [...tensor.dims];
  }

  get data(): never {
    throw new Error("this result was kept on the device, so it cannot be read");
  }
}

/** Frees those of `results` that were kept on a GPU, which garbage collection would come to too late. */
export function release(results: Readonly<Record<string, HostTensor>>): void {
  for (const result of Object.values(results)) if (result instanceof DeviceTensor) result.tensor.dispose();
}
