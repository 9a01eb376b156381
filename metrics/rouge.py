"""ROUGE (Lin 2004), 0-1, equal to Google's rouge-score on ASCII text.

rouge-score deletes every other letter and fills a table of n² objects for ROUGE-L, so the counting
is done here and the tests hold it to that library. Words are runs of letters and digits of any
script with their combining marks. An emoji, or a character of a script written without spaces,
is a word by itself. Lsum takes each line for a sentence. A text of punctuation alone scores 0
and is flagged `no_words`.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from statistics import fmean
from typing import NamedTuple

import regex

from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.metric import Metric, Output, Result
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.base import (
    UNSPACED_SCRIPTS,
    ngram_counts,
    release,
    require_switches,
)
from metricprobe.metrics._lexical.lcs import Subsequences

_VARIANTS = [*"123456789", "L", "Lsum"]
_SUFFIXES = {"p": "_p", "r": "_r", "f": ""}
_LETTER = rf"[[\p{{L}}\p{{N}}]--[{UNSPACED_SCRIPTS}]]"
# Persian and Indic words hold the joiners U+200C and U+200D.
_WORD = regex.compile(
    rf"{_LETTER}(?:[\u200c\u200d]?[{_LETTER}\p{{M}}])*"
    r"|[\p{L}\p{N}]\p{M}*|\p{Extended_Pictographic}",
    regex.VERSION1,
)

Lines = list[list[str]]


class Overlap(NamedTuple):
    p: float
    r: float
    f: float


@dataclass(frozen=True, kw_only=True)
class Rouge(Metric):
    name: str = "rouge"
    variants: Sequence[int | str] = (1, 2, "L")
    measures: Sequence[str] = ("f",)
    """Any of p, r and f, which give `rouge1_p`, `rouge1_r` and `rouge1`."""
    stemming: bool = False
    references: str = "max"
    """`max` takes, for each variant, the reference with the best F; `mean` averages them all."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "variants", _chosen("ROUGE variant", self.variants, _VARIANTS))
        object.__setattr__(self, "measures", _chosen("ROUGE measure", self.measures, [*_SUFFIXES]))
        require_choice("way to pool ROUGE's references", self.references, ["max", "mean"])
        require_switches(self, "stemming")

    @property
    def outputs(self) -> tuple[Output, ...]:
        return tuple(
            Output(f"{self.name}{variant}{_SUFFIXES[measure]}", 0.0, 1.0, worst=0.0)
            for variant in self.variants
            for measure in self.measures
        )

    @property
    def settings(self) -> dict[str, object]:
        return {
            "version": 1,
            "variants": ",".join(map(str, self.variants)),
            "measures": ",".join(self.measures),
            "tok": "unicode",
            "stem": self.stemming and f"porter+{release('nltk')}",
            "refs": self.references,
        }

    @property
    def citations(self) -> tuple[str, ...]:
        return ("lin2004",)

    def compute(self, segments: Sequence[Segment]) -> list[Result]:
        return [self._result(segment) for segment in segments]

    def _result(self, segment: Segment) -> Result:
        candidate = self._lines(segment.candidate)
        references = [self._lines(text) for text in segment.references]
        pooled = [
            self._pool([_overlap(str(variant), candidate, lines) for lines in references])
            for variant in self.variants
        ]
        values = tuple(getattr(overlap, measure) for overlap in pooled for measure in self.measures)
        return Result(values, () if candidate and all(references) else ("no_words",))

    def _lines(self, text: str) -> Lines:
        lines = [words for line in text.lower().split("\n") if (words := _WORD.findall(line))]
        if not self.stemming:
            return lines
        stem = _stemmer()
        return [[stem(word) if len(word) > 3 else word for word in words] for words in lines]

    def _pool(self, overlaps: list[Overlap]) -> Overlap:
        if self.references == "max":
            return max(overlaps, key=lambda overlap: overlap.f)
        return Overlap(*map(fmean, zip(*overlaps, strict=True)))


def _overlap(variant: str, candidate: Lines, reference: Lines) -> Overlap:
    ours, theirs = ([word for line in lines for word in line] for lines in (candidate, reference))
    order = int(variant) if variant.isdigit() else 1
    if variant.isdigit():
        hits = (ngram_counts(ours, order) & ngram_counts(theirs, order)).total()
    elif variant == "L" or len(candidate) == len(reference) == 1:
        hits = Subsequences(theirs).length(ours)
    else:
        hits = (_union_of_subsequences(candidate, reference) & Counter(ours)).total()
    if not hits:
        return Overlap(0.0, 0.0, 0.0)
    precision, recall = hits / (len(ours) - order + 1), hits / (len(theirs) - order + 1)
    # 2PR/(P+R) in one division, so that equal fractions tie exactly.
    return Overlap(precision, recall, 2 * hits / (len(ours) + len(theirs) - 2 * (order - 1)))


def _union_of_subsequences(candidate: Lines, reference: Lines) -> Counter[str]:
    """The reference's words that lie on a longest subsequence with some line of the candidate."""
    words: Counter[str] = Counter()
    for line in reference:
        shared = Subsequences(line)
        positions = {position for other in candidate for position in shared.positions(other)}
        words.update(line[position] for position in positions)
    return words


def _chosen(kind: str, given: object, choices: list[str]) -> tuple[str, ...]:
    values = given if isinstance(given, Sequence) and not isinstance(given, str) else [given]
    names = tuple(dict.fromkeys(str(value).removeprefix("rouge") for value in values))
    if not names:
        raise UserError(f"No {kind} is chosen. Choose from: {', '.join(choices)}.")
    for name in names:
        require_choice(kind, name, choices)
    return names


@cache
def _stemmer() -> Callable[[str], str]:
    from nltk.stem.porter import PorterStemmer

    return lru_cache(maxsize=100_000)(PorterStemmer().stem)
