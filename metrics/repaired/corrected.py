"""Any metric, corrected from outside: a weighted sum of its score, checks and other scores."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pydantic import FiniteFloat, InstanceOf

from metricprobe.core.metric import Combination, Metric, Output, Result

_VERSION = 1


class Summand(NamedTuple):
    part: int
    """Which of the parts gives the score."""
    score: str
    weight: FiniteFloat


@dataclass(frozen=True, kw_only=True)
class Corrected(Combination):
    """The first summand is the base metric's score, whose scale and direction the sum keeps."""

    members: Sequence[InstanceOf[Metric]]
    summands: Sequence[Summand]
    output: Output
    """Kept from the fit, since a user's function shows its scores only once it is called."""

    @property
    def parts(self) -> tuple[Metric, ...]:
        return tuple(self.members)

    @property
    def takes_blank(self) -> bool:  # type: ignore[override]
        return self.output.has_worst and all(part.takes_blank for part in self.parts)

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (replace(self.output, name=self.name),)

    @property
    def settings(self) -> Mapping[str, object]:
        return {
            "v": _VERSION,
            "sum": "".join(f"{one.weight:+}*{one.score}" for one in self.summands),
            "parts": "".join(f"({part.signature})" for part in self.parts),
            "worst": self.output.worst,
        }

    @property
    def english_only(self) -> str:
        return "its checks of numbers, names and negation"

    def fit(self, references: Sequence[tuple[str, ...]]) -> Metric:
        return replace(self, members=[part.fit(references) for part in self.parts])

    def combine(self, results: Sequence[Result]) -> Result:
        values = [
            {output.name: value for output, value in zip(part.outputs, result.values, strict=True)}
            for part, result in zip(self.parts, results, strict=True)
        ]
        total = math.fsum(one.weight * values[one.part][one.score] for one in self.summands)
        return Result((total,), tuple(dict.fromkeys(f for one in results for f in one.flags)))


def summed_output(outputs: Sequence[Output], weights: Sequence[float]) -> Output:
    """The range of a weighted sum, in the direction of its first score."""
    pairs = list(zip(outputs, weights, strict=True))
    ends = [sorted([weight * one.low, weight * one.high]) for one, weight in pairs]
    low, high = map(sum, zip(*ends, strict=True))
    worst = round(sum(weight * one.worst for one, weight in pairs), 9)
    has_worst = all(one.has_worst for one in outputs)
    return replace(outputs[0], low=low, high=high, worst=worst, has_worst=has_worst)
