"""chrF (Popović 2015) and chrF++ (2017) as in sacrebleu, 0-100, or NLTK's chrF, 0-1.

NLTK's is Sun et al.'s (2022) variant. It averages the F of each order where sacrebleu averages
precision and recall, and its corpus score is the segments' mean. The best reference counts.
"""

import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Output
from metricprobe.core.pool_level import PoolLevel
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.base import (
    CountingMetric,
    Floats,
    NgramOrder,
    library_version,
    quotient,
)
from metricprobe.metrics._lexical.ngrams import (
    Encoder,
    Integers,
    characters,
    clipped_matches,
    ngram_totals,
    word_encoder,
)
from metricprobe.metrics._lexical.pool_ngrams import pool_matches

_PAIRS_AT_ONCE = 2**16


@dataclass(frozen=True, kw_only=True)
class Chrf(CountingMetric, PoolLevel):
    name: str = "chrf"
    implementation: Literal["sacrebleu", "nltk"] = "sacrebleu"
    char_order: NgramOrder = 6
    word_order: Annotated[int, Field(ge=0, le=20)] = 0
    """2 gives chrF++."""
    beta: Annotated[float, Field(ge=0, le=100)] | None = None
    """The weight of recall. None is 2 with sacrebleu and 3 with NLTK."""
    lowercase: bool = False
    whitespace: bool = False
    """Whether spaces count as characters."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.word_order and self.implementation == "nltk":
            raise UserError("NLTK has no chrF++: set word_order=0 or implementation=sacrebleu.")

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, 0.0, self._backend.best, worst=0.0),)

    @property
    def settings(self) -> dict[str, object]:
        return {
            "version": library_version(self.implementation),
            "nc": self.char_order,
            "nw": self.word_order,
            "beta": str(self._backend.beta).removesuffix(".0"),
            "case": "lc" if self.lowercase else "mixed",
            "space": self.whitespace,
        }

    @property
    def citations(self) -> tuple[str, ...]:
        paper = "popovic2017" if self.word_order else "popovic2015"
        return (paper, self._backend.citation)

    @property
    def unspaced_remedy(self) -> str | None:
        return "metrics.chrf.word_order=0" if self.word_order else None

    @property
    def tokenized_remedy(self) -> str | None:
        return "Give detokenized text" if self.word_order or self.whitespace else None

    def words(self, text: str) -> list[str]:
        return text.split()

    def counts(self, segments: Sequence[Segment]) -> Floats:
        return self._backend.counts(segments)

    def from_many_statistics(self, totals: Floats) -> Floats:
        return self._backend.from_counts(totals)

    def pool_scores(self, candidates: Sequence[str], references: Sequence[str]) -> Floats:
        if isinstance(self._backend, _Nltk):
            return super().pool_scores(candidates, references)
        return self._backend.pool_scores(candidates, references)

    @cached_property
    def _backend(self) -> "_Sacrebleu | _Nltk":
        return _Nltk(self) if self.implementation == "nltk" else _Sacrebleu(self)


class _Sacrebleu:
    best = 100.0
    citation = "post2018"

    def __init__(self, chrf: Chrf) -> None:
        self.chrf, self.beta = chrf, 2 if chrf.beta is None else chrf.beta

    def counts(self, segments: Sequence[Segment]) -> Floats:
        """For each order: our n-grams, the best reference's, and the matches."""
        pairs = [Segment(s.candidate, (text,)) for s in segments for text in s.references]
        counts = np.hstack([_overlap(pairs, *unit) for unit in self._units()])
        sizes = np.array([len(segment.references) for segment in segments])
        owners = np.repeat(np.arange(len(segments)), sizes)
        best_first = np.lexsort((-self.from_counts(counts), owners))
        return np.asarray(counts[best_first[sizes.cumsum() - sizes]])

    def pool_scores(self, candidates: Sequence[str], references: Sequence[str]) -> Floats:
        places = {text: n for n, text in enumerate(dict.fromkeys([*candidates, *references]))}
        found = [pool_matches(list(places), *unit) for unit in self._units()]
        pairs = np.meshgrid(*([places[t] for t in side] for side in (references, candidates)))
        scores = []
        for start in range(0, pairs[0].size, _PAIRS_AT_ONCE):
            theirs, ours = (side.ravel()[start : start + _PAIRS_AT_ONCE] for side in pairs)
            counts = [_counts(size[ours], size[theirs], both[ours, theirs]) for both, size in found]
            scores.append(self.from_counts(np.hstack(counts)))
        return np.concatenate(scores).reshape(len(candidates), len(references), 1)

    def from_counts(self, counts: Floats) -> Floats:
        ours, theirs, matched = counts.reshape(len(counts), counts.shape[1] // 3, 3).T
        orders = ((ours > 0) & (theirs > 0)).sum(axis=0)
        # Added order by order, as sacrebleu adds them, so that the last digit is the same.
        precision, recall = (
            quotient(sum(quotient(matched, side)), orders) for side in (ours, theirs)
        )
        weight = self.beta**2
        return 100 * quotient((1 + weight) * precision * recall, weight * precision + recall)

    def _units(self) -> Iterator[tuple[Encoder, int]]:
        """How characters are read and up to which order, and then the same for any words."""
        yield self._characters, self.chrf.char_order
        if self.chrf.word_order:
            yield word_encoder(self._words), self.chrf.word_order

    def _characters(self, text: str) -> NDArray[np.uint32]:
        text = text.lower() if self.chrf.lowercase else text
        return characters(text if self.chrf.whitespace else "".join(text.split()))

    def _words(self, text: str) -> list[str]:
        text = text.lower() if self.chrf.lowercase else text
        return [part for word in text.split() for part in _without_one_mark(word)]


def _overlap(pairs: Sequence[Segment], encode: Encoder, order: int) -> Floats:
    found = clipped_matches(pairs, encode, order)
    return _counts(found.lengths, np.ravel(found.reference_lengths), found.by_order)


def _counts(lengths: Integers, reference_lengths: Integers, matches: Integers) -> Floats:
    pairs, order = matches.shape
    theirs = ngram_totals(reference_lengths, order)
    # An order that the reference is too short for does not count against the candidate.
    ours = ngram_totals(lengths, order) * (theirs > 0)
    return np.stack([ours, theirs, matches], axis=2).reshape(pairs, -1).astype(float)


def _without_one_mark(word: str) -> tuple[str, ...]:
    """chrF++ detaches one punctuation mark: from the end, or else from the start."""
    if len(word) > 1 and word[-1] in string.punctuation:
        return word[:-1], word[-1]
    if len(word) > 1 and word[0] in string.punctuation:
        return word[0], word[1:]
    return (word,)


class _Nltk:
    best = 1.0
    citation = "bird2009"

    def __init__(self, chrf: Chrf) -> None:
        self.chrf, self.beta = chrf, 3 if chrf.beta is None else chrf.beta

    def counts(self, segments: Sequence[Segment]) -> Floats:
        """The segment's score and a count of 1, so that the corpus score is the mean."""
        return np.array([[self._score(segment), 1] for segment in segments])

    def from_counts(self, counts: Floats) -> Floats:
        return counts[:, 0] / counts[:, 1]

    def _score(self, segment: Segment) -> float:
        from nltk.translate.chrf_score import sentence_chrf

        texts = (segment.candidate, *segment.references)
        candidate, *references = map(str.lower, texts) if self.chrf.lowercase else texts
        options = (1, self.chrf.char_order, self.beta, not self.chrf.whitespace)
        return float(max(sentence_chrf(text, candidate, *options) for text in references))
