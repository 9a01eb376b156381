"""Each token's highest cosine with a token of another text, on the device that holds the texts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
from numpy.typing import NDArray

from metricprobe.metrics._models.batching import length_batches
from metricprobe.metrics._models.device import halving_on_overflow, is_accelerator

if TYPE_CHECKING:
    from torch import Tensor

Pair: TypeAlias = "tuple[Tensor, Tensor]"
"""The unit vectors of two texts."""
Matches = tuple[NDArray[np.float32], NDArray[np.float32]]

_BLOCK = 4096
_BATCH_TOKENS = 32768


def best_matches(pairs: Sequence[Pair]) -> list[Matches]:
    lengths = [max(map(len, pair)) for pair in pairs]
    found: dict[int, Matches] = {}
    if pairs and is_accelerator(pairs[0][0].device):
        short = [index for index, length in enumerate(lengths) if length <= _BLOCK]
        for batch in length_batches([lengths[i] for i in short], _BATCH_TOKENS, padded=True):
            chosen = [short[index] for index in batch]
            matches = halving_on_overflow(_in_one_product, [pairs[index] for index in chosen])
            found |= zip(chosen, matches, strict=True)
    return [
        found.get(index) or _in_blocks(first.cpu().numpy(), second.cpu().numpy())
        for index, (first, second) in enumerate(pairs)
    ]


def _in_one_product(pairs: Sequence[Pair]) -> list[Matches]:
    import torch
    from torch.nn.utils.rnn import pad_sequence

    firsts, seconds = (pad_sequence(list(s), batch_first=True) for s in zip(*pairs, strict=True))
    lengths = torch.tensor([[len(a), len(b)] for a, b in pairs], device=firsts.device)
    rows, columns = (
        torch.arange(side.shape[1], device=side.device) >= own[:, None]
        for side, own in zip((firsts, seconds), lengths.T, strict=True)
    )
    # Padding's cosine of 0 would beat a negative one.
    similarity = (firsts @ seconds.mT).masked_fill_(rows[:, :, None] | columns[:, None], -2)
    by_row, by_column = (similarity.amax(axis).cpu().numpy() for axis in (2, 1))
    return [(by_row[i, : len(a)], by_column[i, : len(b)]) for i, (a, b) in enumerate(pairs)]


def _in_blocks(first: NDArray[np.float32], second: NDArray[np.float32]) -> Matches:
    """Blocks keep the matrix of two windowed documents small."""
    if len(first) <= _BLOCK:
        similarity = first @ second.T
        return similarity.max(axis=1), similarity.max(axis=0)
    head, rest = (_in_blocks(part, second) for part in np.split(first, [_BLOCK]))
    return np.concatenate([head[0], rest[0]]), np.maximum(head[1], rest[1])
