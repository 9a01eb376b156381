"""MoverScore (Zhao et al. 2019), in the unigram, one-layer form that Sun et al. (2022) used.

It is 1 / (1 + d), where d is the least cost of moving one text's idf-weighted unit vectors onto
the other's. Punctuation and the pieces that continue a word weigh nothing. With several references
it is the best score. The original takes the candidates' idf from the candidates being scored; here
both sides use the references' unless `candidate_idf` is given, so no score depends on its batch.
"""

import functools
import string
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from metricprobe.core.metric import Output, Result
from metricprobe.metrics._encoder.base import EncoderMetric, Layers
from metricprobe.metrics._encoder.encoding import EncodedSegment, EncodedText
from metricprobe.metrics._encoder.idf import IdfCorpus

_VERSION = 2
_WORD_MARKS = ("Ġ", "▁")
_PUNCTUATION = frozenset(string.punctuation)
MOST_TOKENS = 4000
"""Exact transport is about cubic. A longer text has no score."""


@dataclass(frozen=True, kw_only=True)
class MoverScore(EncoderMetric):
    name: str = "moverscore"
    layer: Layers = "last"
    idf: bool = True
    candidate_idf: IdfCorpus | None = field(default=None, repr=False)

    citations = ("zhao2019",)

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, 0.0, 1.0, 0.0),)

    @property
    def settings(self) -> Mapping[str, object]:
        apart = {"candidate_idf": self.candidate_idf.hash} if self.candidate_idf else {}
        return {"v": _VERSION, **self.encoder_settings, **apart}

    def compare_all(self, segments: Sequence[EncodedSegment]) -> list[Result]:
        return [self._result(segment.candidate, segment.references) for segment in segments]

    def _result(self, candidate: EncodedText, references: Sequence[EncodedText]) -> Result:
        import ot
        from scipy.spatial.distance import cdist

        if any(len(text.tokens.ids) > MOST_TOKENS for text in (candidate, *references)):
            return Result.missing(self, "too_long")
        vectors, mass, even = self._distribution(candidate, self.candidate_idf)
        distances = []
        for reference in references:
            other_vectors, other_mass, other_even = self._distribution(reference, None)
            cost = cdist(vectors, other_vectors)
            distances.append(float(ot.emd2(mass, other_mass, cost, numItermax=10**8)))
            even |= other_even
        return Result((1 / (1 + min(distances)),), ("zero_idf",) if even else ())

    def _distribution(
        self, text: EncodedText, idf: IdfCorpus | None
    ) -> tuple[NDArray[np.float32], NDArray[np.float64], bool]:
        """The vectors that carry mass, their masses, and whether those had to be made uniform."""
        ids = text.tokens.ids
        counted = self.tokenizer.is_weighted(ids).astype(float)
        mass = counted * self._starts_word(ids)
        if self.idf:
            mass *= (idf or self.idf_source).weights(ids, self.tokenizer)
        if even := not mass.any():
            mass = counted
        return text.vectors[self.only_layer][mass > 0], mass[mass > 0] / mass.sum(), even

    def _starts_word(self, ids: NDArray[np.int32]) -> list[bool]:
        pieces = [self.tokenizer.piece(token) for token in ids.tolist()]
        if not self._marks_word_starts:
            return [not piece.startswith("##") and piece not in _PUNCTUATION for piece in pieces]
        return [
            not _PUNCTUATION.issuperset(piece.lstrip("".join(_WORD_MARKS)))
            and (piece.startswith(_WORD_MARKS) or previous[-1] in (*_PUNCTUATION, *_WORD_MARKS))
            for previous, piece in zip([_WORD_MARKS[0], *pieces], pieces, strict=False)
        ]

    @functools.cached_property
    def _marks_word_starts(self) -> bool:
        """BPE and SentencePiece mark where a word starts; WordPiece marks where it goes on."""
        (ids,) = self.tokenizer.split(["a a"], False)
        return any(self.tokenizer.piece(token).startswith(_WORD_MARKS) for token in ids)
