"""The encoder as ONNX Runtime's Python tools export, optimise and quantise it. Running it needs no PyTorch."""

import os
import tempfile
from functools import cache

import onnxruntime


def export(model):
    import onnx
    import torch
    from bert import load_bert
    from onnxruntime.quantization import quantize_dynamic
    from onnxruntime.transformers.optimizer import optimize_model

    def attend(layer, x, bias):
        def split(linear):
            sizes = (layer.num_attention_heads, layer.attention_head_size)
            return linear(x).view(x.size()[:-1] + sizes).permute(0, 2, 1, 3)

        scores = split(layer.query) @ split(layer.key).transpose(-1, -2) / layer.attention_head_size**0.5
        mixed = ((scores + bias).softmax(-1) @ split(layer.value)).permute(0, 2, 1, 3).contiguous()
        return mixed.view(mixed.size()[:-2] + (layer.all_head_size,))

    class Traceable(torch.nn.Module):
        """Spells out attention and its mask in the form that the optimiser fuses, which transformers no longer has."""

        def __init__(self):
            super().__init__()
            self.bert = load_bert(model)

        def forward(self, ids, mask):
            bias = (1.0 - mask[:, None, None, :].float()) * -10000.0
            x = self.bert.embeddings(input_ids=ids)
            for layer in self.bert.encoder.layer:
                x = layer.feed_forward_chunk(layer.attention.output(attend(layer.attention.self, x, bias), x))
            return x

    config = model["settings"]["encoder"]["config"]
    folder = os.path.dirname(model["onnx"])
    os.makedirs(folder, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        traced, quantised = f"{scratch}/traced.onnx", f"{scratch}/int8.onnx"
        torch.onnx.export(
            Traceable().eval(),
            (torch.ones(2, 8, dtype=torch.long), torch.ones(2, 8, dtype=torch.long)),
            traced,
            input_names=["ids", "mask"],
            output_names=["vectors"],
            dynamic_axes={name: {0: "batch", 1: "length"} for name in ["ids", "mask", "vectors"]},
            opset_version=17,
            dynamo=False,
        )
        fused = optimize_model(traced, "bert", num_heads=config["heads"], hidden_size=config["width"])
        assert fused.get_fused_operator_statistics()["Attention"] == config["layers"], "attention was not fused"
        quantize_dynamic(
            fused.model,
            quantised,
            op_types_to_quantize=["MatMul", "Attention"],
            per_channel=True,
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )
        os.replace(quantised, model["onnx"])


def open_session(graph, threads):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Threads spin within a run, but not after it, when another contender may be timed.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


class OnnxEncoder:
    def __init__(self, model):
        if not os.path.exists(model["onnx"]):
            export(model)
        self.session = cache(lambda threads: open_session(model["onnx"], threads))

    def for_threads(self, threads):
        session = self.session(threads)
        return lambda ids, mask: session.run(None, {"ids": ids, "mask": mask})[0]
