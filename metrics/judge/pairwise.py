"""A language model's choice between the two texts of a contrast (Zheng et al. 2023).

A text's score is the verdict when it is shown first: 1 if it wins, 0 if it loses, 0.5 for a tie.
The two sides of a contrast are thus the two orders, and the correct text scores above the wrong one
when the judge picks it in both. A judge that picks by position gives a tie.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from metricprobe.core.errors import UserError
from metricprobe.core.metric import NO_RIVAL, Output, Result
from metricprobe.core.text import digest
from metricprobe.core.types import Segment
from metricprobe.metrics._models.base import active_flags
from metricprobe.metrics.judge.answers import Answer
from metricprobe.metrics.judge.base import LanguageModelJudge
from metricprobe.metrics.judge.choices import FIRST, SECOND, TIE, short_label, stated_choice
from metricprobe.metrics.judge.definition import NEGLIGIBLE
from metricprobe.metrics.judge.protocol import verdict_format
from metricprobe.metrics.judge.questions import built_in_template


@dataclass(frozen=True, kw_only=True)
class PairwiseJudge(LanguageModelJudge):
    name: str = "pairwise_judge"
    labels: tuple[str, str] = ("Output (a)", "Output (b)")
    """What the prompt calls the first text and the second."""

    judged = ("first", "second")
    is_pairwise = True
    takes_blank = True
    citations = ("zheng2023",)

    def __post_init__(self) -> None:
        super().__post_init__()
        if len({short_label(label) for label in self.labels if label.strip()}) < 2:
            raise UserError(
                f"{self.config_key('labels')} must end in two different words, as in [A,B]."
            )

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, SECOND, FIRST, worst=SECOND),)

    @property
    def settings(self) -> Mapping[str, object]:
        return {**super().settings, "labels": digest(self.labels)}

    @property
    def default_template(self) -> str:
        words = dict(zip(("first_label", "second_label"), self.labels, strict=True))
        return built_in_template(f"pairwise_{self.against or 'reference'}", words)

    @property
    def verdicts(self) -> Sequence[str]:
        return self.labels

    @property
    def response_format(self) -> dict[str, Any]:
        return verdict_format("winner", [*self.labels, "tie"])

    def weigh(self, chances: Mapping[str, float]) -> Result:
        first, second = (chances[label] for label in self.labels)
        if first + second < NEGLIGIBLE:
            return Result.missing(self, "no_choice")
        choice = FIRST if first > second else SECOND if second > first else TIE
        return Result((choice,), active_flags(off_scale=first + second < 0.5))

    def interpret(self, answer: Answer) -> Result:
        choice = stated_choice(answer, self.labels, self.compiled_pattern)
        if choice is None:
            return Result.missing(self, answer.why_unread("no_choice"))
        return Result((choice,), tuple(answer.flags))

    def why_unscorable(self, segment: Segment) -> str | None:
        return super().why_unscorable(segment) or (NO_RIVAL if segment.rival is None else None)
