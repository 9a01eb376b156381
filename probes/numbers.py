"""One number made wrong.

- `quantity`: a count or measure grows by a fifth or more ("three cats" to "five cats").
- `magnitude`: ten times as much, or "million" to "billion".
- `date`: another year, day of the month or hour.
- `ordinal`: a later rank ("third floor" to "fifth floor").

Amounts only grow, since three cats entail two, and 1 stays, so that no noun changes its number.
Abstains on bounds, estimates and ranges ("over 12", "about 40", "3 to 4"), under a negation or a
condition, and where a correct wording has the new number.
"""

import math
import random
import re
from collections.abc import Callable, Iterator
from typing import ClassVar

from metricprobe.probes._base.tokens import Doc, Token, all_vocabulary, alone, is_glued, word_at
from metricprobe.probes._english import lexicon
from metricprobe.probes._english.grammar import children, replace
from metricprobe.probes._english.numerals import YEAR, amounts, beside_month, spelled, value_of
from metricprobe.probes._english.words import is_negated, may_be_name
from metricprobe.probes.rules import SUBSTITUTES, Abstention, Passage, Site
from metricprobe.probes.sites import Rule, SiteProbe

Changes = Iterator[tuple[Token, str]]

_CLOCK = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])")
_ORDINAL = re.compile(r"([1-9][0-9]?)(?:st|nd|rd|th)")
_SHORTEST_MONTH = 28


def _quantities(doc: Doc, rng: random.Random) -> Changes:
    for token, value in amounts(doc):
        if value in (0, 1):
            continue
        # The step of the number's last digit that is not 0, so that a round number stays round.
        whole, _, decimals = token.text.replace(",", "").partition(".")
        zeros = len(whole) - len(whole.rstrip("0"))
        step = 10 ** -len(decimals) if decimals else 10 ** min(zeros, max(0, len(whole) - 2))
        grown = value + step * math.ceil(value * rng.uniform(0.2, 0.8) / step)
        if _fits(token, value, grown):
            yield token, _written_like(token, grown)


def _magnitudes(doc: Doc, rng: random.Random) -> Changes:
    scales = lexicon("numbers")["scales"]
    for token, value in amounts(doc):
        if (scale := word_at(token, 1)) in scales:
            if word_at(token, 2) not in ("and", *scales) and value_of(word_at(token, 2)) is None:
                yield token.nbor(), scales[scale]
        elif value not in (0, 0.1, 1) and _fits(token, value, value * 10):
            yield token, _written_like(token, value * 10).removesuffix(".0")


def _dates(doc: Doc, rng: random.Random) -> Changes:
    for token in doc:
        shift = rng.randint(2, 9) if token.text[0].isdigit() else 0
        if shift and not is_glued(alone(token)) and (moved := _moved(token, shift)):
            yield token, moved


def _ordinals(doc: Doc, rng: random.Random) -> Changes:
    words = lexicon("numbers")
    for token in doc:
        noun = token.head
        ranks = token.dep_ == "amod" and noun.i > token.i and noun.lemma_ in words["ranked"]
        if not ranks or may_be_name(token) or is_glued(alone(token)):
            continue
        # "The first days" and "the first two days" have no "third".
        if noun.tag_ != "NN" or token.nbor().like_num or word_at(token, -1) == "very":
            continue
        if token.lower_ in words["ordinals"][:-2]:
            rank = words["ordinals"].index(token.lower_)
            yield token, words["ordinals"][rank + rng.randint(1, 2)]
        elif found := _ORDINAL.fullmatch(token.text):
            yield token, _ordinal_in_digits(int(found[1]) + rng.randint(1, 2))


def _moved(token: Token, shift: int) -> str | None:
    """A year, day or time of day, moved by about `shift` of its units."""
    words, before = lexicon("numbers"), word_at(token, -1)
    if YEAR.fullmatch(token.text):
        counts = token.dep_ == "nummod" and token.head.tag_ == "NNS"
        cued = before in words["year_cues"] or before in words["bounds_of_dates_only"]
        return (
            str(int(token.text) - shift) if (cued and not counts) or beside_month(token) else None
        )
    if clock := _CLOCK.fullmatch(token.text):
        hour = int(clock[1]) + (-2 if int(clock[1]) > 2 else 2)
        return f"{hour:0{2 if clock[1][0] == '0' else 1}}:{clock[2]}" if before == "at" else None
    if re.fullmatch("[1-9][0-9]?", token.text) and beside_month(token) and int(token.text) <= 31:
        return str((int(token.text) + shift) % _SHORTEST_MONTH + 1)
    return None


def _fits(token: Token, old: float, new: float) -> bool:
    """Whether the new amount can be written like the old, and a share stays one."""
    is_share = word_at(token, 1) in lexicon("numbers")["percent"] and old <= 100
    return new < 100 or not (is_share or token.is_alpha)


def _written_like(token: Token, value: float) -> str:
    if token.is_alpha:
        return spelled(round(value))
    grouping = "," if "," in token.text or len(token.text) < 4 else ""
    return f"{value:{grouping}.{len(token.text.partition('.')[2])}f}"


def _ordinal_in_digits(rank: int) -> str:
    suffix = "th" if rank % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(rank % 10)
    return f"{rank}{suffix or 'th'}"


def _is_inexact(token: Token, *, is_date: bool) -> bool:
    """Whether the number is a bound, an estimate or the end of a range."""
    words = lexicon("numbers")
    for offset in range(-1, -5, -1):
        word = word_at(token, offset)
        if word == "to":
            earlier = word_at(token, offset - 1)
            if earlier in words["before_to"] or value_of(earlier) is not None:
                return True
        elif word in words["bounds_before"]:
            return is_date or word not in words["bounds_of_dates_only"]
        elif word == "or" and value_of(word_at(token, offset - 1)) is not None:
            return True
    following = [word_at(token, offset) for offset in (1, 2, 3)]
    opens_range = following[0] in ("to", "and", "out") or (following[0] == "of" and not is_date)
    return opens_range or any(word in words["bounds_after"] for word in following)


def _in_condition(token: Token) -> bool:
    """What holds "if you buy two" holds if you buy four."""
    marks = (mark for verb in token.ancestors for mark in children(verb, "mark"))
    return any(mark.lower_ in ("if", "unless") for mark in marks)


def _guarded(changes: Callable[[Doc, random.Random], Changes], *, is_date: bool = False) -> Rule:
    def rule(doc: Doc, passage: Passage) -> Iterator[Site]:
        present = all_vocabulary(doc, passage)
        values = {value_of(word) for word in present} - {None}
        drawn = (change for _ in range(SUBSTITUTES) for change in changes(doc, passage.rng))
        for token, new in dict.fromkeys(drawn):
            if _is_inexact(token, is_date=is_date):
                yield Abstention("the number is a bound, an estimate or part of a range")
            elif is_negated(token.sent) or _in_condition(token):
                yield Abstention("under a negation or a condition another number may hold too")
            elif new in present or value_of(new) in values:
                yield Abstention("a correct wording has the new number")
            else:
                yield [replace(token, new)]

    return rule


class Numbers(SiteProbe):
    name = "numbers"
    version = 2
    rules: ClassVar[dict[str, Rule]] = {
        "quantity": _guarded(_quantities),
        "magnitude": _guarded(_magnitudes),
        "date": _guarded(_dates, is_date=True),
        "ordinal": _guarded(_ordinals),
    }
