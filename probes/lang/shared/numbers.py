"""Another amount or year, in digits and in the text's own notation."""

import math
from collections.abc import Iterator

import regex

from metricprobe.probes._base.variants import Site
from metricprobe.probes._word_rules.reading import ParsedReading

_SMALLEST_CHANGE, _LARGEST_CHANGE = 0.2, 0.5
_YEARS_BACK = range(2, 10)


def quantities(reading: ParsedReading) -> Iterator[Site]:
    """An amount falls by a fifth or more, or rises if it counts what has no limit."""
    for found in reading.grammar.pattern("<amount>").finditer(reading.text):
        start, end = found.span()
        if (
            reading.is_before(end, "<counted>")
            and not reading.is_after(start, "<no_amount_after>")
            and not reading.grammar.pattern("<year>").fullmatch(found[0])
        ):
            written = reading.wording(start, end)
            for digits in _other_digits(reading, written, reading.is_before(end, "<limited>")):
                yield reading.replaced(start, end, digits)


def years(reading: ParsedReading) -> Iterator[Site]:
    """An earlier year, so that what has happened stays in the past. Plans are left alone."""
    for found in reading.grammar.pattern("<dated_year>").finditer(reading.text):
        if not reading.has(reading.sentence(found.start()), "<year>|<future>", found.span()):
            for back in reading.passage.a_few(_YEARS_BACK):
                yield reading.replaced(*found.span(), str(int(found[0]) - back))


def _other_digits(reading: ParsedReading, written: str, is_limited: bool) -> Iterator[str]:
    """Numbers with the same separators and final zeros, and neither 0 nor 1."""
    digits = regex.sub(r"\D", "", written)
    step = 10 ** min(len(digits) - len(digits.rstrip("0")), max(0, len(digits) - 2))
    value, rng = int(digits), reading.passage.rng
    for sign in (-1,) if is_limited else (-1, 1):
        share = _SMALLEST_CHANGE if is_limited else rng.uniform(_SMALLEST_CHANGE, _LARGEST_CHANGE)
        change = step * math.ceil(value * share / step)
        new = str(value + sign * change)
        if min(value, int(new)) > 1 and written.isdigit():
            yield new
        elif min(value, int(new)) > 1 and len(new) == len(digits):
            yield regex.sub(r"\d", "{}", written).format(*new)
