"""How probable an encoder-decoder model finds one text, given another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

from metricprobe.metrics._models.likelihood import summed_log_probabilities
from metricprobe.metrics._models.runner import ModelInput, ModelRunner

if TYPE_CHECKING:
    from torch import Tensor

Pair = tuple[ModelInput, ModelInput]
"""What the encoder reads and what the decoder must predict."""

# Enough pairs at once for the decoder to sort them by length; few enough to keep their keys.
_BATCHES_A_GROUP = 4


def mean_log_probabilities(runner: ModelRunner, pairs: Iterable[Pair]) -> dict[Pair, float]:
    """Each context is encoded, and projected to cross-attention's keys and values, once."""
    targets: dict[ModelInput, list[ModelInput]] = defaultdict(list)
    for context, target in pairs:
        targets[context].append(target)

    def score_group(contexts: Sequence[ModelInput]) -> list[dict[Pair, float]]:
        group = _Group(runner, contexts)
        its_pairs = [(context, target) for context in contexts for target in targets[context]]
        scores = runner.map(group.decode, its_pairs, group.cost)
        return [{(c, target): scores[c, target] for target in targets[c]} for c in contexts]

    by_context = runner.map(score_group, targets, len, _BATCHES_A_GROUP * runner.budget)
    return {pair: score for scores in by_context.values() for pair, score in scores.items()}


class _Group:
    """Encoded contexts, as one table with a row for each real token."""

    def __init__(self, runner: ModelRunner, contexts: Sequence[ModelInput]) -> None:
        import torch

        self.runner = runner
        states = runner.map(self._encode, contexts, len)
        self.table = torch.cat(list(states.values()))
        self.projections: dict[Any, Tensor] = {}
        self.rows: dict[ModelInput, range] = {}
        start = 0
        for context in states:
            self.rows[context] = range(start, start + len(context))
            start += len(context)

    @staticmethod
    def cost(pair: Pair) -> int:
        """A context's token is only looked up, but a batch must not hold too many documents."""
        return max(len(pair[1]), len(pair[0]) // 8)

    def decode(self, pairs: Sequence[Pair]) -> list[float]:
        from transformers.modeling_outputs import BaseModelOutput

        model = self.runner.model
        rows = self.runner.pad([self.rows[context] for context, _ in pairs], -1)
        labels = self.runner.pad([target.ids for _, target in pairs], -100)
        states = self.table[rows]
        inputs = {
            "encoder_outputs": BaseModelOutput(last_hidden_state=states),
            "attention_mask": (rows >= 0).long(),
            "decoder_input_ids": model.prepare_decoder_input_ids_from_labels(labels=labels.clone()),
        }
        with self._projecting_once(states, rows):
            totals = summed_log_probabilities(model, inputs, labels)
        return [total / len(target) for total, (_, target) in zip(totals, pairs, strict=True)]

    def _encode(self, contexts: Sequence[ModelInput]) -> list["Tensor"]:
        inputs = self.runner.inputs(contexts)
        inputs.pop("token_type_ids", None)
        states = self.runner.model.get_encoder()(**inputs).last_hidden_state
        return [row[: len(context)] for row, context in zip(states, contexts, strict=True)]

    @contextmanager
    def _projecting_once(self, states: "Tensor", rows: "Tensor") -> Iterator[None]:
        """A linear layer that is handed `states` projects the table instead, and only once."""
        import torch

        diverted = set()

        def divert(layer: Any, arguments: tuple["Tensor", ...]) -> "Tensor | None":
            if arguments[0] is not states:
                return None
            diverted.add(layer)
            return self.table[:0] if layer in self.projections else self.table

        def look_up(layer: Any, _: Any, output: "Tensor") -> "Tensor | None":
            return self.projections.setdefault(layer, output)[rows] if layer in diverted else None

        with ExitStack() as hooks:
            for layer in self.runner.model.get_decoder().modules():
                if isinstance(layer, torch.nn.Linear):
                    hooks.enter_context(layer.register_forward_pre_hook(divert))
                    hooks.enter_context(layer.register_forward_hook(look_up))
            yield
