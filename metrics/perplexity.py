"""The candidate's perplexity under a causal language model. Lower is better.

A start token comes first, so that every token of the text is predicted. A text longer than
`window` tokens is read in windows that overlap by half, each token scored once (flag `windowed`).
The mean is over the model's own tokens, so models with different tokenizers cannot be compared.
"""

import itertools
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, NamedTuple

from pydantic import Field

from metricprobe.core.errors import UserError, notice
from metricprobe.core.metric import Metric, Output, Result
from metricprobe.core.types import Segment
from metricprobe.metrics._models.base import Pretrained, active_flags
from metricprobe.metrics._models.likelihood import summed_log_probabilities
from metricprobe.metrics._models.prefix_tree import PrefixTree, shares_prefixes
from metricprobe.metrics._models.runner import ModelInput, ModelRunner
from metricprobe.metrics._models.windows import Overflow

_CEILING = 1e15


class _Window(NamedTuple):
    ids: tuple[int, ...]
    scored: int
    """How many of the last ids are predicted here; the others are context."""


@dataclass(frozen=True, kw_only=True)
class Perplexity(Pretrained):
    name: str = "perplexity"
    model: str = "gpt2"
    overflow: Overflow = "windows"  # type: ignore[assignment]
    window: Annotated[int, Field(ge=2)] = 1024
    """At most so many tokens are read at once; fewer if the model takes fewer."""

    needs_references: ClassVar[bool] = False
    auto_class: ClassVar[str] = "AutoModelForCausalLM"
    version: ClassVar[int] = 2

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, 1.0, math.inf, worst=_CEILING, higher_is_better=False),)

    @property
    def settings(self) -> Mapping[str, object]:
        return {**super().settings, "window": self.window}

    @property
    def citations(self) -> tuple[str, ...]:
        return ("radford2019",) if self.checkpoint.config.get("model_type") == "gpt2" else ()

    def fit(self, references: Sequence[tuple[str, ...]]) -> Metric:
        # The notice is given here because a cached run never calls `compute`.
        notice(
            "Perplexity is a mean over a model's own tokens: do not compare it across tokenizers."
        )
        return self

    def compute(self, segments: Sequence[Segment]) -> Sequence[Result]:
        self._check_causal()
        runner = self.load()
        width, start = min(self.window, runner.limit), self._start_token(runner)
        tokens = {s.candidate: self._tokens(runner, s.candidate, width) for s in segments}
        self.check_lengths(tokens.values())
        windows = {text: list(_windows((start, *t.ids), width)) for text, t in tokens.items()}
        totals = _totals(runner, list(dict.fromkeys(itertools.chain(*windows.values()))))
        results = {}
        for text, row in windows.items():
            # Some tokenizers drop every character of a text in an unknown script.
            loss = -sum(totals[window] for window in row) / len(tokens[text]) if row else math.inf
            flags = active_flags(
                truncated=tokens[text].truncated,
                windowed=len(row) > 1,
                unknown_tokens=tokens[text].unreadable or not row,
            )
            value = _CEILING if loss >= math.log(_CEILING) else math.exp(loss)
            results[text] = self.result([value], flags, tokens[text].seen)
        return [results[segment.candidate] for segment in segments]

    def _tokens(self, runner: ModelRunner, text: str, width: int) -> ModelInput:
        whole = runner.plain_input(text)
        kept = whole.ids if self.overflow == "windows" else whole.ids[:width]
        return replace(whole, ids=kept, truncated=len(kept) < len(whole))

    def _check_causal(self) -> None:
        """transformers would load BERT too, which then sees the tokens that it should predict."""
        config = self.checkpoint.config
        kinds = config.get("architectures") or ["CausalLM"]
        is_causal = re.search("CausalLM|(?<!XLNet)(?<!With)LMHead|ConditionalGeneration", kinds[0])
        if not is_causal or config.get("is_encoder_decoder"):
            raise UserError(f"{self.model} is no causal language model. Choose one, such as gpt2.")

    def _start_token(self, runner: ModelRunner) -> int:
        tokenizer, config = runner.tokenizer, self.checkpoint.config
        for token in (tokenizer.bos_token_id, config.get("bos_token_id"), tokenizer.eos_token_id):
            if token is not None:
                return int(token)
        raise UserError(f"{self.model} has no token that starts a text. Choose another model.")


def _windows(ids: tuple[int, ...], width: int) -> Iterator[_Window]:
    """Each has up to `width` inputs, and one id more, which is only predicted."""
    done, count = 0, len(ids) - 1
    while done < count:
        end = min(done + width // 2 if done else width, count)
        yield _Window(ids[max(0, end - width) : end + 1], end - done)
        done = end


def _totals(runner: ModelRunner, windows: Sequence[_Window]) -> dict[_Window, float]:
    """The log-probability of each window's scored tokens."""
    if not shares_prefixes(runner, max((len(ids) for ids, _ in windows), default=0)):
        return runner.map(
            lambda batch: _padded_totals(runner, batch), windows, lambda w: len(w.ids)
        )
    tree = PrefixTree(ids[:-1] for ids, _ in windows)
    nodes = [node for ids, scored in windows for node in tree.paths[ids[:-1]][-scored:]]
    tokens = [token for ids, scored in windows for token in ids[-scored:]]
    found = iter(tree.log_probabilities(runner.model, nodes, tokens))
    return {window: sum(itertools.islice(found, window.scored)) for window in windows}


def _padded_totals(runner: ModelRunner, windows: Sequence[_Window]) -> list[float]:
    inputs = runner.inputs([ModelInput(ids[:-1]) for ids, _ in windows])
    labels = [[-1] * (len(ids) - 1 - scored) + list(ids[-scored:]) for ids, scored in windows]
    return summed_log_probabilities(runner.model, inputs, runner.pad(labels, -1))
