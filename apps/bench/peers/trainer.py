"""The training step: all weights or low-rank adapters, in fp32 or under bf16 autocast."""

from time import perf_counter

import torch
import torch.nn.functional as F
from bert import load_bert, use_threads
from entity_heads import length_bucket
from heads import read_head, relation_scale
from pieces import load_tokenizer, pad
from torch.nn.utils.rnn import pad_sequence

IGNORED = -100


class Adapted(torch.nn.Module):
    def __init__(self, frozen, adapter, scale):
        super().__init__()
        self.frozen, self.scale = frozen, scale
        self.down, self.up = torch.nn.Parameter(adapter["down"]), torch.nn.Parameter(adapter["up"])

    def forward(self, x):
        x = x.to(self.frozen.weight.dtype)  # once, where autocast would for each product
        return self.frozen(x) + F.linear(F.linear(x, self.down) * self.scale, self.up)


def add_adapters(bert, model, scale, bf16):
    """To each linear map for which the weights hold one."""
    bert.requires_grad_(False)
    for module in bert.modules():
        if bf16 and isinstance(module, torch.nn.Linear):
            module.to(torch.bfloat16)  # or autocast would convert each frozen matrix at every step
    weights = read_head(model, "layer.", "pt")
    for name in [name.removesuffix(".down") for name in weights if name.endswith(".down")]:
        path = model["names"][f"layer.{name}.kernel"].removesuffix(".weight")
        adapter = {part: weights[f"{name}.{part}"].clone() for part in ("down", "up")}
        bert.set_submodule(path, Adapted(bert.get_submodule(path), adapter, scale))
    for part in [bert.embeddings, *bert.encoder.layer]:
        part.train(any(weight.requires_grad for weight in part.parameters()))  # no dropout where nothing learns


def grouped_max(vectors, groups, count):
    """[B, L, D] -> [B, count, D]: the maximum of the rows in each group. Group -1 is left out."""
    index = (groups + 1)[..., None].expand_as(vectors)
    empty = vectors.new_zeros(len(vectors), count + 1, vectors.shape[2])
    return empty.scatter_reduce(1, index, vectors, "amax", include_self=False)[:, 1:]


def spans_so_far(vectors, starts):
    """[B, N, D]: each word's maximum with the earlier words of its span, in doubling steps."""
    rows, places = torch.arange(len(vectors))[:, None], torch.arange(vectors.shape[1])
    for step in range(int((places - starts).max()).bit_length()):
        vectors = torch.maximum(vectors, vectors[rows, torch.maximum(places - 2**step, starts)])
    return vectors


def tag_targets(batch):
    """Tags, and the first word of each word's span: both [B, N]."""
    tags = pad_sequence([torch.tensor(example["tags"]) for example in batch], True, IGNORED)
    starts = torch.arange(tags.shape[1]).repeat(len(batch), 1)
    for b, example in enumerate(batch):
        for start, end in example["spans"]:
            starts[b, start:end] = start
    return tags, starts


def span_targets(batch, shape, smoothing):
    """[B, first word, length - 1, type]. The spans one word longer or shorter than an entity share `smoothing`."""
    answers = torch.zeros(shape)
    for b, example in enumerate(batch):
        for start, end in example["spans"]:
            kind = (example["tags"][start] - 1) // 4
            near = [(start - 1, end), (start + 1, end), (start, end - 1), (start, end + 1)]
            for (i, j), answer in [(span, smoothing / 4) for span in near] + [((start, end), 1 - smoothing)]:
                if 0 <= i < j <= i + shape[2] and j <= shape[1]:
                    answers[b, i, j - i - 1, kind] = max(answers[b, i, j - i - 1, kind], answer)
    return answers


def table_targets(batch):
    """The word that stands for each row of the relation table [B, E], and its cells above the diagonal [B, E, E]."""
    rows = pad_sequence([torch.tensor(example["rows"], dtype=torch.long) for example in batch], True)
    cells = torch.full((*rows.shape, rows.shape[1]), IGNORED)
    for b, example in enumerate(batch):
        size = len(example["rows"])
        cells[b, :size, :size] = torch.full((size, size), IGNORED).tril()
        for left, right, label in example["pairs"]:
            cells[b, slice(*left), slice(*right)] = label
    return rows, cells


