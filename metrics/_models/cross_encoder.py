"""Metrics whose model reads two texts as one input and classifies or rates the pair."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import ClassVar

from metricprobe.core.metric import Result
from metricprobe.core.types import Segment
from metricprobe.metrics._models.base import Pretrained, active_flags
from metricprobe.metrics._models.runner import ModelInput, ModelRunner
from metricprobe.metrics._models.windows import reading_limit

Pair = tuple[str, str]


@dataclass(frozen=True, kw_only=True)
class CrossEncoder(Pretrained):
    """The score is the mean over `orders`, for the best reference."""

    auto_class: ClassVar[str] = "AutoModelForSequenceClassification"
    takes_blank: ClassVar[bool] = True
    version: ClassVar[int] = 3

    @abstractmethod
    def check_head(self) -> None:
        """Refuse a model that was trained for another task, before its weights are fetched."""

    @abstractmethod
    def value(self, logits: Sequence[float]) -> float: ...

    def others(self, segment: Segment) -> tuple[str, ...]:
        return segment.references

    def orders(self, other: str, candidate: str) -> list[Pair]:
        return [(other, candidate)]

    def compute(self, segments: Sequence[Segment]) -> Sequence[Result]:
        self.check_head()
        rows = [[self.orders(other, s.candidate) for other in self.others(s)] for s in segments]
        runner = self.load()
        tokens = runner.tokenize(pair for row in rows for pairs in row for pair in pairs)
        self.check_lengths(tokens.values())
        overflow: str = self.overflow
        alone = runner.tokenize((text for pair in tokens for text in pair), reading_limit(overflow))
        values = self.values(runner, tokens)
        results = []
        for segment, row in zip(segments, rows, strict=True):
            best = max(fmean(values[pair] for pair in pairs) for pairs in row)
            is_long = any(tokens[pair].truncated for pairs in row for pair in pairs)
            flags = active_flags(
                **{"windowed" if overflow == "windows" else "truncated": is_long},
                same_tokens=any(alone[a].hides_difference_from(alone[b]) for (a, b), *_ in row),
                unknown_tokens=any(alone[a].cannot_compare_with(alone[b]) for (a, b), *_ in row),
            )
            results.append(self.result([best], flags, alone[segment.candidate].seen))
        return results

    def values(self, runner: ModelRunner, tokens: Mapping[Pair, ModelInput]) -> dict[Pair, float]:
        return {pair: self.value(row) for pair, row in classify(runner, tokens).items()}


def classify(runner: ModelRunner, tokens: Mapping[Pair, ModelInput]) -> dict[Pair, list[float]]:
    logits = runner.map(lambda batch: logits_of(runner, batch), tokens.values(), len)
    return {pair: logits[one] for pair, one in tokens.items()}


def logits_of(runner: ModelRunner, batch: Sequence[ModelInput]) -> list[list[float]]:
    if runner.packed:
        types = [tokens.types for tokens in batch] if batch[0].types else None
        logits = runner.model.logits([tokens.ids for tokens in batch], types)
    else:
        logits = runner.model(**runner.inputs(batch)).logits
    return list(logits.tolist())
