"""The BERT family on one flat (tokens x width) matrix, with no padding.

Nearly all the time goes into the linear layers, which do not care where a text ends. Only
attention does, and it runs on each stretch of texts of one length.
"""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from metricprobe.metrics._models.batching import even_batches
from metricprobe.metrics._models.checkpoint import Checkpoint
from metricprobe.metrics._models.loading import OFFSET_POSITIONS
from metricprobe.metrics._models.matmul import Linear, Workspace
from metricprobe.metrics._models.relative_positions import (
    RelativePositions,
    bucket_table,
    has_usual_positions,
)
from metricprobe.metrics._models.weights import Weights

Affine = tuple[Tensor, Tensor]
Ids = Sequence[int] | NDArray[np.int32]


@dataclass(frozen=True)
class _Names:
    """What a family calls the parts of a block."""

    block: str
    query_key_value: tuple[str, ...]
    others: tuple[str, ...]
    """In the order of `_Block`'s next fields."""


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
_DEBERTA = _Names(
    _BERT.block,
    ("attention.self.query_proj", "attention.self.key_proj", "attention.self.value_proj"),
    _BERT.others,
)
_FAMILIES = {
    "bert": _BERT,
    "roberta": _BERT,
    "xlm-roberta": _BERT,
    "distilbert": _DISTILBERT,
    "deberta-v2": _DEBERTA,
}
# By family: a classifier's hidden layer, its activation and the output layer.
_ROBERTA_HEAD = ("classifier.dense", torch.tanh, "classifier.out_proj")
_HEADS: dict[str, tuple[str, Callable[[Tensor], Tensor], str]] = {
    "bert": ("pooler.dense", torch.tanh, "classifier"),
    "roberta": _ROBERTA_HEAD,
    "xlm-roberta": _ROBERTA_HEAD,
    "distilbert": ("pre_classifier", torch.relu, "classifier"),
    "deberta-v2": ("pooler.dense", functional.gelu, "classifier"),
}


@dataclass(frozen=True)
class _Block:
    query_key_value: Linear
    attention_out: Linear
    attention_norm: Affine
    widen: Linear
    narrow: Linear
    output_norm: Affine
    positions: RelativePositions | None


