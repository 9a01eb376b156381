"""BLEU (Papineni et al. 2002) through sacrebleu, 0-100, or through NLTK, 0-1.

The defaults are those of `sacrebleu.sentence_bleu` and, for the corpus score, `corpus_bleu`.
`implementation: nltk` alone is Sun et al.'s (2022) variant: split on spaces, smoothing method 1.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from metricprobe.core.metric import Output
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.base import (
    CountingMetric,
    NgramOrder,
    library_version,
    sacrebleu_counts,
    sacrebleu_score,
)
from metricprobe.metrics._lexical.tokenizers import (
    TokenizerName,
    describe,
    split_words,
    tokenizer_remedy,
)

Smoothing = Literal["none", "floor", "add-k", "exp"]
# sacrebleu's names for Chen and Cherry's (2014) smoothing methods, and NLTK's.
_SMOOTHING = {"none": "method0", "floor": "method1", "add-k": "method2", "exp": "method3"}


@dataclass(frozen=True, kw_only=True)
class Bleu(CountingMetric):
    name: str = "bleu"
    implementation: Literal["sacrebleu", "nltk"] = "sacrebleu"
    smoothing: Smoothing | None = None
    """None is exp with sacrebleu and floor with NLTK."""
    tokenizer: TokenizerName | None = None
    """None is 13a with sacrebleu and none (split on spaces) with NLTK."""
    lowercase: bool = False
    order: NgramOrder = 4

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, 0.0, self._backend.best, worst=0.0),)

    @property
    def settings(self) -> dict[str, object]:
        return {
            "version": library_version(self.implementation),
            "tok": describe(self._backend.tokenizer),
            "smooth": self._backend.smoothing,
            "case": "lc" if self.lowercase else "mixed",
            "order": self.order,
            "eff": self._backend.effective_order,
        }

    @property
    def corpus_signature(self) -> str:
        return super().corpus_signature.replace("|eff:yes", "|eff:no")

    @property
    def citations(self) -> tuple[str, ...]:
        return ("papineni2002", self._backend.citation)

    @property
    def unspaced_remedy(self) -> str | None:
        return tokenizer_remedy("bleu", self._backend.tokenizer)

    def words(self, text: str) -> list[str]:
        return split_words(text, self._backend.tokenizer, self.lowercase)

    def score(self, segment: Segment) -> float:
        return self._backend.score(segment)

    def counts(self, segment: Segment) -> list[float]:
        return self._backend.counts(segment)

    def from_statistics(self, totals: NDArray[np.float64]) -> float:
        return self._backend.from_counts(totals.tolist(), effective_order=False)

    @cached_property
    def _backend(self) -> "_Sacrebleu":
        return {"sacrebleu": _Sacrebleu, "nltk": _Nltk}[self.implementation](self)


class _Sacrebleu:
    best = 100.0
    citation = "post2018"
    effective_order = True
    default_smoothing = "exp"
    default_tokenizer = "13a"

    def __init__(self, bleu: Bleu) -> None:
        self.words, self.order = bleu.words, bleu.order
        self.smoothing = bleu.smoothing or self.default_smoothing
        self.tokenizer = bleu.tokenizer or self.default_tokenizer

    def score(self, segment: Segment) -> float:
        return self.from_counts(self.counts(segment), effective_order=True)

    def counts(self, segment: Segment) -> list[float]:
        """Both lengths, then the matched and the total n-grams of each order."""
        candidate, *references = (
            " ".join(self.words(text)) for text in (segment.candidate, *segment.references)
        )
        scorer = _scorer(self.smoothing, self.order, False)
        return sacrebleu_counts(scorer, Segment(candidate, tuple(references)))

    def from_counts(self, counts: list[float], effective_order: bool) -> float:
        percent = sacrebleu_score(_scorer(self.smoothing, self.order, effective_order), counts)
        # Rounding gives a perfect match 100.00000000000004.
        return min(percent * (self.best / 100), self.best)


class _Nltk(_Sacrebleu):
    """NLTK scores the segments. It exposes no counts, so the corpus score uses sacrebleu's."""

    best = 1.0
    citation = "bird2009"
    effective_order = False
    default_smoothing = "floor"
    default_tokenizer = "none"

    def score(self, segment: Segment) -> float:
        from nltk.translate.bleu_score import SmoothingFunction, sentence_bleu

        # Unsmoothed, NLTK warns at a zero count and returns a tiny score, which would break ties.
        if self.smoothing == "none" and not all(self.counts(segment)[2 : 2 + self.order]):
            return 0.0
        references = [self.words(text) for text in segment.references]
        weights = (1 / self.order,) * self.order
        smooth = getattr(SmoothingFunction(), _SMOOTHING[self.smoothing])
        return float(sentence_bleu(references, self.words(segment.candidate), weights, smooth))

    def counts(self, segment: Segment) -> list[float]:
        """NLTK counts at least one n-gram of each order in every segment."""
        counts = super().counts(segment)
        return counts[: -self.order] + [max(1, total) for total in counts[-self.order :]]


@cache
def _scorer(smoothing: str, order: int, effective_order: bool) -> Any:
    from sacrebleu.metrics import BLEU

    return BLEU(
        tokenize="none",
        smooth_method=smoothing,
        max_ngram_order=order,
        effective_order=effective_order,
    )
