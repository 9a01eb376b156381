"""One word turned into its opposite: an `adjective`, a `verb`, an `adverb` or a `noun`.

Abstains in names, compounds and fixed expressions; before a complement that the opposite may not
take ("buy from"); where either word asks the same ("how strong", "whether it rose"); where "rarely"
would meet a negation or open its clause; and where a correct wording has the opposite already
("rise and fall").
"""

import functools
from collections.abc import Iterator
from typing import ClassVar

from metricprobe.probes._base.tokens import (
    Doc,
    Token,
    all_vocabulary,
    is_question,
    vocabulary,
    word_at,
)
from metricprobe.probes._english.grammar import SUBJECTS, children
from metricprobe.probes._english.substitution import PARTS_OF_SPEECH, substitute, substitutes
from metricprobe.probes._english.words import is_negated
from metricprobe.probes.rules import Abstention, Passage, Site
from metricprobe.probes.sites import Rule, SiteProbe


def _opposites(part: str, doc: Doc, passage: Passage) -> Iterator[Site]:
    present = all_vocabulary(doc, passage)
    for token, opposite in substitutes(doc, "antonyms", part):
        if opposite in present:
            yield Abstention("a correct wording has the opposite already")
        elif _is_open(token):
            yield Abstention("the opposite would ask the same question")
        elif part == "adjective" and _completes_a_verb(token):
            yield Abstention("the word is part of a fixed expression")
        elif part == "adverb" and _shapes_its_clause(token, opposite):
            yield Abstention("'rarely' is a negation, with a word order of its own")
        else:
            yield substitute(token, opposite, "antonyms")


def _is_open(token: Token) -> bool:
    """Whether the text leaves it open which of the two opposites holds."""
    if word_at(token, -1) in ("how", "however") or is_question(token.sent):
        return True
    return any(
        mark.lower_ == "whether" or (mark.lower_ == "if" and verb.dep_ == "ccomp")
        for verb in (token, *token.ancestors)
        for mark in children(verb, "mark")
    )


def _completes_a_verb(adjective: Token) -> bool:
    """Wells "run dry" but do not "run wet": only a linking verb takes any adjective."""
    linking = ("be", "become", "seem", "appear", "look", "feel", "remain", "stay", "get", "keep")
    return adjective.head.pos_ == "VERB" and adjective.head.lemma_ not in linking


def _shapes_its_clause(adverb: Token, opposite: str) -> bool:
    """As in "rarely does she", "rarely any" and "not often"."""
    if {adverb.lower_, opposite}.isdisjoint(("rarely", "seldom")):
        return False
    fronted = any(subject.i > adverb.i for subject in children(adverb.head, *SUBJECTS, "expl"))
    polar = not vocabulary(adverb.sent).isdisjoint(("ever", "any", "anyone", "anything", "some"))
    return fronted or polar or is_negated(adverb.sent) or adverb.head.pos_ not in ("VERB", "AUX")


class Antonyms(SiteProbe):
    name = "antonyms"
    version = 2
    rules: ClassVar[dict[str, Rule]] = {
        part: functools.partial(_opposites, part) for part in PARTS_OF_SPEECH
    }
