"""How probable an encoder-decoder model finds one text, given another.

A long context is encoded in windows, and the decoder attends to all of them at once, as in SLED
(Ivgi et al. 2023). A long target is decoded in windows, each token being scored once.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

from metricprobe.metrics._models.likelihood import summed_log_probabilities
from metricprobe.metrics._models.runner import ModelInput, ModelRunner
from metricprobe.metrics._models.windows import Window, margins_of, windows

if TYPE_CHECKING:
    from torch import Tensor

Pair = tuple[ModelInput, ModelInput]
"""What the encoder reads and what the decoder must predict."""
_Step = tuple[ModelInput, Window]

# Enough pairs at once for the decoder to sort them by length; few enough to keep their keys.
_BATCHES_A_GROUP = 4


def mean_log_probabilities(runner: ModelRunner, pairs: Iterable[Pair]) -> dict[Pair, float]:
    """Each context is encoded, and projected to cross-attention's keys and values, once."""
    targets: dict[ModelInput, list[ModelInput]] = defaultdict(list)
    for context, target in pairs:
        targets[context].append(target)

    margins = margins_of(runner.tokenizer.encode)
    texts = {*targets, *(target for own in targets.values() for target in own)}
    cut = {text: windows(text.ids, runner.limit, margins) for text in texts}

    def score_group(contexts: Sequence[ModelInput]) -> list[dict[Pair, float]]:
        group = _Group(runner, {context: cut[context] for context in contexts})
        steps = [(c, window) for c in contexts for target in targets[c] for window in cut[target]]
        totals = runner.map(group.decode, steps, group.cost)
        return [
            {(c, t): sum(totals[c, window] for window in cut[t]) / len(t) for t in targets[c]}
            for c in contexts
        ]

    by_context = runner.map(score_group, targets, len, _BATCHES_A_GROUP * runner.budget)
    return {pair: score for scores in by_context.values() for pair, score in scores.items()}


class _Group:
    """Encoded contexts, as one table with a row for each real token."""

    def __init__(self, runner: ModelRunner, contexts: Mapping[ModelInput, list[Window]]) -> None:
        import torch

        self.runner = runner
        read = [window for own in contexts.values() for window in own]
        states = runner.map(self._encode, read, lambda window: len(window.ids))
        self.table = torch.cat([states[window] for window in read])
        self.projections: dict[Any, Tensor] = {}
        self.rows: dict[ModelInput, range] = {}
        start = 0
        for context in contexts:
            self.rows[context] = range(start, start + len(context))
            start += len(context)

    @staticmethod
    def cost(step: _Step) -> int:
        """A context's token is only looked up, but a batch must not hold too many documents."""
        return max(len(step[1].ids), len(step[0]) // 8)

    def decode(self, steps: Sequence[_Step]) -> list[float]:
        from transformers.modeling_outputs import BaseModelOutput

        model = self.runner.model
        rows = self.runner.pad([self.rows[context] for context, _ in steps], -1)
        labels = self.runner.pad([target.ids for _, target in steps], -100)
        states = self.table[rows]
        inputs = {
            "encoder_outputs": BaseModelOutput(last_hidden_state=states),
            "attention_mask": (rows >= 0).long(),
            "decoder_input_ids": model.prepare_decoder_input_ids_from_labels(labels=labels.clone()),
        }
        for row, (_, window) in zip(labels, steps, strict=True):
            row[: window.start] = row[window.stop :] = -100
        with self._projecting_once(states, rows):
            return summed_log_probabilities(model, inputs, labels)

    def _encode(self, batch: Sequence[Window]) -> list["Tensor"]:
        inputs = self.runner.inputs([ModelInput(window.ids) for window in batch])
        states = self.runner.model.get_encoder()(**inputs).last_hidden_state
        return [row[start:stop] for row, (_, start, stop) in zip(states, batch, strict=True)]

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
