"""Metrics whose model reads two texts as one input and classifies or rates the pair."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import ClassVar

from metricprobe.core.metric import Result
from metricprobe.core.types import Segment
from metricprobe.metrics._models.base import Pretrained, active_flags
from metricprobe.metrics._models.runner import ModelInput


@dataclass(frozen=True, kw_only=True)
class CrossEncoder(Pretrained):
    """The score is the mean over `orders`, for the best reference."""

    auto_class: ClassVar[str] = "AutoModelForSequenceClassification"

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
            return [self.value(row) for row in runner.model(**runner.inputs(batch)).logits.tolist()]

        values = runner.map(run, tokens.values(), len)
        results = []
        for segment, row in zip(segments, rows, strict=True):
            best = max(fmean(values[tokens[pair]] for pair in pairs) for pairs in row)
            flags = active_flags(
                truncated=any(tokens[pair].truncated for pairs in row for pair in pairs),
                same_tokens=any(alone[a].hides_difference_from(alone[b]) for (a, b), *_ in row),
            )
            results.append(Result((best,), flags, alone[segment.candidate].seen))
        return results
