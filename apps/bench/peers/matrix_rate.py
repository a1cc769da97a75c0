"""How fast this machine multiplies int8 matrices of an encoder's sizes, with no scaling or anything else around it."""

from concurrent.futures import ThreadPoolExecutor
from itertools import product
from time import perf_counter

import numpy as np
import torch
from bert import use_threads
from onnx import TensorProto, helper, numpy_helper
from onnx_encoder import open_session


def onnx_product(x, kernel, threads):
    graph = helper.make_graph(
        [helper.make_node("MatMulInteger", ["x", "kernel"], ["y"])],
        "product",
        [helper.make_tensor_value_info("x", TensorProto.UINT8, x.shape)],
        [helper.make_tensor_value_info("y", TensorProto.INT32, None)],
        [numpy_helper.from_array(kernel, "kernel")],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    session = open_session(model.SerializeToString(), threads)
    return lambda: session.run(None, {"x": x.view(np.uint8)})


def torch_product(x, kernel, _threads):
    x, kernel = torch.from_numpy(x), torch.from_numpy(kernel)
    return lambda: torch._int_mm(x, kernel)


class MatrixRate:
    def __init__(self, width, innerWidth, threads):
        random = np.random.default_rng(0)
        kernel = random.integers(-64, 64, (width, innerWidth), np.int8)
        libraries = {"ONNX Runtime": onnx_product, "PyTorch": torch_product}
        pools = {n: ThreadPoolExecutor(n, initializer=use_threads, initargs=(threads // n,)) for n in {1, threads}}
        self.ways = {}
        for library, rows, streams in product(libraries, (384, 1536), pools):
            x = random.integers(-64, 64, (rows, width), np.int8)
            multiply = libraries[library](x, kernel, threads // streams)
            name = f"{library}, {rows} rows, {streams} × {threads // streams} threads"
            self.ways[name] = (multiply, 2 * rows * kernel.size, pools[streams], streams)

    def rate(self, way, seconds):
        """Operations a second."""
        multiply, operations, pool, streams = self.ways[way]

        def stream(_):
            multiply()
            started, count = perf_counter(), 0
            while (elapsed := perf_counter() - started) < seconds:
                multiply()
                count += 1
            return count * operations / elapsed

        return sum(pool.map(stream, range(streams)))

    def fastest(self, seconds):
        return max(self.ways, key=lambda way: self.rate(way, seconds))
