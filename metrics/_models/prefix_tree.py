"""Runs a causal model on many texts, so that a start which they share is computed once.

The texts form a tree with a node for each distinct prefix. The model reads its nodes in depth-first
order as one sequence with no padding, in which each node attends to its ancestors alone. Between
steps only the keys and values of the current branch are kept.
"""

import inspect
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from rapidfuzz.distance import Prefix

from metricprobe.metrics._models.device import is_accelerator
from metricprobe.metrics._models.runner import ModelRunner

if TYPE_CHECKING:
    from torch import Tensor

Ids = tuple[int, ...]

# These take positions and a mask as given, and their logits are their output layer's alone.
FAMILIES = ("gpt2", "gpt_neox", "llama", "mistral", "qwen2", "qwen3")
# Attention is computed for all pairs of nodes in a step, related or not, so steps are short.
_CPU_STEP, _ACCELERATOR_STEP = 256, 2048


def shares_prefixes(runner: ModelRunner, longest: int) -> bool:
    config = runner.model.config
    window = getattr(config, "sliding_window", None) or longest
    is_standard = type(runner.model).__module__.startswith("transformers.")
    return is_standard and config.model_type in FAMILIES and longest <= window


class PrefixTree:
    def __init__(self, texts: Iterable[Ids]) -> None:
        self.paths: dict[Ids, list[int]] = {}
        """By text, the node of each of its tokens."""
        self._tokens: list[int] = []
        self._depths: list[int] = []
        previous: Ids = ()
        for text in sorted(set(texts)):
            shared = Prefix.similarity(previous, text)
            new = range(len(self), len(self) + len(text) - shared)
            self.paths[text] = [*self.paths.get(previous, [])[:shared], *new]
            self._tokens += text[shared:]
            self._depths += range(shared, len(text))
            previous = text
        # A node's descendants are the nodes after it, up to its end.
        self._ends = np.zeros(len(self), int)
        for path in self.paths.values():
            self._ends[path] = path[-1] + 1

    def __len__(self) -> int:
        return len(self._tokens)

    def log_probabilities(self, model: Any, nodes: list[int], tokens: list[int]) -> list[float]:
        """For each node and token, the log-probability that the token comes next."""
        import torch

        wanted, following = np.array(nodes), np.array(tokens)
        found = np.empty(len(wanted))
        head = model.get_output_embeddings()
        with torch.inference_mode():
            for start, states in self._states(model):
                (here,) = np.nonzero((start <= wanted) & (wanted < start + len(states)))
                if len(here):
                    rows, row_of = np.unique(wanted[here] - start, return_inverse=True)
                    chosen = head(states[rows]).float().log_softmax(1)[row_of, following[here]]
                    found[here] = chosen.cpu().numpy()
        return list(found.tolist())

    def _states(self, model: Any) -> Iterator[tuple[int, "Tensor"]]:
        """For each step, its first node and the last layer's states."""
        import torch
        from transformers import DynamicCache

        size = _ACCELERATOR_STEP if is_accelerator(model.device) else _CPU_STEP
        cache: Any = DynamicCache()
        # transformers has renamed this argument.
        is_renamed = "cache" in inspect.signature(model.base_model.forward).parameters
        keyword = "cache" if is_renamed else "past_key_values"
        branch = np.arange(0)
        for start in range(0, len(self), size):
            end = min(start + size, len(self))
            nodes = np.arange(start, end)[:, None]
            keys = np.concatenate([branch, nodes[:, 0]])
            hidden = torch.tensor((keys > nodes) | (self._ends[keys] <= nodes), device=model.device)
            mask = torch.zeros_like(hidden, dtype=model.dtype).masked_fill_(hidden, -torch.inf)
            output = model.base_model(
                input_ids=torch.tensor([self._tokens[start:end]], device=model.device),
                position_ids=torch.tensor([self._depths[start:end]], device=model.device),
                attention_mask=mask[None, None],
                use_cache=True,
                **{keyword: cache},
            )
            yield start, output.last_hidden_state[0]
            (kept,) = np.nonzero(self._ends[keys] > end)
            branch = keys[kept]
            for layer in cache.layers:
                layer.keys, layer.values = layer.keys[:, :, kept], layer.values[:, :, kept]
