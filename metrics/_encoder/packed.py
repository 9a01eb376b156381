"""The BERT family on one flat (tokens x width) matrix, with no padding.

Nearly all the time goes into the linear layers, which do not care where a text ends. Only
attention does, and it runs on each stretch of texts of one length.
"""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from metricprobe.metrics._encoder.matmul import AddMM, fastest_addmm
from metricprobe.metrics._encoder.weights import Weights
from metricprobe.metrics._models.batching import length_batches
from metricprobe.metrics._models.checkpoint import Checkpoint
from metricprobe.metrics._models.loading import OFFSET_POSITIONS

Affine = tuple[Tensor, Tensor]


@dataclass(frozen=True)
class _Names:
    """What a family calls the parts of a block."""

    block: str
    query_key_value: tuple[str, ...]
    others: tuple[str, ...]
    """In the order of `_Block`'s remaining fields."""


_BERT = _Names(
    "encoder.layer",
    ("attention.self.query", "attention.self.key", "attention.self.value"),
    (
        "attention.output.dense",
        "attention.output.LayerNorm",
        "intermediate.dense",
        "output.dense",
        "output.LayerNorm",
    ),
)
_DISTILBERT = _Names(
    "transformer.layer",
    ("attention.q_lin", "attention.k_lin", "attention.v_lin"),
    ("attention.out_lin", "sa_layer_norm", "ffn.lin1", "ffn.lin2", "output_layer_norm"),
)
_FAMILIES = {"bert": _BERT, "roberta": _BERT, "xlm-roberta": _BERT, "distilbert": _DISTILBERT}


@dataclass(frozen=True)
class _Block:
    query_key_value: Affine
    attention_out: Affine
    attention_norm: Affine
    widen: Affine
    narrow: Affine
    output_norm: Affine


def can_pack(config: dict[str, Any]) -> bool:
    return (
        config.get("model_type") in _FAMILIES
        and config.get("hidden_act", config.get("activation", "gelu")) == "gelu"
        and config.get("position_embedding_type", "absolute") == "absolute"
        and not any(
            map(config.get, ("is_decoder", "auto_map", "quantization_config", "pruned_heads"))
        )
    )


class PackedEncoder:
    def __init__(
        self, checkpoint: Checkpoint, depth: int, device: torch.device, dtype: torch.dtype
    ) -> None:
        config, weights = checkpoint.config, Weights(checkpoint, device, dtype)
        names = _FAMILIES[config["model_type"]]
        self._heads = config.get("num_attention_heads") or config["n_heads"]
        self._epsilon = config.get("layer_norm_eps", 1e-12)
        self._words = weights["embeddings.word_embeddings.weight"]
        self._positions = weights["embeddings.position_embeddings.weight"]
        if config["model_type"] in OFFSET_POSITIONS:
            self._positions = self._positions[config.get("pad_token_id", 1) + 1 :]
        if names is _BERT:
            self._positions = (
                self._positions + weights["embeddings.token_type_embeddings.weight"][0]
            )
        self._embedding_norm = weights.affine("embeddings.LayerNorm")
        self._blocks = [
            _Block(
                weights.affine(*(f"{names.block}.{i}.{name}" for name in names.query_key_value)),
                *(weights.affine(f"{names.block}.{i}.{name}") for name in names.others),
            )
            for i in range(depth)
        ]
        self._buffers: dict[str, Tensor] = {}
        self.device, self.width = device, self._words.shape[1]

    def batches(self, lengths: Sequence[int], budget: int) -> list[list[int]]:
        # Even batches: a last one of a few tokens would read every weight for little work.
        count = -(-sum(lengths) // budget)
        return length_batches(lengths, sum(lengths) // count + max(lengths), padded=False)

    @torch.inference_mode()
    def __call__(self, texts: Sequence[NDArray[np.int32]], layers: Sequence[int]) -> Tensor:
        """The states (layers x tokens x width) of the texts, end to end. Layer 0 is the input."""
        lengths = [len(ids) for ids in texts]
        ids, positions = (
            torch.from_numpy(np.concatenate(parts)).to(self.device, torch.long)
            for parts in (texts, [np.arange(length) for length in lengths])
        )
        stretches = [(length, len(list(same))) for length, same in itertools.groupby(lengths)]
        states = self._norm(self._words[ids] + self._positions[positions], self._embedding_norm)
        kept = states.new_empty(len(layers), *states.shape)
        with fastest_addmm(self.device, states.dtype) as addmm:
            for layer in range(max(layers) + 1):
                if layer:
                    states = self._block(states, self._blocks[layer - 1], stretches, addmm)
                if layer in layers:
                    kept[layers.index(layer)] = states
        return kept

    def _block(
        self, states: Tensor, block: _Block, stretches: list[tuple[int, int]], addmm: AddMM
    ) -> Tensor:
        def linear(inputs: Tensor, affine: Affine, buffer: str) -> Tensor:
            weight, bias = affine
            return addmm(bias, inputs, weight.T, out=self._buffer(buffer, len(inputs), len(bias)))

        context = self._attend(linear(states, block.query_key_value, "wide"), stretches)
        attended = linear(context, block.attention_out, "narrow").add_(states)
        states = self._norm(attended, block.attention_norm)
        hidden = torch.ops.aten.gelu_(linear(states, block.widen, "wide"))
        return self._norm(linear(hidden, block.narrow, "narrow").add_(states), block.output_norm)

    def _attend(self, projected: Tensor, stretches: list[tuple[int, int]]) -> Tensor:
        context, start = self._buffer("context", len(projected), self.width), 0
        for length, count in stretches:
            rows = slice(start, start := start + length * count)
            parts = projected[rows].view(count, length, 3, self._heads, -1).permute(2, 0, 3, 1, 4)
            attended = functional.scaled_dot_product_attention(parts[0], parts[1], parts[2])
            context[rows].view(count, length, self._heads, -1).copy_(attended.transpose(1, 2))
        return context

    def _norm(self, states: Tensor, affine: Affine) -> Tensor:
        return functional.layer_norm(states, (states.shape[1],), *affine, self._epsilon)

    def _buffer(self, name: str, rows: int, columns: int) -> Tensor:
        """Reused memory: fresh pages for every layer cost more than the layer's activation."""
        if name not in self._buffers or len(self._buffers[name]) < rows * columns:
            self._buffers[name] = self._words.new_empty(rows * columns)
        return self._buffers[name][: rows * columns].view(rows, columns)
