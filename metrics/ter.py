"""Translation edit rate (Snover et al. 2006) through sacrebleu: edits for 100 reference words.

Lower is better, and a long candidate can pass 100. The search for shifts fills a table of n² cells
up to a thousand times, so a text of more than `MAX_WORDS` words is refused.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Output
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.base import (
    CountingMetric,
    library_version,
    sacrebleu_counts,
    sacrebleu_score,
)

MAX_WORDS = 1000
# The longest candidate against a one-word reference needs MAX_WORDS edits.
_WORST = 100.0 * (MAX_WORDS + 1)


@dataclass(frozen=True, kw_only=True)
class Ter(CountingMetric):
    name: str = "ter"
    lowercase: bool = True
    normalized: bool = False
    """Whether to split punctuation from words, as Tercom does on request."""
    no_punct: bool = False
    asian_support: bool = False
    """With `normalized`, Chinese characters count as words."""

    chunk_size: ClassVar[int] = 128
    citations = ("snover2006", "post2018")

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, 0.0, math.inf, worst=_WORST, higher_is_better=False),)

    @property
    def settings(self) -> dict[str, object]:
        return {
            "version": library_version("sacrebleu"),
            "tok": "tercom",
            "case": "lc" if self.lowercase else "mixed",
            "norm": self.normalized,
            "punct": not self.no_punct,
            "asian": self.asian_support,
        }

    @property
    def unspaced_remedy(self) -> str:
        return (
            "metrics.ter.normalized=true metrics.ter.asian_support=true for Chinese; "
            "put spaces between the words of other scripts"
        )

    def words(self, text: str) -> list[str]:
        return list(self._scorer.tokenizer(text.rstrip()).split())

    def counts(self, segment: Segment) -> list[float]:
        for text in (segment.candidate, *segment.references):
            if (length := len(self.words(text))) > MAX_WORDS:
                raise UserError(
                    f"{self.name} takes texts of at most {MAX_WORDS:,} words, and the one that "
                    f"begins {text[:30]!r} has {length:,}. Score it by sentence or paragraph."
                )
        return sacrebleu_counts(self._scorer, segment)

    def from_statistics(self, totals: NDArray[np.float64]) -> float:
        return sacrebleu_score(self._scorer, totals.tolist())

    @cached_property
    def _scorer(self) -> Any:
        from sacrebleu.metrics import TER

        return TER(
            normalized=self.normalized,
            no_punct=self.no_punct,
            asian_support=self.asian_support,
            case_sensitive=not self.lowercase,
        )
