"""What the metrics that count words and characters have in common."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from typing import Annotated, ClassVar

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from metricprobe.core.errors import UserError
from metricprobe.core.metric import CorpusLevel, Metric, Result
from metricprobe.core.text import is_blank, without_blanks
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.spacing import looks_tokenized, stays_unsplit

Floats = NDArray[np.float64]
NgramOrder = Annotated[int, Field(ge=1, le=20)]

_BATCH_CHARACTERS = 2**16


@cache
def library_version(package: str) -> str:
    """A library's name and version, found without importing it."""
    return f"{package}-{version(package)}"


def ngram_counts(words: Sequence[str], order: int) -> Counter[tuple[str, ...]]:
    return Counter(zip(*(words[start:] for start in range(order)), strict=False))


@dataclass(frozen=True, kw_only=True)
class LexicalMetric(Metric):
    """One score for each segment, flagged `unspaced_script` where the words cannot be found."""

    takes_blank: ClassVar[bool] = True

    @abstractmethod
    def words(self, text: str) -> list[str]: ...

    @property
    @abstractmethod
    def unspaced_remedy(self) -> str | None:
        """The option that suits a script without spaces; None when this setting already does."""

    @property
    @abstractmethod
    def tokenized_remedy(self) -> str | None:
        """What to do about text that is already tokenized; None where that does no harm."""

    def notices(self, results: Mapping[Segment, Result]) -> Iterator[str]:
        if any("unspaced_script" in result.flags for result in results.values()):
            yield (
                f"{self.name} cannot find the words of a script written without spaces (flag "
                f"unspaced_script), so near matches score as misses. Set {self.unspaced_remedy}."
            )
        if self.tokenized_remedy and (sides := looks_tokenized(results)):
            yield (
                f'Many {" and ".join(sides)} end in " .", so they look tokenized, and {self.name} '
                f"will not be comparable with published scores. {self.tokenized_remedy}."
            )

    def _flags(self, segment: Segment) -> tuple[str, ...]:
        texts = (segment.candidate, *segment.references)
        unsplit = self.unspaced_remedy and any(stays_unsplit(text, self.words) for text in texts)
        return ("unspaced_script",) if unsplit else ()


@dataclass(frozen=True, kw_only=True)
class CountingMetric(LexicalMetric, CorpusLevel):
    """A lexical metric whose segment and corpus scores come from the same counts."""

    @abstractmethod
    def counts(self, segments: Sequence[Segment]) -> Floats:
        """A row for each segment of a batch."""

    @abstractmethod
    def from_many_statistics(self, totals: Floats) -> Floats: ...

    def from_statistics(self, totals: Floats) -> float:
        return float(self.from_many_statistics(totals[None])[0])

    def segment_scores(self, segments: Sequence[Segment], counts: Floats) -> Floats:
        return self.from_many_statistics(counts)

    def compute(self, segments: Sequence[Segment]) -> list[Result]:
        if not segments:
            return []
        counts = self.sufficient_statistics(segments)
        scores = self.segment_scores(segments, counts).tolist()
        return [
            Result((score,), self._flags(segment), statistics=row.tobytes())
            for segment, score, row in zip(segments, scores, counts, strict=True)
        ]

    def sufficient_statistics(self, segments: Sequence[Segment]) -> Floats:
        counts = [self.counts(batch) for batch in _batches(segments)]
        return np.concatenate(counts, dtype=np.float64) if counts else np.zeros(0)

    @property
    def corpus_signature(self) -> str:
        return f"{self.signature}|level:corpus"


def quotient(top: Floats | float, bottom: Floats) -> Floats:
    """0 where the divisor is 0."""
    return np.where(bottom == 0, 0.0, top / np.where(bottom == 0, 1, bottom))


def _batches(segments: Sequence[Segment]) -> Iterator[list[Segment]]:
    """Segments without blanks, few enough at a time that the arrays of their n-grams stay small."""
    batch: list[Segment] = []
    size = 0
    for segment in map(_without_blanks, segments):
        batch.append(segment)
        size += len(segment.candidate) + sum(map(len, segment.references))
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _without_blanks(segment: Segment) -> Segment:
    # A blank reference could be the closest in length, which would remove the brevity penalty.
    references = without_blanks(segment.references)
    if not references:
        raise UserError("A corpus score needs a reference that is not blank for every segment.")
    return Segment("" if is_blank(segment.candidate) else segment.candidate, references)
