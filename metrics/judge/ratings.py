"""Reads a rating from an answer. Where the answer leaves doubt, there is no rating."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from metricprobe.metrics.judge.answers import Answer
from metricprobe.metrics.judge.statements import Grammar, stated

_KEYS = (
    *("final_score", "final_rating", "overall_score", "overall_rating", "overall"),
    *("score", "rating", "grade", "result", "answer", "verdict"),
)
# A number that does not begin a range ("3-4", "1 to 5"), "4,5" or "4th".
_VALUE = (
    r"(?P<value>-?\d+(?:\.\d+)?)(?![\w%]|[.,]\d| ?(?:[-–]|to|or) ?\d)"
    r"(?:[*\] ]*(?:/|out of|of) ?(?P<top>\d+)"
    r"| on a (?:scale (?:of|from) )?\d+(?:-| to )(?P<to>\d+))?"
)
_MARKS = r"""[ \t*_#`\[\]("']*"""
_NAME = r"(?:rating|score|grade)"
_LABEL = rf"(?:(?:final|overall|total|my) )?(?:{_NAME}|answer|verdict)\**(?: ?\([^()\n]*\))?"
_UNIT = r"(?: (?:stars?|points?))?"
_CLAUSE_END = rf"{_UNIT}(?={_MARKS}(?:$|[.,;:!()–—-]|because|since|as\b|overall|for\b))"
_GRAMMAR = Grammar(
    verdict=rf"{_MARKS}(?:{_LABEL}[\s*:=]*{_MARKS})?{_VALUE}{_UNIT}{_MARKS}[.)!]*{_MARKS}",
    phrases=[
        rf"\b{_LABEL}[*\s]*[:=]\s*{_MARKS}{_VALUE}",
        # At the very start, unless it numbers the first point of a list.
        rf"\A(?!(?s:.*)(?:\n|\. )\W*2[.)] ){_MARKS}{_VALUE}{_CLAUSE_END}",
        rf"\b(?:{_NAME}(?: is| of| would be)|(?:rate|give|score) (?:it|this|the)(?: \w+)?(?: as)?)"
        rf"(?: an?)? {_MARKS}{_VALUE}{_CLAUSE_END}",
    ],
    keys=_KEYS,
    value=lambda match: float(match["value"]),
)


class Stated(NamedTuple):
    """A rating as the answer gives it."""

    value: float
    top: int | None
    """The scale's highest rating, where the answer names it, as in 2/10."""
    end: int
    """Where the number ends in the answer's conclusion."""


def stated_rating(answer: Answer, pattern: re.Pattern[str] | None = None) -> Stated | None:
    if not (found := stated(answer, _GRAMMAR, pattern)):
        return None
    # The first statement is where the judge decided; any of them may name the scale.
    top = next((int(top) for match in found if (top := match["top"] or match["to"])), None)
    return Stated(_GRAMMAR.value(found[0]), top, found[0].end("value"))


def chances_at(answer: Answer, rating: Stated) -> dict[str, float]:
    """The probabilities of the tokens in the rating's place, if the server gave them.

    Numbers are counted from the end, since the tokens may begin with reasoning that the text lacks.
    """
    runs = list(re.finditer(r"\d+", answer.conclusion))
    for run, (digits, chances) in zip(runs[::-1], answer.numbers[::-1], strict=False):
        if run[0] != digits:
            break
        if run.end() == rating.end and float(digits) == rating.value:
            return chances
    return {}


def expected_rating(
    chances: Iterable[tuple[str, float]], ratings: Sequence[str]
) -> tuple[float, float]:
    """The mean rating, given that the answer is one, and the probability that it is one."""
    rated = [(int(text), chance) for text, chance in chances if text.strip() in ratings]
    mass = sum(chance for _, chance in rated)
    mean = sum(rating * chance for rating, chance in rated) / (mass or 1)
    return min(max(mean, float(ratings[0])), float(ratings[-1])), mass
