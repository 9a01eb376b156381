"""NIST (Doddington 2002): n-gram precision weighted by information, from 0 up.

The corpus score equals NLTK's `corpus_nist`, and with `weights: segment` a segment's equals its
`sentence_nist` (Sun et al.'s variant, with `tokenizer: none`). NLTK can neither take its weights
from outside the batch nor score fewer than `order` words, so the counting is done here. An order
longer than the candidate adds nothing; an n-gram that the corpus lacks counts as seen once.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Output
from metricprobe.core.text import digest, is_blank
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.base import (
    CountingMetric,
    NgramOrder,
    library_version,
    ngram_counts,
)
from metricprobe.metrics._lexical.tokenizers import (
    TokenizerName,
    describe,
    split_words,
    tokenizer_remedy,
)

Frequencies = Counter[tuple[str, ...]]

# The length penalty halves the score at two thirds of the reference's length.
_STEEPNESS = math.log(0.5) / math.log(1.5) ** 2


@dataclass(frozen=True, kw_only=True)
class Nist(CountingMetric):
    name: str = "nist"
    weights: Literal["corpus", "segment"] = "corpus"
    """Whose references say how informative an n-gram is: the `corpus`'s or the `segment`'s."""
    tokenizer: TokenizerName = "13a"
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
            "version": f"1+{library_version('sacrebleu')}",
            "weights": f"corpus-{self._corpus_hash}" if self._corpus else self.weights,
            "tok": describe(self.tokenizer),
            "case": "lc" if self.lowercase else "mixed",
            "order": self.order,
        }

    @property
    def unspaced_remedy(self) -> str | None:
        return tokenizer_remedy("nist", self.tokenizer)

    def fit(self, references: Sequence[tuple[str, ...]]) -> "Nist":
        if self.weights == "segment":
            return self
        texts = sorted(text for row in references for text in row if not is_blank(text))
        return replace(self, _corpus=tuple(texts))

    def words(self, text: str) -> list[str]:
        return split_words(text, self.tokenizer, self.lowercase)

    def counts(self, segment: Segment) -> list[float]:
        """For each order: information matched, n-grams, and the reference's and our length."""
        candidate = self.words(segment.candidate)
        references = [self.words(text) for text in segment.references]
        own = self.weights == "segment"
        frequencies = self._frequencies(segment.references) if own else self._corpus_frequencies
        counts: list[float] = []
        for order in range(1, self.order + 1):
            ours = ngram_counts(candidate, order)
            # As in NLTK, each order takes its own best reference, and the longest among equals.
            information, length = max(
                (_information(ours & ngram_counts(words, order), frequencies), len(words))
                for words in references
            )
            counts += [information, ours.total(), length, len(candidate)]
        return counts

    def from_statistics(self, totals: NDArray[np.float64]) -> float:
        information, ngrams, reference_lengths, lengths = totals.reshape(self.order, 4).T
        if not information.any():
            return 0.0
        precision = (information[ngrams > 0] / ngrams[ngrams > 0]).sum()
        ratio = min(lengths.sum() / reference_lengths.sum(), 1.0)
        return float(precision * math.exp(_STEEPNESS * math.log(ratio) ** 2))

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
