"""Reads and writes English numbers below a hundred, and finds the numbers of a text."""

import functools
import re
from collections.abc import Iterator

from metricprobe.probes._base.tokens import Doc, Token, alone, is_glued, word_at
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.grammar import children
from metricprobe.probes.lang.en.words import MONTHS, YEAR, in_fixed_expression, may_be_name

# No leading zero ("007"), and at most twelve digits before the point.
_DIGITS = re.compile(r"(?:[1-9][0-9]{0,2}(?:,[0-9]{3}){1,3}|[1-9][0-9]{0,11}|0)(?:\.[0-9]{1,2})?")


def spelled(value: int) -> str:
    """A number from 0 to 99 in words."""
    words = lexicon("numbers")
    if value < 20:
        return str(words["units"][value])
    tens, units = divmod(value, 10)
    return f"{words['tens'][tens - 2]}-{spelled(units)}" if units else str(words["tens"][tens - 2])


def value_of(word: str) -> float | None:
    if _DIGITS.fullmatch(word):
        return float(word.replace(",", ""))
    return _values().get(word.lower())


def amounts(doc: Doc) -> Iterator[tuple[Token, float]]:
    """Numbers of one token that count or measure something: no dates, labels or parts of names."""
    for token in doc:
        value = value_of(token.text)
        if value is not None and _counts(token) and not _is_fragment(token):
            yield token, value


def beside_month(token: Token) -> bool:
    return any(t.text in MONTHS for t in token.doc[max(0, token.i - 1) : token.i + 2])


@functools.cache
def _values() -> dict[str, int]:
    return {spelled(value): value for value in range(100)}


def _counts(token: Token) -> bool:
    words, following = lexicon("numbers"), word_at(token, 1)
    if beside_month(token) or YEAR.fullmatch(token.text) or following in words["clock_cues"]:
        return False
    if following in words["scales"] or following in words["percent"]:
        return True
    if token.i and token.nbor(-1).is_currency:
        return True
    noun = token.head
    counted = token.dep_ == "nummod" and noun.i > token.i and noun.tag_ == "NNS"
    return counted and not children(noun, "predet") and not may_be_name(noun)


def _is_fragment(token: Token) -> bool:
    if is_glued(alone(token)) or in_fixed_expression(token, "numbers") or may_be_name(token):
        return True
    before, after = word_at(token, -1), word_at(token, 1)
    is_label = token.i > 0 and token.nbor(-1).is_upper and token.is_digit  # "ISO 9001 rules"
    is_label |= before in lexicon("numbers")["labels"]
    if is_label and word_at(token, 1) not in lexicon("numbers")["scales"]:
        return True
    if value_of(before) is not None or value_of(after) is not None:
        return True
    scales = lexicon("numbers")["scales"]
    return before in scales or (before == "and" and word_at(token, -2) in scales)
