"""Two numbers of one kind change places, or one goes to another noun."""

import itertools
import re
from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, Token, alone, is_attached, word_at
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en.grammar import children, mid_sentence_text
from metricprobe.probes.lang.en.numerals import beside_month, value_of
from metricprobe.probes.lang.en.reordering.kinds import noun_class
from metricprobe.probes.lang.en.reordering.nouns import is_free
from metricprobe.probes.lang.en.reordering.phrases import SYMMETRIC, swap, words
from metricprobe.probes.lang.en.words import ADULT_AGE, YEAR, mentions

_SUM = re.compile(r"(?<![\w-])([$£€])\d+(?:[,.]\d+)*( ?(?:[mb]illion|bn|m))?(?![\w-]|[,.]\d)")
_IMPOSSIBLE = Abstention("a number might be impossible in the other's place")


def numbers(sentence: Span) -> Iterator[Site]:
    yield from _ages(sentence)
    yield from _sums(sentence)
    for first, second in itertools.combinations(filter(_is_amount, sentence), 2):
        units = _unit(first), _unit(second)
        is_size = units[0] == units[1] and second.i - first.i < 5  # 3 feet by 4 feet
        if is_size or first.head == second.head or _value(first) == _value(second):
            yield SYMMETRIC
        elif _are_ordered(first, second) or not _are_comparable(first, second):
            yield _IMPOSSIBLE
        else:
            yield swap(alone(first), alone(second))


def moved_number(sentence: Span) -> Iterator[Site]:
    """ "Six men chased thieves" becomes "Men chased six thieves"."""
    for number, noun in itertools.product(filter(_is_count, sentence), sentence):
        counted, place = number.head, noun.left_edge
        if counted.left_edge != number or any(number.children) or not noun_class(counted):
            continue
        if noun.tag_ != "NNS" or noun.lemma_ == counted.lemma_ or not noun_class(noun):
            continue
        if not is_free(noun) or any(t.dep_ != "amod" or not t.is_lower for t in noun.lefts):
            continue
        before = [word_at(place, -1), word_at(number, -1), *(t.lower_ for t in noun.lefts)]
        is_bound = not set(before).isdisjoint(("of", "to", "for", *words("amounts")))
        if not is_bound and _value(number) <= 100 and noun.lower_ not in words("uncounted"):
            moved = f"{mid_sentence_text(alone(number))} "
            if place.is_lower:
                yield [Edit(number.idx, number.nbor().idx, ""), Edit(place.idx, place.idx, moved)]


def _are_ordered(first: Token, second: Token) -> bool:
    """Whether the words say which is the greater: a range, a change, a part of a whole."""
    sentence, between = first.sent, first.doc[first.i : second.i]
    if (
        mentions(between, ("per", "(", "or", "which", "whom", "a", "i.e."))
        or word_at(second, -1) == "of"
    ):
        return True
    return mentions(sentence, words("ranking")) and (
        _unit(first) == _unit(second) or not (_is_count(first) and _is_count(second))
    )


def _are_comparable(first: Token, second: Token) -> bool:
    low, high = sorted((_value(first), _value(second)))
    units = {_unit(first), _unit(second)}
    is_whole = {"." in first.text, "." in second.text}
    is_bound = any(word_at(token, -1) in words("amounts") for token in (first, second))
    if is_bound and low < 10 <= high:  # "more than two people"
        return False
    if len(units) == 1:
        return high <= 20 * low
    if len(is_whole) > 1 or units & {"%", *words("scales"), *words("units")}:
        return False
    if units & set(words("bounded_units")):
        return high <= min(3 * low, 100)
    return high <= 6 * low and not mentions(first.sent, ("including", "total", "them", "per"))


def _sums(sentence: Span) -> Iterator[Site]:
    doc, offset = sentence.doc, sentence.start_char
    for one, other in itertools.combinations(_SUM.finditer(sentence.text), 2):
        first, second = (doc.char_span(offset + m.start(), offset + m.end()) for m in (one, other))
        if not first or not second or one[1] != other[1] or bool(one[2]) != bool(other[2]):
            continue
        if one[0] == other[0] or second.start - first.end < 3:
            yield SYMMETRIC
        else:
            yield _IMPOSSIBLE if _are_ordered(first[0], second[0]) else swap(first, second)


def _ages(sentence: Span) -> Iterator[Site]:
    """Of two adults or two children, since each is also called a man or a girl."""
    found = [token for token in sentence if token.text.isdecimal() and _is_age(token)]
    for first, second in itertools.combinations(found, 2):
        alike = (int(first.text) >= ADULT_AGE) == (int(second.text) >= ADULT_AGE)
        same_noun = word_at(first, 1) == "-" and word_at(first, 5) == word_at(second, 5)
        if alike and first.text != second.text and not same_noun:
            yield (
                _IMPOSSIBLE
                if mentions(sentence, words("kin"))
                else swap(alone(first), alone(second))
            )


def _is_age(number: Token) -> bool:
    if word_at(number, -1) == word_at(number, 1) == ",":
        return number.i > 1 and number.nbor(-2).ent_type_ == "PERSON" and len(number.text) < 3
    return [word_at(number, n) for n in (2, 4)] == ["year", "old"] and word_at(number, -1) != "and"


def _is_amount(token: Token) -> bool:
    """A count, a share, so many millions, or a count without its noun: "and injured 40"."""
    if _is_count(token):
        return True
    if not _is_whole_number(token):
        return False
    is_bare = token.ent_type_ == "CARDINAL" and token.dep_ in ("dobj", "nsubjpass")
    return _unit(token) in ("%", *words("scales")) or (is_bare and not any(token.rights))


def _is_count(token: Token) -> bool:
    noun = token.head
    counts = token.dep_ == "nummod" and noun.i > token.i
    is_plural = (noun.tag_ == "NNS" and noun.is_lower) or (noun.tag_, noun.ent_type_) == (
        "NNPS",
        "NORP",
    )
    if not counts or not is_plural or not token.whitespace_ or not _is_whole_number(token):
        return False
    return not mentions(noun.lefts, ("the", "both", "all", "these", "those"))


def _is_whole_number(token: Token) -> bool:
    """Not one, a year, a day, an end of a range or a part of a longer number."""
    if _value(token) in (0, 1) or YEAR.fullmatch(token.text) or beside_month(token):
        return False
    near = (word_at(token, offset) for offset in (-2, -1, 1, 2))
    if any(value_of(word) is not None for word in near) or word_at(token, 1) in ("-", "and"):
        return False
    return not is_attached(token) and word_at(token, -1) not in ("$", "£", "€")


def _unit(number: Token) -> str:
    after = word_at(number, 1)
    if after in ("%", "percent") or (after, word_at(number, 2)) == ("per", "cent"):
        return "%"
    if after in words("scales"):
        return after
    return number.head.lemma_ if number.dep_ == "nummod" and not children(number, "prep") else ""


def _value(token: Token) -> float:
    return value_of(token.text) or 0