class Trainer:
    def __init__(self, model, recipe, warmupSteps, bf16, threads):
        use_threads(threads)
        torch.manual_seed(recipe["seed"])
        self.recipe, self.bf16, self.tokenizer = recipe, bf16, load_tokenizer(model)
        self.scale, self.spans = relation_scale(model["settings"]), model["settings"].get("spans")
        self.bert = load_bert(
            model,
            hidden_dropout_prob=recipe["hiddenDropout"],
            attention_probs_dropout_prob=recipe["attentionDropout"],
        ).train()
        if recipe["adapters"]:
            add_adapters(self.bert, model, recipe["adapters"]["scale"], bf16)
        self.entity, self.relation = (
            torch.nn.ParameterDict(read_head(model, prefix, "pt")) for prefix in ("entityHead.", "relationHead.")
        )
        parts = [(self.bert, "learningRate"), (self.entity, "headLearningRate"), (self.relation, "headLearningRate")]
        groups = [
            {
                "params": [p for p in part.parameters() if p.requires_grad and (p.dim() > 1) == decays],
                "lr": recipe[rate],
                "weight_decay": recipe["weightDecay"] * decays,
            }
            for part, rate in parts
            for decays in (True, False)
        ]
        self.parameters = [parameter for group in groups for parameter in group["params"]]
        self.optimizer = torch.optim.AdamW(groups, eps=1e-6, fused=True)

        def rate_share(index):
            step = index + 1
            # PyTorch always corrects the moments' bias, so a recipe that does not takes the correction out here.
            correction = 1 if recipe["biasCorrection"] else (1 - 0.9**step) / (1 - 0.999**step) ** 0.5
            return min(1, step / warmupSteps) * correction

        self.schedule = torch.optim.lr_scheduler.LambdaLR(self.optimizer, rate_share)

    def tag_loss(self, vectors, words, tags, starts):
        entity, previous_tags = self.entity, F.pad(tags.clamp(min=0)[:, :-1], (1, 0))
        previous_spans = torch.cat([vectors[:, :1], spans_so_far(words, starts)[:, :-1]], 1)
        features = torch.cat([words, F.embedding(previous_tags, entity["labels"]), previous_spans], 2)
        kernel = torch.cat([entity["wordKernel"], entity["labelKernel"], entity["spanKernel"]])
        logits = F.dropout(features, self.recipe["headDropout"]) @ kernel + entity["bias"]
        smoothing = self.recipe["tagSmoothing"]
        return F.cross_entropy(logits.transpose(1, 2), tags, reduction="sum", label_smoothing=smoothing), logits

    def span_loss(self, words, tags, batch):
        entity, (B, N) = self.entity, tags.shape
        words, longest = F.dropout(words, self.recipe["headDropout"]), min(self.spans["longest"], N)
        first, last, each = (words @ entity[f"{part}Kernel"] for part in ("first", "last", "inside"))
        answers = span_targets(batch, (B, N, longest, len(entity["typeBias"])), self.recipe["tagSmoothing"])
        inside, loss = each, 0
        for back in range(longest):
            if back:
                inside = torch.maximum(inside[:, :-1], each[:, back:])
            a, z = first[:, : N - back], last[:, back:]
            hidden = F.relu(a + z + a * z + inside + entity["lengths"][length_bucket(back + 1)])
            logits = hidden @ entity["typeKernel"] + entity["typeBias"]
            losses = F.binary_cross_entropy_with_logits(logits, answers[:, : N - back, back], reduction="none")
            loss = loss + losses.sum(2)[tags[:, back:] != IGNORED].sum()
        return loss, None

    def loss(self, encodings, batch):
        ids, mask, word_of = map(torch.from_numpy, pad(encodings))
        (tags, starts), (rows, cells) = tag_targets(batch), table_targets(batch)
        entity, relation, gold = self.entity, self.relation, tags.clamp(min=0)
        with torch.autocast("cpu", torch.bfloat16, enabled=self.bf16):
            vectors = self.bert(input_ids=ids, attention_mask=mask).last_hidden_state.float()
        words = grouped_max(vectors, word_of, tags.shape[1])
        entity_loss, tag_logits = self.span_loss(words, tags, batch) if self.spans else self.tag_loss(vectors, words, tags, starts)
        by_entity = self.recipe["relationTable"] == "entities"
        items = torch.cat([words, F.embedding(gold if by_entity else tag_logits.argmax(2), entity["labels"])], 2)
        if by_entity:
            items = spans_so_far(items, starts)[torch.arange(len(items))[:, None], rows]
        items = F.dropout(items, self.recipe["headDropout"])
        query, key = (
            torch.tensordot(items, relation[f"{side}Kernel"], 1) + relation[f"{side}Bias"] for side in ("query", "key")
        )
        cell_logits = torch.einsum("bira,bjra->brij", query, key) * self.scale
        if self.recipe["relationOutput"] == "softmax":
            return entity_loss + F.cross_entropy(cell_logits, cells, reduction="sum")
        answers = torch.zeros_like(cell_logits)
        for b, example in enumerate(batch):
            for left, right, label in example["pairs"]:
                answers[b, label, slice(*left), slice(*right)] = 1
        losses = F.binary_cross_entropy_with_logits(cell_logits[:, 1:] - cell_logits[:, :1], answers[:, 1:], reduction="none")
        return entity_loss + losses.sum(1)[cells != IGNORED].sum()

    def learn(self, batches):
        """Takes a step on each batch, and gives its loss per sentence. Tokenizing, done once a run, is not timed."""
        encoded = [self.tokenizer.encode_batch([e["words"] for e in batch], is_pretokenized=True) for batch in batches]
        started, losses = perf_counter(), []
        for encodings, batch in zip(encoded, batches):
            loss = self.loss(encodings, batch)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(self.parameters, self.recipe["clipNorm"], foreach=True)
            self.optimizer.step()
            self.schedule.step()
            self.optimizer.zero_grad()
            losses.append(loss.item() / len(batch))
        return {"seconds": perf_counter() - started, "losses": losses}
