"""A TablERT model's encoder as transformers' BertModel."""

import torch
from safetensors import safe_open
from transformers import BertConfig, BertModel


class Bert(BertModel):
    """Its attention may have fewer heads than fill the width, as a compact model's does."""

    def __init__(self, config, **options):
        super().__init__(config, **options)
        for layer in self.encoder.layer:
            attention = layer.attention.self
            attention.all_head_size = config.attention_width
            attention.num_attention_heads = config.attention_width // attention.attention_head_size
            for name in ("query", "key", "value"):
                setattr(attention, name, torch.nn.Linear(config.hidden_size, config.attention_width))
            layer.attention.output.dense = torch.nn.Linear(config.attention_width, config.hidden_size)


def load_bert(model, **changes):
    """`model["names"]` maps TablERT's weight names to transformers'. The weights are mapped, not copied."""
    config = model["settings"]["encoder"]["config"]
    with safe_open(model["weights"], "pt") as file:
        state = {theirs: file.get_tensor(ours) for ours, theirs in model["names"].items()}
    positions, segments = "embeddings.position_embeddings.weight", "embeddings.token_type_embeddings.weight"
    state[positions] = state[positions][config["firstPosition"] :]
    state[segments] = state[segments][None]
    head_width = config.get("headWidth", config["width"] // config["heads"])
    bert_config = BertConfig(
        vocab_size=len(state["embeddings.word_embeddings.weight"]),
        type_vocab_size=1,
        hidden_size=config["width"],
        intermediate_size=config["innerWidth"],
        num_hidden_layers=config["layers"],
        num_attention_heads=config["width"] // head_width,
        max_position_embeddings=config["maxPieces"],
        layer_norm_eps=config["normEpsilon"],
        attn_implementation="sdpa",
        **changes,
    )
    bert_config.attention_width = config["heads"] * head_width
    return Bert.from_pretrained(None, config=bert_config, state_dict=state, add_pooling_layer=False).eval()


class TorchEncoder:
    def __init__(self, model, precision):
        self.bert = load_bert(model)
        if precision == "bf16":
            self.bert = self.bert.to(torch.bfloat16)
        if precision == "int8":
            scheme = {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
            self.bert = torch.ao.quantization.quantize_dynamic(self.bert, scheme, inplace=True)

    def for_threads(self, threads):
        """Call it in the thread that will use the result."""
        use_threads(threads)
        return self.encode

    @torch.inference_mode()
    def encode(self, ids, mask):
        mask = None if mask.all() else torch.from_numpy(mask)
        return self.bert(input_ids=torch.from_numpy(ids), attention_mask=mask).last_hidden_state.float().numpy()


def use_threads(threads):
    # A thread takes the process's latest setting when it first asks, which would later undo its own.
    torch.get_num_threads()
    torch.set_num_threads(threads)
