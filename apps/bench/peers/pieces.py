"""Words to sub-words, and sub-words to padded batches."""

import numpy as np
from tokenizers import Tokenizer, pre_tokenizers


def load_tokenizer(model):
    tokenizer = Tokenizer.from_str(model["tokenizer"])
    tokenizer.no_padding()
    tokenizer.no_truncation()
    if isinstance(tokenizer.pre_tokenizer, pre_tokenizers.ByteLevel):
        tokenizer.pre_tokenizer.add_prefix_space = True
    return tokenizer


def pad(encodings):
    """Sub-word ids, their mask, and each one's word (-1 for none): all [B, L]."""
    ids = np.zeros((len(encodings), max(map(len, encodings))), np.int64)
    mask, word_of = np.zeros_like(ids), np.full_like(ids, -1)
    for row, encoding in enumerate(encodings):
        length = len(encoding)
        ids[row, :length] = encoding.ids
        mask[row, :length] = 1
        word_of[row, 1 : length - 1] = encoding.word_ids[1:-1]
    return ids, mask, word_of


def sorted_batches(lengths, budget):
    """Indices, longest first. A batch ends at `budget` padded sub-words, or sooner rather than pad by over a fifth."""
    batches = []
    for index in sorted(range(len(lengths)), key=lambda i: -lengths[i]):
        longest, count = (lengths[batches[-1][0]], len(batches[-1])) if batches else (budget, 1)
        wasteful = lengths[index] < 0.8 * longest and longest * count >= 128
        if wasteful or longest * (count + 1) > budget:
            batches.append([])
        batches[-1].append(index)
    return batches
