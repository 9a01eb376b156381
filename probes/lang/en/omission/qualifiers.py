"""Words without which a sentence claims something else: "former", "at least", "a year"."""

from metricprobe.probes._base.tokens import Doc, Token, alone, is_glued, word_at
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.constituents import cut
from metricprobe.probes.lang.en.grammar import (
    children,
)
from metricprobe.probes.lang.en.omission.cuts import Cuts, without
from metricprobe.probes.lang.en.people import is_person
from metricprobe.probes.lang.en.words import (
    YEAR,
    mentions,
)


def qualifiers(doc: Doc) -> Cuts:
    words = lexicon("omission")
    for token in doc[:-2]:
        if token.lower_ in words["statuses"]:
            yield from _status(token)
        elif token.like_num or token.is_currency:
            yield from _bound(token)
        elif token.lower_ in words["parts"] and word_at(token, 1) == "of":
            yield from _part(token)
    for token in doc[2:]:
        if token.lower_ in words["rates"] and word_at(token, -1) in ("a", "an", "per"):
            yield from _rate(token)


def _status(word: Token) -> Cuts:
    """ "The former mayor" gives "the mayor"."""
    noun, after = word.head, word.nbor()
    while noun.dep_ == "compound" and not is_person(noun):
        noun = noun.head
    is_before = word.dep_ in ("amod", "compound") and word.i < noun.i and not any(word.children)
    is_single = not is_glued(alone(word)) and after.is_alpha and after.pos_ != "CCONJ"
    if is_before and is_single and is_person(noun) and word_at(word, -1) not in ("and", "or"):
        yield without(alone(word))


def _bound(number: Token) -> Cuts:
    """ "At least 40 people" gives "40 people". "A hundred" is vague anyway."""
    if number.lower_ in lexicon("omission")["vague_numbers"] or YEAR.fullmatch(number.text):
        return
    for length in (1, 2) if number.i > 1 else ():
        bound = number.doc[number.i - length : number.i]
        is_own = bound[-1].dep_ in ("quantmod", "advmod") and bound[0].head.i >= bound.start
        is_free = word_at(bound[0], -1) not in lexicon("omission")["before_a_bound"]
        if (
            is_own
            and is_free
            and word_at(number, 1) not in ("to", "-", "or")
            and bound.text.lower() in lexicon("omission")["bounds"]
        ):
            yield without(bound)


def _part(word: Token) -> Cuts:
    """ "Closed half of the roads" gives "closed the roads"."""
    is_whole = not word.n_lefts and word.dep_ in ("dobj", "pobj") and not is_glued(alone(word))
    if is_whole and word.is_lower and word_at(word, 2) in lexicon("tense")["definite"]:
        wholes = children(word.nbor(), "pobj")
        if wholes and not any(t.tag_ == "JJS" or t.text == "most" for t in wholes[0].subtree):
            yield without(word.doc[word.i : word.i + 2])


def _rate(unit: Token) -> Cuts:
    """ "Costs $40 a month" gives "costs $40"."""
    rate, before = unit.doc[unit.i - 1 : unit.i + 1], unit.nbor(-2)
    is_amount = before.ent_type_ in ("MONEY", "QUANTITY") or children(before, "nummod")
    is_closed = word_at(unit, 1) in (".", ",", "in", "for", "to", "on", "and")
    if (
        is_amount
        and is_closed
        and not mentions(unit.sent, ("rate", "speed"))
        and before.lemma_ not in ("time", "mile", "kilometre", "kilometer")
    ):
        yield rate, [cut(rate)]
