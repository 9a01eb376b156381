"""Trivial baselines, which show what a metric can score on a suite without reading for meaning."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from metricprobe.core.metric import Metric, Output, Result
from metricprobe.core.text import digest, edit_similarity, folded_words, source_overlap
from metricprobe.core.types import Segment


@dataclass(frozen=True, kw_only=True)
class _TrivialBaseline(Metric):
    takes_blank: ClassVar[bool] = True

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, 0.0, 1.0, worst=0.0),)

    @property
    def settings(self) -> dict[str, object]:
        # The kind keeps two baselines apart in the cache, whatever they are named.
        return {"version": 1, "sentinel": type(self).__name__}


@dataclass(frozen=True, kw_only=True)
class Constant(_TrivialBaseline):
    """1 for any text, so every contrast is a tie."""

    name: str = "constant"
    needs_references: ClassVar[bool] = False

    @property
    def settings(self) -> dict[str, object]:
        return super().settings | {"version": 2}  # version 1 gave 0 to a blank

    def compute(self, segments: Sequence[Segment]) -> list[Result]:
        return [Result((1.0,))] * len(segments)


@dataclass(frozen=True, kw_only=True)
class Random(_TrivialBaseline):
    """A uniform number that only the seed and the texts decide, so no batch or order moves it."""

    name: str = "random"
    seed: int = 0
    needs_references: ClassVar[bool] = False

    @property
    def settings(self) -> dict[str, object]:
        return super().settings | {"seed": self.seed}

    def compute(self, segments: Sequence[Segment]) -> list[Result]:
        hashes = (digest([self.seed, s.candidate, s.references, s.source]) for s in segments)
        return [Result((int(own, 16) / 16 ** len(own),)) for own in hashes]


@dataclass(frozen=True, kw_only=True)
class EditSimilarity(_TrivialBaseline):
    """One minus the normalised edit distance in characters to the nearest reference."""

    name: str = "edit_similarity"

    def compute(self, segments: Sequence[Segment]) -> list[Result]:
        return [Result((edit_similarity(s.candidate, s.references),)) for s in segments]


@dataclass(frozen=True, kw_only=True)
class SourceOverlap(_TrivialBaseline):
    """The share of the candidate's words and pairs of words that the source has."""

    name: str = "source_overlap"
    needs_references: ClassVar[bool] = False
    needs_source: ClassVar[bool] = True

    def compute(self, segments: Sequence[Segment]) -> list[Result]:
        return [Result((source_overlap(s.candidate, s.source or ""),)) for s in segments]


class _WordCounts(_TrivialBaseline):
    @abstractmethod
    def compare(self, candidate: Counter[str], reference: Counter[str]) -> float: ...

    def compute(self, segments: Sequence[Segment]) -> list[Result]:
        bags = (map(_bag, (segment.candidate, *segment.references)) for segment in segments)
        return [Result((max(self.compare(own, r) for r in others),)) for own, *others in bags]


@dataclass(frozen=True, kw_only=True)
class Length(_WordCounts):
    """The shorter text's length over the longer's, in words and punctuation marks."""

    name: str = "length"

    def compare(self, candidate: Counter[str], reference: Counter[str]) -> float:
        shorter, longer = sorted([candidate.total(), reference.total()])
        return shorter / longer


@dataclass(frozen=True, kw_only=True)
class BagOfWords(_WordCounts):
    """F1 of the words and punctuation marks, whatever their case and order."""

    name: str = "bag_of_words"

    def compare(self, candidate: Counter[str], reference: Counter[str]) -> float:
        return 2 * (candidate & reference).total() / (candidate.total() + reference.total())


def _bag(text: str) -> Counter[str]:
    return Counter(folded_words(text))
