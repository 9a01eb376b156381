"""Translation edit rate (Snover et al. 2006) through sacrebleu: edits for 100 reference words.

Lower is better, a blank candidate scores 100, and a long one can pass that. The search for shifts
fills a table of n² cells up to a thousand times, so a text of more than `MAX_WORDS` words
is refused.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from metricprobe.core.errors import UserError
from metricprobe.core.language_defaults import language_default
from metricprobe.core.languages import language_by_script
from metricprobe.core.metric import Output, Result
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.base import CountingMetric, Floats, library_version, quotient
from metricprobe.metrics._lexical.spacing import looks_tokenized, stays_unsplit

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

    def remedy_for_language(self, found: str, stated: str) -> str | None:
        is_split = self.normalized and self.asian_support
        if is_split or not language_default("splits_characters", found, False):
            return None
        return f"{self.config_key('normalized')}=true {self.config_key('asian_support')}=true"

    def check_results(self, results: Mapping[Segment, Result]) -> None:
        for text in {text for segment in results for text in segment.references}:
            script = language_by_script(text)
            has_no_option = script and language_default("tokenizer", script, None) == "char"
            if has_no_option and stays_unsplit(text, self.words):
                raise UserError(
                    f"{self.name} cannot find the words of {text[:30]!r}. Put spaces between "
                    "them, or choose chrf."
                )
        if self.tokenized_remedy and len(sides := looks_tokenized(results)) == 1:
            raise UserError(
                f'Only the {sides[0]} look tokenized (many end in " ."), and {self.name} would '
                f"count that as errors. {self.tokenized_remedy}."
            )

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
