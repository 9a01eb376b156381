"""A number in digits made wrong, in the digits of its own script.

The new number needs the same form of the noun, by the plural rules of Unicode's CLDR: Russian has
"21 год", "22 года" and "25 лет". It also stays within what a month, an hour, a day or a share can
be, since the rule cannot read which of them it is.
"""

import functools
from collections.abc import Iterator

import regex
from babel import Locale, localedata

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Abstention, Site, Variant, alternatives
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.shared.units import SPACED_LETTER, pattern

NUMBER = pattern(r"\d+(?:[.,٫٬\u00a0\u202f ]\d{3}(?!\d))*(?:[.,٫]\d+)?")
# Before: "A380", "COVID-19", "#1", "3:1", "5 to 10". After: "4K", "3:1", "5 to 10".
_BOUND_BEFORE = pattern(rf"(?<={SPACED_LETTER}[-‑]?|[#@_/]|\d\D{{1,5}})")
_BOUND_AFTER = pattern(rf"(?!\p{{Hangul}}){SPACED_LETTER}|[_/]|\D{{1,5}}\d")
_CEILINGS = {12: 12, 23: 23, 31: 28, 59: 59, 99: 99}
"""A number up to the first stays at or below the second."""
_MOST_DIGITS = 7
"""A longer run is a telephone number or a code."""
_YEARS = range(1500, 2100)
_LEAST_CHANGE, _MOST_CHANGE = 1.2, 2.5


def wrong_digits(passage: Passage) -> Iterator[Variant | Abstention]:
    return alternatives("digits", _sites(passage), repair=False)


@functools.cache
def locale_of(code: str) -> Locale | None:
    """CLDR names more languages than it has data for."""
    return Locale(code) if localedata.exists(code) else None


def _sites(passage: Passage) -> Iterator[Site]:
    text = passage.text
    present = {number for one in (text, *passage.counterparts) for number in NUMBER.findall(one)}
    for number in NUMBER.finditer(text):
        if _BOUND_BEFORE.match(text, number.start()) or _BOUND_AFTER.match(text, number.end()):
            yield Abstention("the number is part of a name, a range, a time or a date")
            continue
        options = [new for new in _others(number[0], passage.language.code) if new not in present]
        yield from ([Edit(*number.span(), new)] for new in passage.a_few(options))


def _others(number: str, code: str) -> list[str]:
    """The digits before the first separator change, and what follows them stays."""
    head, rest = regex.split(r"(?<=^\d+)(?!\d)", number)
    if not int(head[0]) or len(head) > _MOST_DIGITS:
        return []
    zero = ord(head[0]) - int(head[0])
    digits = {ord("0") + digit: zero + digit for digit in range(10)}
    is_alike = functools.partial(_takes_the_same_form, int(head), locale_of(code))
    return [str(new).translate(digits) + rest for new in _nearby(int(head)) if is_alike(new)]


def _nearby(old: int) -> list[int]:
    if old < 2:  # many languages have no other number that is followed by a singular
        return []
    if old in _YEARS:
        return list(range(old - 10, old - 1))
    ceiling = next((new for top, new in _CEILINGS.items() if old <= top), 10 ** len(str(old)) - 1)
    # A round number stays round, and a long one keeps its last digits.
    step = 10 ** (len(str(old)) - 1) if old >= 100 or old % 10 == 0 else 1
    values = range(old % step, ceiling + 1, step)
    return [
        new
        for new in values
        if new > 1 and _LEAST_CHANGE <= max(new / old, old / new) <= _MOST_CHANGE
        if old < 1000 or len(str(new)) == len(str(old))
    ]


def _takes_the_same_form(old: int, locale: Locale | None, new: int) -> bool:
    if locale is None:
        return old % 10 == new % 10 and (old % 100 > 20) == (new % 100 > 20)
    return all(form(old) == form(new) for form in (locale.plural_form, locale.ordinal_form))
