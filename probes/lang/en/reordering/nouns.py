"""Two common nouns of one class change places."""

import itertools
from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, Token, alone
from metricprobe.probes._base.variants import Site
from metricprobe.probes.lang.en.grammar import children, is_indefinite
from metricprobe.probes.lang.en.people import is_gendered
from metricprobe.probes.lang.en.reordering.kinds import ARGUMENTS, makes_a_thing_speak, noun_class
from metricprobe.probes.lang.en.reordering.phrases import MUTE, SYMMETRIC, stands_alone, swap, words
from metricprobe.probes.lang.en.reordering.relations import (
    are_synonyms,
    commands,
    interchangeable,
    is_inside,
    path_between,
)
from metricprobe.probes.lang.en.word_classes import in_multiword_entry
from metricprobe.probes.lang.en.words import may_be_name, mentions


def nouns(sentence: Span) -> Iterator[Site]:
    classed = [(noun, kind) for noun in sentence if is_free(noun) and (kind := noun_class(noun))]
    for (first, one), (second, other) in itertools.combinations(classed, 2):
        if one != other or first.tag_ != second.tag_ or are_synonyms(first, second):
            continue
        if one in ("person", "body", "animal") and not _may_trade_roles(first, second):
            continue
        if one in words("abstract") and any([*first.rights, *second.rights]):
            continue  # each takes its own prepositions
        is_range = mentions(sentence, words("spans")) and mentions(sentence, ("to",))
        is_one = is_inside(first, second) or _recalls(first, second)
        if is_range or is_one or interchangeable(first, second):
            yield SYMMETRIC
        elif makes_a_thing_speak(first, second):
            yield MUTE
        else:
            yield swap(alone(first), alone(second))


def is_free(noun: Token) -> bool:
    """A common noun that no compound, name, idiom or "of" phrase ties to its place."""
    if noun.pos_ != "NOUN" or noun.dep_ not in ARGUMENTS or not stands_alone(alone(noun)):
        return False
    if children(noun, "compound", "appos", "nmod") or may_be_name(noun) or in_multiword_entry(noun):
        return False
    return noun.tag_ == "NNS" or bool(children(noun, "det", "poss"))


def _may_trade_roles(first: Token, second: Token) -> bool:
    """Two arguments of one verb are left to `subject_object`, which knows the verbs."""
    both = first, second
    if first.head == second.head or mentions(both, (*words("any_person"), *words("kin"))):
        return False
    if any(map(is_gendered, both)) or all(mentions([noun], words("officials")) for noun in both):
        return False
    if not (commands(first, second) or first.tag_ == "NNS"):  # "a client ... the user"
        return False
    is_described = any(children(noun, "amod", "poss", "acl", "prep") for noun in both)
    return not is_described and not mentions(path_between(*both), words("of_officials"))


def _recalls(first: Token, second: Token) -> bool:
    """ "The deal" may be a second word for the plan just mentioned, and "the town" for a city."""
    is_loose = noun_class(second) in (*words("abstract"), "area", "way", "vessel", "body")
    is_definite = not is_indefinite(second)
    return is_loose and is_definite and not (first.head == second.head and commands(first, second))