def can_pack(config: dict[str, Any]) -> bool:
    return (
        config.get("model_type") in _FAMILIES
        and config.get("hidden_act", config.get("activation", "gelu")) == "gelu"
        and config.get("position_embedding_type", "absolute") == "absolute"
        and config.get("pooler_hidden_act", "gelu") == "gelu"
        and (config["model_type"] != "deberta-v2" or has_usual_positions(config))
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
        self._epsilon = config.get("layer_norm_eps", 1e-7 if names is _DEBERTA else 1e-12)
        self._words = weights["embeddings.word_embeddings.weight"]
        self.device, self.width, self.depth = device, self._words.shape[1], depth
        self._positions = self._types = self._relative = None
        if names is _DEBERTA:
            relative = weights["encoder.rel_embeddings.weight"][: 2 * config["position_buckets"]]
            relative = self._norm(relative, weights.affine("encoder.LayerNorm"))
            self._relative = relative, bucket_table(config).to(device)
        else:
            has_offset = config["model_type"] in OFFSET_POSITIONS
            unused = config.get("pad_token_id", 1) + 1 if has_offset else 0
            self._positions = weights["embeddings.position_embeddings.weight"][unused:]
        if names is _BERT:
            self._types = weights["embeddings.token_type_embeddings.weight"]
        self._embedding_norm = weights.affine("embeddings.LayerNorm")
        self._workspace = Workspace()
        self._blocks = [self._read_block(weights, names, number) for number in range(depth)]
        self._read_head(weights, config)

    def batches(self, lengths: Sequence[int], budget: int) -> list[list[int]]:
        return even_batches(lengths, budget)

    @torch.inference_mode()
    def __call__(self, texts: Sequence[Ids], layers: Sequence[int]) -> Tensor:
        """The states (layers x tokens x width) of the texts, end to end. Layer 0 is the input."""
        states, stretches = self._embed(texts), _stretches(texts)
        kept = states.new_empty(len(layers), *states.shape)
        for layer in range(max(layers) + 1):
            if layer:
                states = self._block(states, self._blocks[layer - 1], stretches)
            if layer in layers:
                kept[layers.index(layer)] = states
        return kept

    def _read_head(self, weights: Weights, config: dict[str, Any]) -> None:
        """An encoder has none."""

    def _read_block(self, weights: Weights, names: _Names, number: int) -> _Block:
        prefix, linear = f"{names.block}.{number}.", self._workspace.linear
        projection = weights.affine(*(prefix + name for name in names.query_key_value))
        out, norm, widen, narrow, last_norm = (weights.affine(prefix + n) for n in names.others)
        positions = None
        if self._relative:
            embeddings, table = self._relative
            projected = functional.linear(embeddings, *projection)
            positions = RelativePositions(projected, self._heads, table)
        return _Block(
            linear(*projection, "wide"),
            linear(*out, "narrow"),
            norm,
            linear(*widen, "wide"),
            linear(*narrow, "narrow"),
            last_norm,
            positions,
        )

    def _embed(self, texts: Sequence[Ids], types: Sequence[Ids] | None = None) -> Tensor:
        states = self._words[self._joined(texts)]
        if self._types is not None:
            states += self._types[self._joined(types) if types else 0]
        if self._positions is not None:
            states += self._positions[self._joined([range(len(ids)) for ids in texts])]
        return self._norm(states, self._embedding_norm)

    def _joined(self, rows: Sequence[Ids]) -> Tensor:
        return torch.from_numpy(np.concatenate(rows)).to(self.device, torch.long)

    def _block(
        self,
        states: Tensor,
        block: _Block,
        stretches: list[tuple[int, int]],
        wanted: Tensor | slice = slice(None),
    ) -> Tensor:
        context = self._attend(block.query_key_value(states), stretches, block.positions)
        attended = block.attention_out.plus(context[wanted], states[wanted])
        states = self._norm(attended, block.attention_norm)
        return self._norm(block.narrow.plus(block.widen.gelu(states), states), block.output_norm)

    def _attend(
        self,
        projected: Tensor,
        stretches: list[tuple[int, int]],
        positions: RelativePositions | None,
    ) -> Tensor:
        context, start = self._workspace.buffer("context", projected, self.width), 0
        for length, count in stretches:
            rows = slice(start, start := start + length * count)
            parts = projected[rows].view(count, length, 3, self._heads, -1)
            queries, keys, values = parts.permute(2, 0, 3, 1, 4)
            bias, scale = (
                (positions.bias(queries, keys), positions.scale) if positions else (None, None)
            )
            attended = functional.scaled_dot_product_attention(
                queries, keys, values, bias, scale=scale
            )
            context[rows].view(count, length, self._heads, -1).copy_(attended.transpose(1, 2))
        return context

    def _norm(self, states: Tensor, affine: Affine) -> Tensor:
        return functional.layer_norm(states, (states.shape[1],), *affine, self._epsilon)


class PackedClassifier(PackedEncoder):
    """Its head reads only a text's first token, so the last block computes no other."""

    @torch.inference_mode()
    def logits(self, texts: Sequence[Ids], types: Sequence[Ids] | None) -> Tensor:
        states, stretches = self._embed(texts, types), _stretches(texts)
        firsts = self._joined([np.cumsum([0, *map(len, texts[:-1])])])
        for block in self._blocks[:-1]:
            states = self._block(states, block, stretches)
        states = self._block(states, self._blocks[-1], stretches, firsts)
        return self._output(self._activation(self._hidden(states)))

    def _read_head(self, weights: Weights, config: dict[str, Any]) -> None:
        hidden, self._activation, output = _HEADS[config["model_type"]]
        self._hidden, self._output = (Linear(*weights.affine(name)) for name in (hidden, output))


def _stretches(texts: Sequence[Ids]) -> list[tuple[int, int]]:
    """The length and the number of texts in each run of texts of one length."""
    return [(length, len(list(same))) for length, same in itertools.groupby(map(len, texts))]
