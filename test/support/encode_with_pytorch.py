"""Reads {folder, texts}; prints each text's sub-word ids and last hidden states, as transformers gives them."""

import json
import sys

import torch
from transformers import AutoModel, AutoTokenizer

request = json.load(sys.stdin)
tokenizer = AutoTokenizer.from_pretrained(request["folder"])
model = AutoModel.from_pretrained(request["folder"], dtype=torch.float32).eval()
results = []
with torch.inference_mode():
    for text in request["texts"]:
        ids = tokenizer(text)["input_ids"]
        vectors = model(torch.tensor([ids])).last_hidden_state
        results.append({"ids": ids, "vectors": vectors.flatten().tolist()})
json.dump(results, sys.stdout)
