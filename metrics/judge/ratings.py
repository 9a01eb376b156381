"""Reads a rating from an answer. Where the answer leaves doubt, there is no rating."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from metricprobe.metrics.judge.answers import Answer, is_asserted, json_field, unquoted

_KEYS = (
    *("final_score", "final_rating", "overall_score", "overall_rating", "overall"),
    *("score", "rating", "grade", "result", "answer", "verdict"),
)
# Not the start of a range ("3-4", "1 to 5"), of "4,5" or of "4th".
_VALUE = (
    r"(?P<value>-?\d+(?:\.\d+)?)(?![\w%]|[.,]\d| ?(?:[-–]|to|or) ?\d)"
    r"(?:[*\] ]*(?:/|out of|of) ?(?P<top>\d+)"
    r"| on a (?:scale (?:of|from) )?\d+(?:-| to )(?P<to>\d+))?"
)
_MARKS = r"""[ \t*_#`\[\]("']*"""
_NAME = r"(?:rating|score|grade)"
_LABEL = rf"(?:(?:final|overall|total|my) )?(?:{_NAME}|answer|verdict)\**(?: ?\([^()\n]*\))?"
_UNIT = r"(?: (?:stars?|points?))?"
_LINE_END = rf"{_UNIT}{_MARKS}[.)!]*{_MARKS}$"
_CLAUSE_END = rf"{_UNIT}(?={_MARKS}(?:$|[.,;:!()–—-]|because|since|as\b))"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.MULTILINE)


_LINE = _pattern(rf"^{_MARKS}(?:{_LABEL}[\s*:=]*{_MARKS})?{_VALUE}{_LINE_END}")
_TAGGED = _pattern(rf"(?:\[\[|\[RESULT\]|<(?:{_NAME}|answer)>|\\boxed\{{)\s*{_VALUE}")
_LABELLED = _pattern(rf"(?:^|(?<=[.!?] )){_MARKS}{_LABEL}[*\s]*[:=]\s*{_MARKS}{_VALUE}")
_OPENING = _pattern(rf"\A{_MARKS}{_VALUE}{_CLAUSE_END}")
_IN_PROSE = _pattern(
    rf"\b(?:{_NAME}(?: is| of| would be|:)|(?:rate|give|score) (?:it|this|the)(?: \w+)?(?: as)?)"
    rf"(?: an?)? {_MARKS}{_VALUE}{_CLAUSE_END}"
)
_SECOND_POINT = _pattern(r"(?:^|\. )\W*2[.)] ")


class Stated(NamedTuple):
    """A rating as the answer gives it."""

    value: float
    top: int | None
    """The scale's highest rating, where the answer names it, as in 2/10."""
    end: int
    """Where the number ends in the answer's conclusion; -1 if that is not known."""


def stated_rating(answer: Answer, pattern: re.Pattern[str] | None = None) -> Stated | None:
    text = answer.conclusion
    if not answer.is_whole:
        # Reasoning may name ratings on its way, so only a first line that is a rating counts.
        return None if pattern else _stated(_LINE.match(text))
    if pattern:
        found = [match for match in pattern.finditer(text) if match[1] is not None]
        return _alone(found[-1][1], found[-1].end(1)) if found else None
    if field := json_field(text, _KEYS):
        return _alone(*field)
    return _in_text(unquoted(text))


def chances_at(answer: Answer, stated: Stated) -> dict[str, float]:
    """The probabilities of the tokens in the rating's place, if the server gave them.

    Numbers are counted from the end, since the tokens may begin with reasoning that the text lacks.
    """
    runs = list(re.finditer(r"\d+", answer.conclusion))
    for run, (digits, chances) in zip(runs[::-1], answer.numbers[::-1], strict=False):
        if run[0] != digits:
            break
        if run.end() == stated.end and float(digits) == stated.value:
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


def _in_text(text: str) -> Stated | None:
    """All its statements of a rating must agree, unless the answer closes with a final one."""
    lines, tagged = list(_LINE.finditer(text)), list(_TAGGED.finditer(text))
    opening = [] if _SECOND_POINT.search(text) else list(_OPENING.finditer(text))
    prose = filter(is_asserted, _IN_PROSE.finditer(text))
    every = sorted([*lines, *tagged, *opening, *_LABELLED.finditer(text), *prose], key=re.Match.end)
    if len({float(match["value"]) for match in every}) == 1:
        # The first statement is where the judge decided; any of them may name the scale.
        first, tops = _stated(every[0]), (match["top"] or match["to"] for match in every)
        return first and first._replace(top=next((int(top) for top in tops if top), None))
    closing = [match for match in [*tagged, *lines] if not re.search(r"\d", text[match.end() :])]
    opens_with_one = bool(lines) and lines[0].start() == 0
    return _stated(closing[-1]) if closing and not opens_with_one else None


def _alone(text: str, end: int) -> Stated | None:
    stated = _stated(found := _LINE.fullmatch(text.strip()))
    return found and stated and stated._replace(end=end - (len(text) - found.end("value")))


def _stated(match: re.Match[str] | None) -> Stated | None:
    if match is None:
        return None
    top = match["top"] or match["to"]
    return Stated(float(match["value"]), int(top) if top else None, match.end("value"))
