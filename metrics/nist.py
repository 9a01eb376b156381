"""NIST (Doddington 2002): n-gram precision weighted by information, from 0 up.

As in mteval-v13a, an n-gram matches as often as any one reference has it, and the length penalty
takes the references' mean length. With one reference the corpus score equals NLTK's `corpus_nist`,
and with `weights: segment` a segment's equals its `sentence_nist` (Sun et al.'s variant, with
`tokenizer: none`). An order longer than the candidate adds nothing; an n-gram that the corpus lacks
counts as seen once.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from operator import or_
from statistics import fmean
from typing import Literal

import numpy as np

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Output
from metricprobe.core.text import digest, is_blank
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.base import (
    CountingMetric,
    Floats,
    NgramOrder,
    library_version,
    ngram_counts,
    quotient,
)
from metricprobe.metrics._lexical.tokenizers import TokenizingMetric, describe

Frequencies = Counter[tuple[str, ...]]

# The length penalty halves the score at two thirds of the reference's length.
_STEEPNESS = math.log(0.5) / math.log(1.5) ** 2


@dataclass(frozen=True, kw_only=True)
class Nist(TokenizingMetric, CountingMetric):
    name: str = "nist"
    weights: Literal["corpus", "segment"] = "corpus"
    """Whose references say how informative an n-gram is: the `corpus`'s or the `segment`'s."""
    lowercase: bool = False
    order: NgramOrder = 5
    _corpus: tuple[str, ...] = field(default=(), repr=False)

    citations = ("doddington2002",)

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, 0.0, math.inf, worst=0.0),)

    @property
    def settings(self) -> dict[str, object]:
        return {
            "version": f"2+{library_version('sacrebleu')}",
            "weights": f"corpus-{self._corpus_hash}" if self._corpus else self.weights,
            "tok": describe(self.chosen_tokenizer),
            "case": "lc" if self.lowercase else "mixed",
            "order": self.order,
        }

    def fit(self, references: Sequence[tuple[str, ...]]) -> "Nist":
        if self.weights == "segment":
            return self
        texts = sorted(text for row in references for text in row if not is_blank(text))
        return replace(self, _corpus=tuple(texts))

    def words(self, text: str) -> list[str]:
        return super().words(text.lower() if self.lowercase else text)

    def counts(self, segments: Sequence[Segment]) -> Floats:
        return np.array([self._counts(segment) for segment in segments])

    def from_many_statistics(self, totals: Floats) -> Floats:
        information, ngrams, reference_lengths, lengths = totals.reshape(-1, self.order, 4).T
        ratio = quotient(lengths[0], reference_lengths[0])
        shortfall = np.log(np.where((ratio > 0) & (ratio < 1), ratio, 1))
        return np.asarray(sum(quotient(information, ngrams)) * np.exp(_STEEPNESS * shortfall**2))

    def _counts(self, segment: Segment) -> list[float]:
        """For each order: information matched, n-grams, and the reference's and our length."""
        candidate = self.words(segment.candidate)
        references = [self.words(text) for text in segment.references]
        own = self.weights == "segment"
        frequencies = self._frequencies(segment.references) if own else self._corpus_frequencies
        length = fmean(map(len, references))
        counts: list[float] = []
        for order in range(1, self.order + 1):
            ours = ngram_counts(candidate, order)
            theirs = reduce(or_, (ngram_counts(words, order) for words in references))
            information = _information(ours & theirs, frequencies)
            counts += [information, ours.total(), length, len(candidate)]
        return counts

    def _frequencies(self, texts: Sequence[str]) -> Frequencies:
        """How often each n-gram occurs. The empty one, which precedes every word, counts words."""
        frequencies: Frequencies = Counter()
        for words in map(self.words, texts):
            frequencies[()] += len(words)
            for order in range(1, self.order + 1):
                frequencies.update(ngram_counts(words, order))
        return frequencies

    @cached_property
    def _corpus_frequencies(self) -> Frequencies:
        if not self._corpus:
            raise UserError(
                f"{self.name} has no corpus of references to take its weights from: "
                "give one, or set metrics.nist.weights=segment."
            )
        return self._frequencies(self._corpus)

    @cached_property
    def _corpus_hash(self) -> str:
        return digest(self._corpus)


def _information(matches: Frequencies, frequencies: Frequencies) -> float:
    return sum(
        math.log(max(frequencies[ngram[:-1]], 1) / max(frequencies[ngram], 1), 2) * count
        for ngram, count in matches.items()
    )
