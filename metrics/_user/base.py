"""The base of metrics whose scores come from outside this package."""

import math
from dataclasses import dataclass

from pydantic import FiniteFloat

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Metric, Output, Result

NO_SCORE = "no_score"
"""The flag of an item for which the user's code gave None."""
# What an empty text counts as in a comparison, where the range is open and no `worst` is stated.
_FAR = 1e9


@dataclass(frozen=True, kw_only=True)
class ExternalMetric(Metric):
    """One score for each segment, on a scale that the user states."""

    range: tuple[float | None, float | None] | None = None
    """The lowest and the highest score; None where there is no bound."""
    higher_is_better: bool | None = None
    """None is read as True, unless the scores or their name say otherwise."""
    worst: FiniteFloat | None = None
    """An empty text's score. None is the bad end of the range; if that is open, it has none."""
    takes_blank: bool = False  # type: ignore[misc]  # an option here, and not a class's constant

    def __post_init__(self) -> None:
        super().__post_init__()
        output = self.output(self.name)
        if not output.low < output.high:
            raise UserError(
                f"{self.config_key('range')} is {self.range!r}. Give the lowest score first."
            )

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (self.output(self.name),)

    @property
    def blank_settings(self) -> dict[str, object]:
        """What decides a blank candidate's score, where that is not the default."""
        if self.takes_blank:
            return {"takes_blank": True}
        return {} if self.worst is None else {"worst": self.worst}

    @property
    def is_external(self) -> bool:
        return True

    @property
    def reads_references(self) -> bool:
        return True

    @property
    def version_key(self) -> str:
        return self.config_key("version")

    def direction_of(self, name: str) -> bool | None:
        return self.higher_is_better

    def states_direction(self, output: Output) -> bool:
        return self.direction_of(output.name) is not None

    def direction_remedy(self, output: Output) -> str:
        key = self.config_key("higher_is_better")
        remedy = f"Set {key}={not output.higher_is_better}"
        return f"{remedy}." if self.states_direction(output) else f"{remedy}, or True if it is so."

    def result(self, score: float | None) -> Result:
        return Result.missing(self, NO_SCORE) if score is None else Result((score,))

    def output(self, name: str) -> Output:
        low, high = self.range or (None, None)
        low, high = -math.inf if low is None else low, math.inf if high is None else high
        higher_is_better = self.direction_of(name) is not False
        end = low if higher_is_better else high
        worst = end if self.worst is None else self.worst
        if math.isfinite(worst):
            return Output(name, low, high, worst, higher_is_better)
        return Output(name, low, high, math.copysign(_FAR, end), higher_is_better, has_worst=False)
