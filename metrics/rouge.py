"""ROUGE (Lin 2004), 0-1, equal to Google's rouge-score on ASCII text.

rouge-score deletes every other letter and fills a table of n² objects for ROUGE-L, so the counting
is done here and the tests hold it to that library. Words are runs of letters and digits of any
script with their combining marks. An emoji, or a character of a script written without spaces,
is a word by itself. Lsum takes each line for a sentence, unless `split_sentences` finds them. A
text of punctuation alone scores 0 and is flagged `no_words`.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from statistics import fmean
from typing import Annotated, ClassVar, Literal, NamedTuple, TypeVar

import regex
from pydantic import AfterValidator, BeforeValidator, Field

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Metric, Output, Result
from metricprobe.core.options import Many
from metricprobe.core.text import UNSPACED_SCRIPTS
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.base import library_version, ngram_counts
from metricprobe.metrics._lexical.lcs import Subsequences
from metricprobe.metrics._lexical.spacing import sides, with_line_breaks

_SUFFIXES = {"p": "_p", "r": "_r", "f": ""}
_LETTER = rf"[[\p{{L}}\p{{N}}]--[{UNSPACED_SCRIPTS}]]"
# Persian and Indic words hold the joiners U+200C and U+200D.
_WORD = regex.compile(
    rf"{_LETTER}(?:[\u200c\u200d]?[{_LETTER}\p{{M}}])*"
    r"|[\p{L}\p{N}]\p{M}*|\p{Extended_Pictographic}",
    regex.VERSION1,
)

Lines = list[list[str]]
_Choice = TypeVar("_Choice")
_Choices = Annotated[
    Many[_Choice], Field(min_length=1), AfterValidator(lambda names: tuple(dict.fromkeys(names)))
]
_Variant = Annotated[
    Literal["1", "2", "3", "4", "5", "6", "7", "8", "9", "L", "Lsum"],
    BeforeValidator(lambda name: str(name).removeprefix("rouge")),
]


class Overlap(NamedTuple):
    p: float
    r: float
    f: float


@dataclass(frozen=True, kw_only=True)
class Rouge(Metric):
    name: str = "rouge"
    variants: _Choices[_Variant] = ("1", "2", "L")
    measures: _Choices[Literal["p", "r", "f"]] = ("f",)
    """Any of p, r and f, which give `rouge1_p`, `rouge1_r` and `rouge1`."""
    stemming: bool = False
    references: Literal["max", "mean"] = "max"
    """`max` takes, for each variant, the reference with the best F; `mean` averages them all."""
    split_sentences: bool | None = None
    """Whether Lsum also ends a sentence at its punctuation. None refuses texts that need that."""

    takes_blank: ClassVar[bool] = True
    citations = ("lin2004",)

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
            "variants": ",".join(self.variants),
            "measures": ",".join(self.measures),
            "tok": "unicode",
            "stem": self.stemming and f"porter+{library_version('nltk')}",
            "refs": self.references,
            **({"split": "punctuation"} if self.split_sentences else {}),
        }

    @property
    def english_only(self) -> str | None:
        return "Porter's stemmer" if self.stemming else None

    def check_results(self, results: Mapping[Segment, Result]) -> None:
        if "Lsum" not in self.variants or self.split_sentences is not None:
            return
        for side, texts in sides(results).items():
            has_lines = any("\n" in text.strip() for text in texts)
            if not has_lines and any("\n" in with_line_breaks(text).strip() for text in texts):
                raise UserError(
                    f"The {side} have sentences but no line break, so {self.name}Lsum would take "
                    "each for one sentence. Put a sentence on each line, or set "
                    f"{self.config_key('split_sentences')}=true; false keeps them whole."
                )

    def compute(self, segments: Sequence[Segment]) -> list[Result]:
        return [self._result(segment) for segment in segments]

    def _result(self, segment: Segment) -> Result:
        candidate = self._lines(segment.candidate)
        references = [self._lines(text) for text in segment.references]
        pooled = [
            self._pool([_overlap(variant, candidate, lines) for lines in references])
            for variant in self.variants
        ]
        values = tuple(getattr(overlap, measure) for overlap in pooled for measure in self.measures)
        has_words = (candidate or not segment.candidate) and all(references)
        return Result(values, () if has_words else ("no_words",))

    def _lines(self, text: str) -> Lines:
        text = with_line_breaks(text) if self.split_sentences else text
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


@cache
def _stemmer() -> Callable[[str], str]:
    from nltk.stem.porter import PorterStemmer

    return lru_cache(maxsize=100_000)(PorterStemmer().stem)
