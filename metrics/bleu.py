"""BLEU (Papineni et al. 2002) through sacrebleu, 0-100, or through NLTK, 0-1.

The defaults are those of `sacrebleu.sentence_bleu` and, for the corpus score, `corpus_bleu`.
`implementation: nltk` alone is Sun et al.'s (2022) variant: split on spaces, smoothing method 1.
"""

import warnings
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from metricprobe.core.errors import require_choice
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
from metricprobe.metrics._lexical.tokenizers import (
    TOKENIZERS,
    describe,
    split_words,
    tokenizer_remedy,
)

# sacrebleu's names for Chen and Cherry's (2014) smoothing methods, and NLTK's.
_SMOOTHING = {"none": "method0", "floor": "method1", "add-k": "method2", "exp": "method3"}


@dataclass(frozen=True, kw_only=True)
class Bleu(CountingMetric):
    name: str = "bleu"
    implementation: str = "sacrebleu"
    smoothing: str | None = None
    """None is exp with sacrebleu and floor with NLTK."""
    tokenizer: str | None = None
    """None is 13a with sacrebleu and none (split on spaces) with NLTK."""
    lowercase: bool = False
    order: int = 4

    def __post_init__(self) -> None:
        require_choice("BLEU implementation", self.implementation, ["sacrebleu", "nltk"])
        require_choice("BLEU smoothing", self._smoothing, _SMOOTHING)
        require_choice("BLEU tokenizer", self._tokenizer, TOKENIZERS)
        require_number(f"{self.name}.order", self.order, 1, 20)
        require_switches(self, "lowercase")

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, 0.0, self._best, worst=0.0),)

    @property
    def settings(self) -> dict[str, object]:
        return {
            "version": release(self.implementation),
            "tok": describe(self._tokenizer),
            "smooth": self._smoothing,
            "case": "lc" if self.lowercase else "mixed",
            "order": self.order,
            "eff": not self._nltk,
        }

    @property
    def corpus_signature(self) -> str:
        return super().corpus_signature.replace("|eff:yes", "|eff:no")

    @property
    def citations(self) -> tuple[str, ...]:
        return ("papineni2002", "bird2009" if self._nltk else "post2018")

    @property
    def unspaced_remedy(self) -> str | None:
        return tokenizer_remedy("bleu", self._tokenizer)

    def words(self, text: str) -> list[str]:
        return split_words(text, self._tokenizer, self.lowercase)

    def score(self, segment: Segment) -> float:
        if self._nltk:
            return self._nltk_score(segment)
        return self._from_counts(self.counts(segment), effective_order=True)

    def counts(self, segment: Segment) -> list[float]:
        """Both lengths, then the matched and the total n-grams of each order."""
        candidate, *references = (
            " ".join(self.words(text)) for text in (segment.candidate, *segment.references)
        )
        scorer = _scorer(self._smoothing, self.order, False)
        counts = sacrebleu_counts(scorer, Segment(candidate, tuple(references)))
        if self._nltk:  # its one departure in counting: every segment has an n-gram of each order
            counts[-self.order :] = [max(1, total) for total in counts[-self.order :]]
        return counts

    def from_statistics(self, totals: NDArray[np.float64]) -> float:
        return self._from_counts(totals.tolist(), effective_order=False)

    def _from_counts(self, counts: list[float], effective_order: bool) -> float:
        percent = sacrebleu_score(_scorer(self._smoothing, self.order, effective_order), counts)
        # Rounding gives a perfect match 100.00000000000004.
        return min(percent * (self._best / 100), self._best)

    def _nltk_score(self, segment: Segment) -> float:
        from nltk.translate.bleu_score import SmoothingFunction, sentence_bleu

        references = [self.words(text) for text in segment.references]
        weights = (1 / self.order,) * self.order
        smooth = getattr(SmoothingFunction(), _SMOOTHING[self._smoothing])
        if self._smoothing != "none":
            return float(sentence_bleu(references, self.words(segment.candidate), weights, smooth))
        with warnings.catch_warnings(action="ignore"):  # it advises smoothing at every zero count
            score = sentence_bleu(references, self.words(segment.candidate), weights, smooth)
        # NLTK puts the least float for a zero count; the dust that is left would break ties.
        return float(score) if all(self.counts(segment)[2 : 2 + self.order]) else 0.0

    @property
    def _nltk(self) -> bool:
        return self.implementation == "nltk"

    @property
    def _best(self) -> float:
        return 1.0 if self._nltk else 100.0

    @property
    def _smoothing(self) -> str:
        return self.smoothing or ("floor" if self._nltk else "exp")

    @property
    def _tokenizer(self) -> str:
        return self.tokenizer or ("none" if self._nltk else "13a")


@cache
def _scorer(smoothing: str, order: int, effective_order: bool) -> Any:
    from sacrebleu.metrics import BLEU

    return BLEU(
        tokenize="none",
        smooth_method=smoothing,
        max_ngram_order=order,
        effective_order=effective_order,
    )
