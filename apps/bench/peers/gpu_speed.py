"""PyTorch's side of src/engine-speed.ts, on a CUDA GPU. Usage: gpu_speed.py ENCODER SPERT_JSON

It times the encoder under a linear head, on sentences already split into sub-words, so it does less than TablERT.
"""

import json
import random
import statistics
import sys
import time

import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModel, AutoTokenizer

STEPS, TRAINING_BATCH, PREDICTION_BATCH = 30, 8, 128

encoder_name, data_file = sys.argv[1:]
tokenizer = AutoTokenizer.from_pretrained(encoder_name)
with open(data_file, encoding="utf8") as file:
    sentences = tokenizer([item["tokens"] for item in json.load(file)], is_split_into_words=True)["input_ids"]
random.Random(1).shuffle(sentences)


def batches(items, size):
    starts = range(0, len(items), size)
    return [tokenizer.pad({"input_ids": items[start : start + size]}, return_tensors="pt") for start in starts]


def median_ms(work, inputs):
    """Every input is run once beforehand, since some kernels are planned for each new shape."""
    times = []
    for item in inputs * 2:
        start = time.perf_counter()
        work(item)
        torch.cuda.synchronize()
        times.append(1000 * (time.perf_counter() - start))
    return round(statistics.median(times[len(inputs) :]), 1)


def load():
    return AutoModel.from_pretrained(encoder_name, add_pooling_layer=False).cuda()


def time_training(recipe, dtype):
    encoder = load().train()
    if recipe == "fast":
        layers = encoder.config.num_hidden_layers
        upper = "|".join(map(str, range(layers // 3, layers)))
        linears = rf".*layer\.({upper})\..*(query|key|value|dense)"
        encoder = get_peft_model(encoder, LoraConfig(r=32, lora_alpha=64, target_modules=linears))
    head = torch.nn.Linear(encoder.config.hidden_size, 17).cuda()
    parameters = [p for p in [*encoder.parameters(), *head.parameters()] if p.requires_grad]
    optimizer = torch.optim.AdamW(parameters, lr=5e-5, fused=True)

    def step(batch):
        with torch.autocast("cuda", torch.bfloat16, enabled=dtype == torch.bfloat16):
            logits = head(encoder(**{name: x.cuda() for name, x in batch.items()}).last_hidden_state)
        logits.float().log_softmax(-1)[..., 0].mean().neg().backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1)
        optimizer.step()
        optimizer.zero_grad()

    yield f"{recipe} step", {"medianMs": median_ms(step, batches(sentences, TRAINING_BATCH)[:STEPS])}


def time_prediction(dtype):
    encoder = load().to(dtype).eval()

    @torch.inference_mode()
    def encode(group):
        for batch in group:
            encoder(**{name: x.cuda() for name, x in batch.items()})

    yield "one sentence", {"medianMs": median_ms(encode, [[one] for one in batches(sentences[:STEPS], 1)])}
    whole = median_ms(encode, [batches(sorted(sentences, key=len), PREDICTION_BATCH)] * 3)
    yield "all sentences", {"medianMs": whole, "perSecond": round(1000 * len(sentences) / whole)}


for dtype in (torch.float32, torch.bfloat16):
    for task, figures in (*time_training("fast", dtype), *time_prediction(dtype), *time_training("paper", dtype)):
        print(json.dumps({"engine": "pytorch", "precision": str(dtype), "task": task, **figures}), flush=True)
