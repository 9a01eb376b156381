"""Another amount, date or rank, which stays possible."""

import random
import re
from collections.abc import Callable, Iterator

from metricprobe.probes._base.language import SUBSTITUTES, Passage, SiteRule
from metricprobe.probes._base.tokens import Doc, Token, alone, is_glued, vocabulary, word_at
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import first_verb
from metricprobe.probes.lang.en.grammar import children, replace
from metricprobe.probes.lang.en.numerals import amounts, beside_month, spelled, value_of
from metricprobe.probes.lang.en.word_classes import in_multiword_entry, is_a
from metricprobe.probes.lang.en.words import (
    ADULT_AGE,
    MONTHS,
    TIMES,
    WEEKDAYS,
    YEAR,
    is_negated,
    may_be_name,
    mentions,
)

Changes = Iterator[tuple[Token, str]]

_CLOCK = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])")
_ORDINAL = re.compile(r"([1-9][0-9]?)(?:st|nd|rd|th)")
_SHORTEST_MONTH = 28
_NUMERIC = (*TIMES, "ORDINAL")


def _quantities(doc: Doc, rng: random.Random) -> Changes:
    for token, value in [*amounts(doc), *_hyphenated_amounts(doc)]:
        if value in (0, 1) or _is_given(token):
            continue
        # The step of the number's last digit that is not 0, so that a round number stays round.
        whole, _, decimals = token.text.replace(",", "").partition(".")
        zeros = len(whole) - len(whole.rstrip("0"))
        step = 10 ** -len(decimals) if decimals else 10 ** min(zeros, max(0, len(whole) - 2))
        share = rng.uniform(0.2, 0.25 if _is_bounded(token) else 0.5)
        change = step * -(-value * share // step)
        options = [new for new in (value + change, value - change) if _fits(token, value, new)]
        if options:
            yield token, _written_like(token, rng.choice(options))


def _hyphenated_amounts(doc: Doc) -> Iterator[tuple[Token, float]]:
    """As in "a 15-year term"."""
    for token in doc:
        is_joined = word_at(token, 1) == "-" and word_at(token, -1) != "-"
        is_measure = is_joined and word_at(token, 2) in lexicon("numbers")["hyphenated_units"]
        if is_measure and (value := value_of(token.text)) and token.text not in ("24", "48"):
            yield token, value


def _magnitudes(doc: Doc, rng: random.Random) -> Changes:
    words = lexicon("numbers")
    scales = words["scales"]
    for token, value in amounts(doc):
        after = [word_at(token, offset) for offset in (1, 2)]
        is_money = (token.i and token.nbor(-1).is_currency) or set(after) & set(words["currencies"])
        if after[0] in scales:
            if after[1] in ("and", *scales) or value_of(after[1]) is not None:
                continue
            is_vast = is_money and mentions(token.sent, words["vast_spending"])
            if after[0] == "billion" or (after[0] == "million" and is_vast):
                yield token.nbor(), "million" if after[0] == "billion" else "billion"
        elif _is_one_of_several(token):
            continue  # it would stand out from its fellows
        elif not (_is_bounded(token) or _is_given(token) or after[0] in words["percent"]):
            is_limited = after[0].removesuffix("s") in words["limits"]
            is_open_ended = (
                is_money or (value >= 100 and not is_limited) or after[0] in words["open_units"]
            )
            options = [value * 10] if is_open_ended and value not in (0, 0.1, 1) else []
            options += [value / 10] if value % 10 == 0 else []
            for new in (new for new in options if _fits(token, value, new)):
                yield token, _written_like(token, new).removesuffix(".0")


def _is_one_of_several(token: Token) -> bool:
    """As in "the 200 metres and 400 metres"."""
    is_joined = word_at(token, -1) in (",", "and", "or")
    return is_joined and any(value_of(word_at(token, offset)) for offset in (-2, -3))


def _dates(doc: Doc, rng: random.Random) -> Changes:
    for token in doc:
        if token.text[0].isdigit():
            moved = _moved(token, rng.randint(2, 9))
        else:
            moved = _other_day_or_month(token, rng) if token.is_title else None
        if moved and not is_glued(alone(token)):
            yield token, moved


def _other_day_or_month(token: Token, rng: random.Random) -> str | None:
    """Not in a name ("Black Friday", "Theresa May"), nor one end of a range."""
    before = word_at(token, -1)
    names = WEEKDAYS if token.text in WEEKDAYS else MONTHS
    if token.text not in names or token.ent_type_ not in TIMES:
        return None
    if word_at(token, 1) in lexicon("numbers")["weekly_rites"]:
        return None
    near = [t for t in token.doc[max(0, token.i - 3) : token.i + 4] if t != token]
    if any(t.text in names or t.text in ("29", "30", "31") for t in near):
        return None
    if any(t.is_title and abs(t.i - token.i) == 1 and t.pos_ != "ADP" for t in near):
        return None
    if token.text in MONTHS and before not in ("in", "on", "last", "early", "late"):
        return None
    return str(names[(names.index(token.text) + rng.choice([-2, -1, 1, 2])) % len(names)])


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
        if not children(noun, "det", "poss"):  # "at first meeting"
            continue
        # "The first win since 1990" has no other rank, and two ranks have an order.
        ranks_twice = (
            sum(t.ent_type_ == "ORDINAL" or bool(_ORDINAL.match(t.text)) for t in token.sent) > 1
        )
        if ranks_twice or (token.lower_ == "first" and mentions(token.sent, ("since", "ever"))):
            continue
        if in_multiword_entry(token) and noun.lemma_ != "floor":
            continue
        in_words, found = token.lower_ in words["ordinals"], _ORDINAL.fullmatch(token.text)
        if in_words or found:
            rank = int(found[1]) if found else words["ordinals"].index(token.lower_) + 1
            limit = len(words["ordinals"]) if in_words else 21 if noun.lemma_ == "century" else 100
            others = [new for new in range(rank - 2, rank + 3) if 2 <= new <= limit and new != rank]
            for new in rng.sample(others, min(1, len(others))):
                yield token, words["ordinals"][new - 1] if in_words else _ordinal_in_digits(new)


def _moved(token: Token, shift: int) -> str | None:
    """A year, day or time of day, moved by about `shift` of its units."""
    words, before = lexicon("numbers"), word_at(token, -1)
    if YEAR.fullmatch(token.text):
        counts = token.dep_ == "nummod" and token.head.tag_ == "NNS"
        cued = before in words["year_cues"] or before in words["bounds_of_dates_only"]
        # A plan must stay in the future, and what has happened in the past.
        tensed = first_verb(token.sent.root)
        dates_the_past = tensed.tag_ == "VBD" and token.i < tensed.i
        is_ahead = mentions(token.sent, words["future_cues"]) and not dates_the_past
        year = int(token.text) + (shift if is_ahead and int(token.text) >= 2000 else -shift)
        low, high = sorted((year, int(token.text)))
        others = (t for t in token.doc if t != token and YEAR.fullmatch(t.text))
        if any(low <= int(other.text) <= high for other in others):  # events keep their order
            return None
        return str(year) if (cued and not counts) or beside_month(token) else None
    if clock := _CLOCK.fullmatch(token.text):
        hour = int(clock[1]) + (-2 if int(clock[1]) > 2 else 2)
        return f"{hour:0{2 if clock[1][0] == '0' else 1}}:{clock[2]}" if before == "at" else None
    if re.fullmatch("[1-9][0-9]?", token.text) and beside_month(token) and int(token.text) <= 31:
        return str((int(token.text) + shift) % _SHORTEST_MONTH + 1)
    return None


def _fits(token: Token, old: float, new: float) -> bool:
    """Whether the new amount is possible, needs the same plural and can be written like the old."""
    words = lexicon("numbers")
    if new <= 0 or (new < 2 and "." not in token.text) or round(new, 2) == 1:
        return False
    unit = _unit(token)
    if unit.startswith("year") and _is_bounded(token) and new < ADULT_AGE <= old:
        return False
    is_share = unit in words["percent"] and old <= 100
    # An amount below its unit's natural limit stays there: "5 days a week", "19 years old".
    limits = (float(one) for one in words["limits"].get(unit.removesuffix("s"), ()))
    limit = next((one for one in limits if old <= one), 99 if is_share else None)
    return (limit is None or new <= limit) and not (token.is_alpha and new > 99)


def _unit(token: Token) -> str:
    return word_at(token, 2 if word_at(token, 1) == "-" else 1)


def _is_bounded(token: Token) -> bool:
    """Whether nature keeps the amount in a narrow range: an age, a height, a temperature."""
    near = vocabulary(token.doc[max(0, token.i - 3) : token.i + 5])
    return not near.isdisjoint(lexicon("numbers")["bounded_cues"])


def _is_given(token: Token) -> bool:
    """Whether the count is known to every reader: "her two hands", "the two sides"."""
    is_pair = token.lower_ == "two" and word_at(token, -1) in ("the", "these", "those")
    is_whole = word_at(token, -1) == "all"
    return (
        is_pair
        or is_whole
        or _is_spelt_out(token)
        or is_a(token.head, "body")
        or token.head.lemma_ in lexicon("numbers")["sets"]
    )


def _is_spelt_out(token: Token) -> bool:
    """The text lists what is counted: "two rivers, the Lot and the Tarn", "both of the two"."""
    if not token.is_alpha:
        return False
    noun, rest = token.head, token.doc[token.i : token.sent.end]
    lists = [*children(noun, "appos"), *children(noun.head, "attr")]
    has_names = word_at(noun, 1) == "," and mentions(token.doc[noun.i : noun.i + 6], ["and"])
    is_listed = (
        has_names
        or any(first.conjuncts for first in lists)
        or mentions(rest, (":", "respectively", "namely"))
    )
    is_split = token.lower_ == "two" and mentions(token.doc, ("both", "other", "pair", "couple"))
    return is_listed or is_split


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
        elif word == "or":
            earlier = word_at(token, offset - 1)
            if earlier in words["percent"] or value_of(earlier) is not None:
                return True
    following = [word_at(token, offset) for offset in (1, 2, 3)]
    opens_range = following[0] in ("to", "and", "out") or (following[0] == "of" and not is_date)
    is_share = not is_date and following[1:] == ["out", "of"]
    return opens_range or is_share or any(word in words["bounds_after"] for word in following)


def _is_restated(token: Token) -> bool:
    """In the same figures, or converted: "10 miles (16 km)"."""
    near = token.doc[max(0, token.i - 2) : token.i + 6]
    is_converted = (
        any(t.text == "(" for t in near) and sum(bool(value_of(t.text)) for t in token.sent) > 1
    )
    is_repeated = token.like_num and sum(t.text == token.text for t in token.sent) > 1
    return is_converted or is_repeated


def _passes_another(token: Token, new: str) -> bool:
    """As in "of the 120 children, 45 had a fever", with 12 for 120."""
    ends = [value for value in map(value_of, (token.text, new)) if value is not None]
    others = (value_of(other.text) for other in token.sent if other != token)
    is_passed = bool(ends) and any(min(ends) < value < max(ends) for value in others if value)
    return is_passed and mentions(token.sent, ("of", "including", "among", "total"))


def _in_condition(token: Token) -> bool:
    """What holds "if you buy two" holds if you buy four."""
    marks = (mark for verb in token.ancestors for mark in children(verb, "mark"))
    return any(mark.lower_ in ("if", "unless") for mark in marks)


def _guarded(
    changes: Callable[[Doc, random.Random], Changes], *, is_date: bool = False
) -> SiteRule:
    def rule(doc: Doc, passage: Passage) -> Iterator[Site]:
        if not any(
            token.like_num or token.ent_type_ in _NUMERIC or token.text[0].isdigit()
            for token in doc
        ):
            return
        drawn = [change for _ in range(SUBSTITUTES) for change in changes(doc, passage.rng)]
        present = passage.vocabulary if drawn else set()
        values = {value_of(word) for word in present} - {None}
        for token, new in dict.fromkeys(drawn):
            if _is_inexact(token, is_date=is_date):
                yield Abstention("the number is a bound, an estimate or part of a range")
            elif is_negated(token.sent) or _in_condition(token):
                yield Abstention("under a negation or a condition another number may hold too")
            elif not is_date and _is_restated(token):
                yield Abstention("the sentence has the amount twice")
            elif not is_date and _passes_another(token, new):
                yield Abstention("a part could exceed its whole")
            elif new.lower() in present or value_of(new) in values:
                yield Abstention("a correct wording has the new number")
            else:
                yield [replace(token, new)]

    return rule


RULES: dict[str, SiteRule] = {
    "quantity": _guarded(_quantities),
    "magnitude": _guarded(_magnitudes),
    "date": _guarded(_dates, is_date=True),
    "ordinal": _guarded(_ordinals),
}
