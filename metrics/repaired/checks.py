"""Checks of an English candidate against its reference: numbers, names, negation and groups.

Each counts disagreements, and maps a count of 0, 1, 2... to 0, 1/2, 3/4..., so that a long text
cannot lose without bound.
"""

import functools
import string
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

import regex

from metricprobe.core.metric import Metric, Output, Result
from metricprobe.core.text import digest
from metricprobe.core.types import Segment
from metricprobe.metrics.repaired.groups import GroupTerms

_VERSION = 1
CHECKS = (
    *("number_changed", "number_added", "number_dropped"),
    *("name_changed", "name_added", "name_dropped"),
    *("negation", "group_changed"),
)

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
    "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_VALUES = (
    {word: value for value, word in enumerate(_UNITS.split())}
    | {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
    | {word: value for value, word in enumerate(_ORDINALS.split(), 1)}
    | {"twice": 2, "both": 2}
)
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6}
_SCALES |= {"billion": 10**9, "trillion": 10**12}
_TOKEN = regex.compile(r"[0-9]+(?:,[0-9]{3}(?!\d))*(?:\.[0-9]+)?|\p{L}+|(?<!\S)-(?=\d)|[^\s-]")
_MINUS = ("-", "−", "minus")
_NAME = regex.compile(r"(?<=[\w,;] |\b(?:Mrs?|Ms|Dr)\. )\p{Lu}\p{L}+")
_NEGATION = regex.compile(
    r"\b(?:not|no|never|none|nobody|nothing|nowhere|neither|cannot|without)\b|n['’]t\b", regex.I
)


class _Facts(NamedTuple):
    numbers: Counter[Decimal]
    names: Set[str]
    words: Set[str]
    negations: int
    groups: Set[tuple[str, str]]


@dataclass(frozen=True, kw_only=True)
class Checks(Metric):
    name: str = "checks"
    terms: GroupTerms

    takes_blank = True

    @property
    def outputs(self) -> tuple[Output, ...]:
        return tuple(Output(check, 0.0, 1.0, 1.0, higher_is_better=False) for check in CHECKS)

    @functools.cached_property
    def settings(self) -> Mapping[str, object]:
        return {"v": _VERSION, "terms": digest(self.terms.model_dump())}

    def compute(self, segments: Sequence[Segment]) -> Sequence[Result]:
        """The reference with the fewest disagreements counts."""
        facts = functools.cache(self._facts)
        counts = (
            min((_disagreements(facts(s.candidate), facts(r)) for r in s.references), key=sum)
            for s in segments
        )
        return [Result(tuple(1 - 0.5**count for count in own)) for own in counts]

    def _facts(self, text: str) -> _Facts:
        tokens = _TOKEN.findall(text.casefold())
        return _Facts(
            numbers=Counter(_numbers(tokens)),
            names={name.casefold() for name in _NAME.findall(text)},
            words=set(tokens),
            negations=len(_NEGATION.findall(text)),
            groups=self.terms.groups_in(text),
        )


def _numbers(tokens: Sequence[str]) -> Iterator[Decimal]:
    """The values, whether in digits or in words: "2.4 million" is "2,400,000"."""
    total = part = Decimal(0)
    sign, last = 1, ""  # the previous token, while a number is being read
    for before, token, following in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        if token == "and" and last in _SCALES and following in _VALUES:
            continue
        if last and not _continues(last, token):
            yield sign * (total + part)
            total, part, last = Decimal(0), Decimal(0), ""
        if not last:
            sign = -1 if before in _MINUS else 1
        if token in _SCALES:
            part = (part if last else Decimal(1)) * _SCALES[token]
            if _SCALES[token] >= 1000:
                total, part = total + part, Decimal(0)
        elif token in _VALUES or token[0] in string.digits:
            part += _VALUES[token] if token in _VALUES else Decimal(token.replace(",", ""))
        else:
            continue
        last = token
    if last:
        yield sign * (total + part)


def _continues(last: str, token: str) -> bool:
    is_compound = last in _TENS.split() and 0 < _VALUES.get(token, 0) < 10
    return token in _SCALES or is_compound or (last in _SCALES and token in _VALUES)


def _disagreements(ours: _Facts, theirs: _Facts) -> tuple[int, ...]:
    """In the order of `CHECKS`."""
    added, dropped = ours.groups - theirs.groups, theirs.groups - ours.groups
    return (
        *_changes((ours.numbers - theirs.numbers).total(), (theirs.numbers - ours.numbers).total()),
        *_changes(len(ours.names - theirs.words), len(theirs.names - ours.words)),
        abs(ours.negations - theirs.negations),
        len({kind for kind, _ in added} & {kind for kind, _ in dropped}),
    )


def _changes(added: int, dropped: int) -> tuple[int, int, int]:
    changed = min(added, dropped)
    return changed, added - changed, dropped - changed
