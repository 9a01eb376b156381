"""BLEU (Papineni et al. 2002) as sacrebleu computes it, 0-100, or as NLTK does, 0-1.

The defaults are those of `sacrebleu.sentence_bleu` and, for the corpus score, `corpus_bleu`.
`implementation: nltk` alone is Sun et al.'s (2022) variant: split on spaces, smoothing method 1.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal

import numpy as np

from metricprobe.core.metric import Output
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.base import (
    CountingMetric,
    Floats,
    NgramOrder,
    library_version,
    quotient,
)
from metricprobe.metrics._lexical.ngrams import clipped_matches, ngram_totals, word_encoder
from metricprobe.metrics._lexical.tokenizers import TokenizingMetric, describe

Smoothing = Literal["none", "floor", "add-k", "exp"]
# sacrebleu's names for Chen and Cherry's (2014) smoothing methods, and NLTK's.
_SMOOTHING = {"none": "method0", "floor": "method1", "add-k": "method2", "exp": "method3"}


@dataclass(frozen=True, kw_only=True)
class Bleu(TokenizingMetric, CountingMetric):
    name: str = "bleu"
    implementation: Literal["sacrebleu", "nltk"] = "sacrebleu"
    smoothing: Smoothing | None = None
    """None is exp with sacrebleu and floor with NLTK."""
    lowercase: bool = False
    order: NgramOrder = 4

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, 0.0, self._backend.best, worst=0.0),)

    @property
    def settings(self) -> dict[str, object]:
        return {
            "version": library_version(self.implementation),
            "tok": describe(self.chosen_tokenizer),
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
    def usual_tokenizer(self) -> str:
        return "none" if self.implementation == "nltk" else "13a"

    def words(self, text: str) -> list[str]:
        return super().words(text.lower() if self.lowercase else text)

    def counts(self, segments: Sequence[Segment]) -> Floats:
        return self._backend.counts(segments)

    def segment_scores(self, segments: Sequence[Segment], counts: Floats) -> Floats:
        return np.array(list(map(self._backend.score, segments, counts.tolist())))

    def from_statistics(self, totals: Floats) -> float:
        return self._backend.from_counts(totals.tolist(), effective_order=False)

    def from_many_statistics(self, totals: Floats) -> Floats:
        best = self._backend.best
        return np.minimum(best * _corpus_bleu(totals, self._backend.smoothing), best)

    @cached_property
    def _backend(self) -> "_Sacrebleu":
        return {"sacrebleu": _Sacrebleu, "nltk": _Nltk}[self.implementation](self)


class _Sacrebleu:
    best = 100.0
    citation = "post2018"
    effective_order = True
    default_smoothing = "exp"

    def __init__(self, bleu: Bleu) -> None:
        self.words, self.order = bleu.words, bleu.order
        self.smoothing = bleu.smoothing or self.default_smoothing

    def score(self, segment: Segment, counts: list[float]) -> float:
        return self.from_counts(counts, effective_order=True)

    def counts(self, segments: Sequence[Segment]) -> Floats:
        """Our length and the closest reference's, then the matched and total n-grams by order."""
        found = clipped_matches(segments, word_encoder(self.words), self.order)
        closest = [
            min((abs(other - length), other) for other in others)[1]
            for length, others in zip(found.lengths.tolist(), found.reference_lengths, strict=True)
        ]
        totals = ngram_totals(found.lengths, self.order)
        return np.column_stack([found.lengths, closest, found.by_order, totals]).astype(float)

    def from_counts(self, counts: list[float], effective_order: bool) -> float:
        scorer = _scorer(self.smoothing, self.order, effective_order)
        percent = float(scorer._compute_score_from_stats(counts).score)
        # Rounding gives a perfect match 100.00000000000004.
        return min(percent * (self.best / 100), self.best)


class _Nltk(_Sacrebleu):
    """NLTK scores the segments. It exposes no counts, so the corpus score uses sacrebleu's."""

    best = 1.0
    citation = "bird2009"
    effective_order = False
    default_smoothing = "floor"

    def score(self, segment: Segment, counts: list[float]) -> float:
        from nltk.translate.bleu_score import SmoothingFunction, sentence_bleu

        # Unsmoothed, NLTK warns at a zero count and returns a tiny score, which would break ties.
        if self.smoothing == "none" and not all(counts[2 : 2 + self.order]):
            return 0.0
        references = [self.words(text) for text in segment.references]
        weights = (1 / self.order,) * self.order
        smooth = getattr(SmoothingFunction(), _SMOOTHING[self.smoothing])
        return float(sentence_bleu(references, self.words(segment.candidate), weights, smooth))

    def counts(self, segments: Sequence[Segment]) -> Floats:
        """NLTK counts at least one n-gram of each order in every segment."""
        counts = super().counts(segments)
        counts[:, -self.order :] = np.maximum(counts[:, -self.order :], 1)
        return counts


def _corpus_bleu(totals: Floats, smoothing: str) -> Floats:
    """From 0 to 1, for each row of summed counts."""
    length, reference_length = totals[:, 0], totals[:, 1]
    matched, ngrams = np.hsplit(totals[:, 2:].astype(float), 2)
    has_match = matched.any(axis=1)
    if smoothing == "add-k":
        matched[:, 1:] += 1
        ngrams[:, 1:] += 1
    elif smoothing == "floor":
        matched = np.where(matched == 0, 0.1, matched)
    elif smoothing == "exp":
        matched = np.where(matched == 0, 0.5 ** (matched == 0).cumsum(axis=1), matched)
    precision = quotient(matched, ngrams).prod(axis=1) ** (1 / matched.shape[1])
    brevity = np.exp(np.minimum(1 - quotient(reference_length, length), 0))
    return np.where(has_match, brevity * precision, 0.0)


@cache
def _scorer(smoothing: str, order: int, effective_order: bool) -> Any:
    from sacrebleu.metrics import BLEU

    return BLEU(
        tokenize="none",
        smooth_method=smoothing,
        max_ngram_order=order,
        effective_order=effective_order,
    )
