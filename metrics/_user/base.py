"""Scores that come from outside this package, checked before anyone relies on them."""

import math
from abc import abstractmethod
from collections.abc import Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from numbers import Real
from typing import Any

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Metric, Output, Result
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.base import require_switches

# An empty text's score where the range is open and the user states none.
_FAR = 1e9
# A cosine in float32 can be 1.0000001.
_ROUNDING = 1e-5


@dataclass(frozen=True, kw_only=True)
class OutsideMetric(Metric):
    """One score a segment, on a scale that the user states."""

    range: Sequence[float | None] | None = None
    """The lowest and the highest score; None where there is no bound."""
    higher_is_better: bool = True
    worst: float | None = None
    """An empty text's score. None is the bad end of the range, or ±1e9 if that is open."""

    def __post_init__(self) -> None:
        require_switches(self, "higher_is_better")
        object.__setattr__(self, "range", self._bounds())
        if self.worst is not None and not (_is_number(self.worst) and math.isfinite(self.worst)):
            raise UserError(f"{self.name}.worst is {self.worst!r}: give a finite number.")

    @abstractmethod
    def scores(self, segments: Sequence[Segment]) -> object:
        """What should be a number for each segment."""

    @property
    def origin(self) -> str:
        """The metric as messages name it."""
        return self.name

    @property
    def outputs(self) -> tuple[Output, ...]:
        low, high = self._bounds()
        end = low if self.higher_is_better else high
        worst = end if math.isfinite(end) else math.copysign(_FAR, end)
        stated = worst if self.worst is None else float(self.worst)
        return (Output(self.name, low, high, stated, self.higher_is_better),)

    def compute(self, segments: Sequence[Segment]) -> list[Result]:
        (output,) = self.outputs
        values = one_each(self.scores(segments), segments, self.origin)
        return [
            Result((checked_score(value, output, segment, self.origin),))
            for value, segment in zip(values, segments, strict=True)
        ]

    def _bounds(self) -> tuple[float, float]:
        with suppress(TypeError, ValueError):
            low, high = (None, None) if self.range is None else self.range
            low, high = -math.inf if low is None else low, math.inf if high is None else high
            if _is_number(low) and _is_number(high) and low < high:
                return float(low), float(high)
        raise UserError(f"{self.name}.range is {self.range!r}: give the lowest and highest score.")


def one_each(returned: Any, segments: Sequence[Segment], origin: str) -> list[Any]:
    """What user code returned, as a list as long as the segments."""
    values = returned.tolist() if hasattr(returned, "tolist") else returned
    if isinstance(values, str | bytes | Mapping | Set) or not hasattr(values, "__iter__"):
        raise UserError(
            f"{origin} returned {_brief(returned)}. It gets lists of texts and must return a list "
            "with a score for each candidate."
        )
    values = list(values)
    if len(values) != len(segments):
        raise UserError(
            f"{origin} returned {len(values)} scores for {len(segments)} candidates. "
            "It must return one for each."
        )
    return values


def checked_score(value: Any, output: Output, segment: Segment, origin: str) -> float:
    if getattr(value, "ndim", None) == 0:  # a NumPy or torch scalar
        value = value.item()
    if not (_is_number(value) and math.isfinite(value)):
        fault = "A score must be a finite number."
    elif not output.low - _ROUNDING <= value <= output.high + _ROUNDING:
        fault = f"Its stated range is {output.low:g} to {output.high:g}: mend one or the other."
    else:
        return float(value)
    raise UserError(f"{origin} gave {_brief(value)} for {_brief(segment.candidate)}. {fault}")


def _is_number(value: object) -> bool:
    return isinstance(value, Real)


def _brief(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."
