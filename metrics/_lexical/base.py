"""What the metrics that count words and characters have in common."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from typing import Annotated, Any

import numpy as np
import regex
from numpy.typing import NDArray
from pydantic import Field

from metricprobe.core.errors import UserError, notice
from metricprobe.core.metric import CorpusLevel, Metric, Result
from metricprobe.core.text import is_blank, without_blanks
from metricprobe.core.types import Segment

UNSPACED_SCRIPTS = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
_UNSPACED_RUN = regex.compile(f"[{UNSPACED_SCRIPTS}]{{2}}")

NgramOrder = Annotated[int, Field(ge=1, le=20)]


@cache
def library_version(package: str) -> str:
    """A library's name and version, found without importing it."""
    return f"{package}-{version(package)}"


def ngram_counts(words: Sequence[str], order: int) -> Counter[tuple[str, ...]]:
    return Counter(zip(*(words[start:] for start in range(order)), strict=False))


@dataclass(frozen=True, kw_only=True)
class LexicalMetric(Metric):
    """One score for each segment, flagged `unspaced_script` where the words cannot be found."""

    @abstractmethod
    def score(self, segment: Segment) -> float: ...

    @abstractmethod
    def words(self, text: str) -> list[str]: ...

    @property
    @abstractmethod
    def unspaced_remedy(self) -> str | None:
        """The option that suits a script without spaces; None when this setting already does."""

    def compute(self, segments: Sequence[Segment]) -> list[Result]:
        return [Result((self.score(segment),), self._flags(segment)) for segment in segments]

    def _flags(self, segment: Segment) -> tuple[str, ...]:
        texts = (segment.candidate, *segment.references)
        if self.unspaced_remedy is None or not any(map(self._stays_unsplit, texts)):
            return ()
        notice(
            f"{self.name} cannot find the words of a script written without spaces (flag "
            f"unspaced_script), so near matches score as misses. Set {self.unspaced_remedy}."
        )
        return ("unspaced_script",)

    def _stays_unsplit(self, text: str) -> bool:
        return bool(_UNSPACED_RUN.search(text) and any(map(_UNSPACED_RUN.search, self.words(text))))


@dataclass(frozen=True, kw_only=True)
class CountingMetric(LexicalMetric, CorpusLevel):
    """A lexical metric whose corpus score comes from counts summed over the segments."""

    @abstractmethod
    def counts(self, segment: Segment) -> list[float]: ...

    def score(self, segment: Segment) -> float:
        return self.from_statistics(np.array(self.counts(segment)))

    def sufficient_statistics(self, segments: Sequence[Segment]) -> NDArray[np.float64]:
        return np.array([self.counts(_without_blanks(s)) for s in segments], dtype=np.float64)

    @property
    def corpus_signature(self) -> str:
        return f"{self.signature}|level:corpus"


def sacrebleu_counts(scorer: Any, segment: Segment) -> list[float]:
    """A segment's statistics, by the hook that sacrebleu's own significance tests use."""
    streams = [[reference] for reference in segment.references]
    return list(scorer._extract_corpus_statistics([segment.candidate], streams)[0])


def sacrebleu_score(scorer: Any, counts: Sequence[float]) -> float:
    return float(scorer._compute_score_from_stats(list(counts)).score)


def _without_blanks(segment: Segment) -> Segment:
    # A blank reference could be the closest in length, which would remove the brevity penalty.
    references = without_blanks(segment.references)
    if not references:
        raise UserError("A corpus score needs a reference that is not blank for every segment.")
    return Segment("" if is_blank(segment.candidate) else segment.candidate, references)
