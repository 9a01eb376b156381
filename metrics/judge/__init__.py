"""A language model's rating, weighted by its token probabilities (Liu et al. 2023)."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Output, Result
from metricprobe.core.types import Segment
from metricprobe.metrics._models.base import active_flags
from metricprobe.metrics.judge.answers import Answer
from metricprobe.metrics.judge.base import LanguageModelJudge
from metricprobe.metrics.judge.definition import NEGLIGIBLE
from metricprobe.metrics.judge.protocol import verdict_format
from metricprobe.metrics.judge.questions import built_in_template
from metricprobe.metrics.judge.ratings import chances_at, expected_rating, stated_rating

_USUAL_SCALE = (1, 5)
_MOST_RATINGS = 101
_NAMED_SCALE = re.compile(
    r"\b(?:rat(?:e|ing)|score|grade|scale|number)\b[^.\n]*?(?:\b(?:scale|of|from|between) \(?|\()"
    r"(\d{1,3})(?: \([^()]*\))? ?(?:to|and|[-–]) ?(\d{1,3})\b"
    r"(?! ?(?:word|sentence|line|paragraph))",
    re.IGNORECASE,
)


@dataclass(frozen=True, kw_only=True)
class Judge(LanguageModelJudge):
    name: str = "judge"
    scale: tuple[int, int] = _USUAL_SCALE
    logprobs: bool = True
    """Whether a server is asked for probabilities. Without them the stated rating is the score."""

    judged = ("candidate",)
    citations = ("liu2023",)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 2 <= self.scale[1] - self.scale[0] + 1 <= _MOST_RATINGS:
            raise UserError(
                f"{self.config_key('scale')} is {list(self.scale)}. Give the lowest rating and "
                f"then the highest, at most {_MOST_RATINGS - 1} apart, as in [1,10]."
            )
        wording, (low, high) = f"{self.system or ''}\n{self.template}", self.scale
        named = _NAMED_SCALE.search(wording)
        if named and not re.search(rf"(?<!\d){low}(?: \([^()]*\))?\D{{1,5}}{high}(?!\d)", wording):
            raise UserError(
                f"The prompt of {self.name} speaks of {named[1]} to {named[2]}, but "
                f"{self.config_key('scale')} is {list(self.scale)}. Set it to the prompt's scale, "
                f"or write 'from {low} to {high}' in the prompt."
            )

    @property
    def outputs(self) -> tuple[Output, ...]:
        low, high = map(float, self.scale)
        return (Output(self.name, low, high, worst=low),)

    @property
    def settings(self) -> Mapping[str, object]:
        scale = {} if self.scale == _USUAL_SCALE else {"scale": "{}..{}".format(*self.scale)}
        served = {} if self.url is None else {"logprobs": self._asks_for_probabilities}
        return {**super().settings, **scale, **served}

    @property
    def default_template(self) -> str:
        words = dict(zip(("low", "high"), self.scale, strict=True))
        number = "digit" if self._has_digits else "whole number"
        return built_in_template(
            f"rating_{self.against or 'reference'}", {**words, "number": number}
        )

    @property
    def verdicts(self) -> Sequence[str]:
        return [str(rating) for rating in range(self.scale[0], self.scale[1] + 1)]

    @property
    def request_fields(self) -> dict[str, Any]:
        asked = {"logprobs": True, "top_logprobs": 20} if self._asks_for_probabilities else {}
        return super().request_fields | asked

    @property
    def response_format(self) -> dict[str, Any]:
        return verdict_format("rating", [int(rating) for rating in self.verdicts])

    def weigh(self, chances: Mapping[str, float]) -> Result:
        mean, mass = expected_rating(chances.items(), self.verdicts)
        if mass < NEGLIGIBLE:
            return Result.missing(self, "no_rating")
        return Result((mean,), active_flags(off_scale=mass < 0.5))

    def interpret(self, answer: Answer) -> Result:
        stated, (low, high) = stated_rating(answer, self.compiled_pattern), self.scale
        if stated is None or self._may_be_cut(answer):
            return Result.missing(self, answer.why_unread("no_rating"))
        if not low <= stated.value <= high or stated.top not in (None, high):
            return Result.missing(self, "off_scale")
        result = Result((stated.value,))
        if self._asks_for_probabilities:
            chances = chances_at(answer, stated)
            is_weighted = f"{stated.value:g}" in chances
            result = (
                self.weigh(chances) if is_weighted else Result(result.values, ("no_probabilities",))
            )
        return result._replace(flags=(*result.flags, *answer.flags))

    def notices(self, results: Mapping[Segment, Result]) -> Iterator[str]:
        yield from super().notices(results)
        scored = [result for result in results.values() if not result.why_missing]
        if 0 < (plain := sum("no_probabilities" in r.flags for r in scored)) < len(scored):
            yield (
                f"{plain:,} of {len(scored):,} ratings of {self.name} came without probabilities, "
                f"so only the others are weighted. Set {self.config_key('logprobs')}=false."
            )

    @property
    def _has_digits(self) -> bool:
        return self.scale[0] >= 0 and self.scale[1] <= 9

    @property
    def _asks_for_probabilities(self) -> bool:
        """Only on a scale of single digits: a server does not say whether a "1" begins a 10."""
        is_asked = (self.request or {}).get("logprobs", self.logprobs)
        return self.url is not None and bool(is_asked) and self._has_digits

    def _may_be_cut(self, answer: Answer) -> bool:
        """Whether the length limit may have made a 1 of a 10."""
        text = answer.conclusion
        digits = re.search(r"-?\d+\Z", text) if not answer.is_whole and "\n" not in text else None
        return bool(
            digits and any(v != digits[0] and v.startswith(digits[0]) for v in self.verdicts)
        )
