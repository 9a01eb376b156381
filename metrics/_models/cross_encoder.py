"""Metrics whose model reads two texts as one input and classifies or rates the pair."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import ClassVar

from metricprobe.core.metric import Result
from metricprobe.core.types import Segment
from metricprobe.metrics._models.base import Pretrained, active_flags
from metricprobe.metrics._models.runner import ModelInput, ModelRunner


@dataclass(frozen=True, kw_only=True)
class CrossEncoder(Pretrained):
    """The score is the mean over `orders`, for the best reference."""

    auto_class: ClassVar[str] = "AutoModelForSequenceClassification"
    takes_blank: ClassVar[bool] = True
    version: ClassVar[int] = 2

    @abstractmethod
    def check_head(self) -> None:
        """Refuse a model that was trained for another task, before its weights are fetched."""

    @abstractmethod
    def value(self, logits: Sequence[float]) -> float: ...

    def others(self, segment: Segment) -> tuple[str, ...]:
        return segment.references

    def orders(self, other: str, candidate: str) -> list[tuple[str, str]]:
        return [(other, candidate)]

    def compute(self, segments: Sequence[Segment]) -> Sequence[Result]:
        self.check_head()
        rows = [[self.orders(other, s.candidate) for other in self.others(s)] for s in segments]
        runner = self.load()
        tokens = runner.tokenize(pair for row in rows for pairs in row for pair in pairs)
        self.check_lengths(tokens.values())
        alone = runner.tokenize(text for pair in tokens for text in pair)

        def run(batch: Sequence[ModelInput]) -> list[float]:
            return [self.value(row) for row in logits_of(runner, batch)]

        values = runner.map(run, tokens.values(), len)
        results = []
        for segment, row in zip(segments, rows, strict=True):
            best = max(fmean(values[tokens[pair]] for pair in pairs) for pairs in row)
            flags = active_flags(
                truncated=any(tokens[pair].truncated for pairs in row for pair in pairs),
                same_tokens=any(alone[a].hides_difference_from(alone[b]) for (a, b), *_ in row),
                unknown_tokens=any(alone[text].unreadable for pair, *_ in row for text in pair),
            )
            results.append(Result((best,), flags, alone[segment.candidate].seen))
        return results


def logits_of(runner: ModelRunner, batch: Sequence[ModelInput]) -> list[list[float]]:
    if runner.packed:
        types = [tokens.types for tokens in batch] if batch[0].types else None
        logits = runner.model.logits([tokens.ids for tokens in batch], types)
    else:
        logits = runner.model(**runner.inputs(batch)).logits
    return list(logits.tolist())
