"""A weighted mean of NLI and another metric (MENLI; Chen and Eger 2023).

The paper scales each part by the minimum and maximum of the scores at hand, which makes a score
depend on its batch. Here each is scaled by a fixed range, and is not clipped to it.
"""

import functools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field, FiniteFloat, InstanceOf

from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.metric import Combination, Metric, Output, Result
from metricprobe.metrics.nli import Nli


@dataclass(frozen=True, kw_only=True)
class NliMix(Combination):
    name: str = "nli_mix"
    nli: InstanceOf[Metric] = field(default_factory=Nli)
    other: InstanceOf[Metric]
    weight: Annotated[float, Field(ge=0, le=1)] = 0.2
    """NLI's share."""
    score: str | None = None
    """Which of the other metric's scores; by default its F, or its only one."""
    span: tuple[FiniteFloat, FiniteFloat] | None = None
    """The two values of that score that count as 0 and 1; by default 0 and its highest."""

    @property
    def parts(self) -> tuple[Metric, ...]:
        return self.nli, self.other

    @property
    def takes_blank(self) -> bool:  # type: ignore[override]
        return all(part.takes_blank for part in self.parts)

    @property
    def outputs(self) -> tuple[Output, ...]:
        nli, other = self._outputs
        worst_end, best_end = (other.low, other.high)[:: 1 if other.higher_is_better else -1]
        low, high = self._mix(nli.low, worst_end), self._mix(nli.high, best_end)
        worst = self._mix(nli.worst, other.worst)
        return (Output(self.name, low, high, worst, has_worst=other.has_worst),)

    @property
    def settings(self) -> Mapping[str, object]:
        return {
            "version": 1,
            "weight": self.weight,
            "nli": f"({self.nli.signature})",
            "other": f"({self.other.signature})",
            "score": self._outputs[1].name,
            "span": "{}..{}".format(*self._span),
        }

    @property
    def position(self) -> tuple[str, int | None]:
        return self.other.position

    def expand(self) -> Sequence[Metric]:
        return [replace(self, other=other) for other in self.other.expand()]

    def fit(self, references: Sequence[tuple[str, ...]]) -> Metric:
        return replace(self, nli=self.nli.fit(references), other=self.other.fit(references))

    def combine(self, results: Sequence[Result]) -> Result:
        nli, other = results
        value = self._mix(nli.values[0], other.values[self._column])
        seen = nli.seen + other.seen if nli.seen and other.seen else ""
        return Result((value,), tuple(dict.fromkeys([*nli.flags, *other.flags])), seen)

    def _mix(self, nli: float, other: float) -> float:
        (nli_output, other_output), (low, high) = self._outputs, self._span
        nli = (nli - nli_output.low) / (nli_output.high - nli_output.low)
        other = (other - low if other_output.higher_is_better else high - other) / (high - low)
        # An infinite bound times a weight of 0 would be NaN.
        return nli if self.weight == 1 else self.weight * nli + (1 - self.weight) * other

    @functools.cached_property
    def _column(self) -> int:
        names = [output.name for output in self.other.outputs]
        score = self.score or (names[0] if len(names) == 1 else f"{self.other.name}_f")
        require_choice(self.config_key("score"), score, names)
        return names.index(score)

    @functools.cached_property
    def _outputs(self) -> tuple[Output, Output]:
        return self.nli.outputs[0], self.other.outputs[self._column]

    @functools.cached_property
    def _span(self) -> tuple[float, float]:
        other = self._outputs[1]
        low, high = self.span or (max(other.low, 0), other.high)
        if 0 < high - low < math.inf:
            return float(low), float(high)
        raise UserError(
            f"{self.name} needs a finite range by which to scale {other.name}. "
            f"Set metrics.{self.name}.span=[low,high], the lower first."
        )
