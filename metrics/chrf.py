"""chrF (Popović 2015) and chrF++ (2017) through sacrebleu, 0-100, or chrF through NLTK, 0-1.

NLTK's is Sun et al.'s (2022) variant. It averages the F of each order where sacrebleu averages
precision and recall, and its corpus score is the segments' mean. The best reference counts.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Output
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.base import (
    CountingMetric,
    NgramOrder,
    library_version,
    sacrebleu_counts,
    sacrebleu_score,
)


@dataclass(frozen=True, kw_only=True)
class Chrf(CountingMetric):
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

    def words(self, text: str) -> list[str]:
        return text.split()

    def counts(self, segment: Segment) -> list[float]:
        return self._backend.counts(segment)

    def from_statistics(self, totals: NDArray[np.float64]) -> float:
        return self._backend.from_counts(totals.tolist())

    @cached_property
    def _backend(self) -> "_Sacrebleu | _Nltk":
        return _Nltk(self) if self.implementation == "nltk" else _Sacrebleu(self)


class _Sacrebleu:
    best = 100.0
    citation = "post2018"

    def __init__(self, chrf: Chrf) -> None:
        self.chrf, self.beta = chrf, 2 if chrf.beta is None else chrf.beta

    def counts(self, segment: Segment) -> list[float]:
        return sacrebleu_counts(self._scorer, segment)

    def from_counts(self, counts: list[float]) -> float:
        return sacrebleu_score(self._scorer, counts)

    @cached_property
    def _scorer(self) -> Any:
        from sacrebleu.metrics import CHRF

        chrf = self.chrf
        return CHRF(chrf.char_order, chrf.word_order, self.beta, chrf.lowercase, chrf.whitespace)


class _Nltk:
    best = 1.0
    citation = "bird2009"

    def __init__(self, chrf: Chrf) -> None:
        self.chrf, self.beta = chrf, 3 if chrf.beta is None else chrf.beta

    def counts(self, segment: Segment) -> list[float]:
        """The segment's score and a count of 1, so that the corpus score is the mean."""
        from nltk.translate.chrf_score import sentence_chrf

        texts = (segment.candidate, *segment.references)
        candidate, *references = map(str.lower, texts) if self.chrf.lowercase else texts
        options = (1, self.chrf.char_order, self.beta, not self.chrf.whitespace)
        return [max(sentence_chrf(text, candidate, *options) for text in references), 1]

    def from_counts(self, counts: list[float]) -> float:
        return counts[0] / counts[1]
