"""The position terms of DeBERTa's disentangled attention (He et al. 2021), in versions 2 and 3."""

import math
from typing import Any

import torch
from torch import Tensor


def has_usual_positions(config: dict[str, Any]) -> bool:
    """Whether the model is laid out as the DeBERTa-v3 checkpoints are."""
    terms = config.get("pos_att_type") or ()
    width = config.get("hidden_size", 0)
    return (
        all(map(config.get, ("relative_attention", "share_att_key")))
        and set(terms.split("|") if isinstance(terms, str) else terms) == {"c2p", "p2c"}
        and config.get("position_buckets", -1) > 0
        and config.get("norm_rel_ebd") == "layer_norm"
        and config.get("embedding_size", width) == width
        and not config.get("position_biased_input", True)
        and not any(map(config.get, ("conv_kernel_size", "type_vocab_size")))
    )


def bucket_table(config: dict[str, Any]) -> Tensor:
    """For each query and key, the embedding of their distance: exact near by, then logarithmic."""
    buckets, longest = config["position_buckets"], config.get("max_position_embeddings", 512)
    reach = config.get("max_relative_positions", -1)
    reach, exact = reach if reach > 0 else longest, buckets // 2
    distance = torch.arange(longest)[:, None] - torch.arange(longest)
    growth = (distance.abs().clamp_min(exact) / exact).log()
    far = (growth / torch.tensor((reach - 1) / exact).log() * (exact - 1)).ceil().long() + exact
    bucket = torch.where(distance.abs() <= exact, distance, far * distance.sign())
    return torch.clamp(bucket + buckets, 0, 2 * buckets - 1)


class RelativePositions:
    """One layer's. The embeddings are projected once, and only the distances in a text are used."""

    def __init__(self, projected: Tensor, heads: int, table: Tensor) -> None:
        queries, keys, _ = projected.view(len(projected), 3, heads, -1).permute(1, 2, 3, 0)
        self.scale = 1 / math.sqrt(3 * keys.shape[1])
        self._queries, self._keys = ((part * self.scale).contiguous() for part in (queries, keys))
        self._table, self._lows, self._highs = table, table[0].tolist(), table[:, 0].tolist()

    def bias(self, queries: Tensor, keys: Tensor) -> Tensor:
        """What is added to the attention scores, from (texts x heads x tokens x width) inputs."""
        count, heads, length, _ = keys.shape
        used = slice(self._lows[length - 1], self._highs[length - 1] + 1)
        index = (self._table[:length, :length] - used.start).expand(count, heads, -1, -1)
        to_position = (queries @ self._keys[..., used]).gather(-1, index)
        from_position = (keys @ self._queries[..., used]).gather(-1, index.mT)
        return torch.add(to_position, from_position.mT)
