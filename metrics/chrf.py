"""chrF (Popović 2015) and chrF++ (2017) through sacrebleu, 0-100, or chrF through NLTK, 0-1.

NLTK's is Sun et al.'s (2022) variant. It averages the F of each order where sacrebleu averages
precision and recall, and its corpus score is the segments' mean. The best reference counts.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.metric import Output
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.base import (
    CountingMetric,
    release,
    require_number,
    require_switches,
    sacrebleu_counts,
    sacrebleu_score,
)


@dataclass(frozen=True, kw_only=True)
class Chrf(CountingMetric):
    name: str = "chrf"
    implementation: str = "sacrebleu"
    char_order: int = 6
    word_order: int = 0
    """2 gives chrF++."""
    beta: float | None = None
    """The weight of recall. None is 2 with sacrebleu and 3 with NLTK."""
    lowercase: bool = False
    whitespace: bool = False
    """Whether spaces count as characters."""

    def __post_init__(self) -> None:
        require_choice("chrF implementation", self.implementation, ["sacrebleu", "nltk"])
        require_number(f"{self.name}.char_order", self.char_order, 1, 20)
        require_number(f"{self.name}.word_order", self.word_order, 0, 20)
        require_number(f"{self.name}.beta", self._beta, 0.0, 100.0)
        require_switches(self, "lowercase", "whitespace")
        if self._nltk and self.word_order:
            raise UserError("NLTK has no chrF++: set word_order=0 or implementation=sacrebleu.")

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, 0.0, 1.0 if self._nltk else 100.0, worst=0.0),)

    @property
    def settings(self) -> dict[str, object]:
        return {
            "version": release(self.implementation),
            "nc": self.char_order,
            "nw": self.word_order,
            "beta": str(self._beta).removesuffix(".0"),
            "case": "lc" if self.lowercase else "mixed",
            "space": self.whitespace,
        }

    @property
    def citations(self) -> tuple[str, ...]:
        paper = "popovic2017" if self.word_order else "popovic2015"
        return (paper, "bird2009" if self._nltk else "post2018")

    @property
    def unspaced_remedy(self) -> str | None:
        return "metrics.chrf.word_order=0" if self.word_order else None

    def words(self, text: str) -> list[str]:
        return text.split()

    def score(self, segment: Segment) -> float:
        if self._nltk:
            return max(self._nltk_score(segment.candidate, text) for text in segment.references)
        return sacrebleu_score(self._scorer, self.counts(segment))

    def counts(self, segment: Segment) -> list[float]:
        return [self.score(segment), 1] if self._nltk else sacrebleu_counts(self._scorer, segment)

    def from_statistics(self, totals: NDArray[np.float64]) -> float:
        if self._nltk:
            return float(totals[0] / totals[1])
        return sacrebleu_score(self._scorer, totals.tolist())

    def _nltk_score(self, candidate: str, reference: str) -> float:
        from nltk.translate.chrf_score import sentence_chrf

        if self.lowercase:
            candidate, reference = candidate.lower(), reference.lower()
        return float(
            sentence_chrf(reference, candidate, 1, self.char_order, self._beta, not self.whitespace)
        )

    @cached_property
    def _scorer(self) -> Any:
        from sacrebleu.metrics import CHRF

        return CHRF(self.char_order, self.word_order, self._beta, self.lowercase, self.whitespace)

    @property
    def _nltk(self) -> bool:
        return self.implementation == "nltk"

    @property
    def _beta(self) -> float:
        if self.beta is None:
            return 3 if self._nltk else 2
        return self.beta
