"""Translation edit rate (Snover et al. 2006) through sacrebleu: edits for 100 reference words.

Lower is better, a blank candidate scores 100, and a long one can pass that. The search for shifts
fills a table of n² cells up to a thousand times, so a text of more than `MAX_WORDS` words
is refused.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Output
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.base import CountingMetric, Floats, library_version, quotient

MAX_WORDS = 1000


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
        return (Output(self.name, 0.0, math.inf, worst=100.0, higher_is_better=False),)

    @property
    def settings(self) -> dict[str, object]:
        return {
            "version": f"2+{library_version('sacrebleu')}",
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

    @property
    def tokenized_remedy(self) -> str | None:
        if self.normalized:
            return None
        return "Give detokenized text, or set metrics.ter.normalized=true to tokenize both sides"

    def words(self, text: str) -> list[str]:
        return list(self._scorer.tokenizer(text.rstrip()).split())

    def counts(self, segments: Sequence[Segment]) -> Floats:
        return np.array([self._edits_and_length(segment) for segment in segments])

    def from_many_statistics(self, totals: Floats) -> Floats:
        edits, length = totals.T
        return 100 * np.where(length > 0, quotient(edits, length), edits > 0)

    def _edits_and_length(self, segment: Segment) -> list[float]:
        for text in (segment.candidate, *segment.references):
            if (length := len(self.words(text))) > MAX_WORDS:
                raise UserError(
                    f"{self.name} takes texts of at most {MAX_WORDS:,} words, and the one that "
                    f"begins {text[:30]!r} has {length:,}. Score it by sentence or paragraph."
                )
        # The hook that sacrebleu's own significance tests use.
        streams = [[reference] for reference in segment.references]
        return list(self._scorer._extract_corpus_statistics([segment.candidate], streams)[0])

    @cached_property
    def _scorer(self) -> Any:
        from sacrebleu.metrics import TER

        return TER(
            normalized=self.normalized,
            no_punct=self.no_punct,
            asian_support=self.asian_support,
            case_sensitive=not self.lowercase,
        )
