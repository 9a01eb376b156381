"""Finds names, and others of their kind."""

import functools
from collections.abc import Iterator, Sequence
from typing import Any

from metricprobe.probes._base.language import Passage, SiteRule
from metricprobe.probes._base.tokens import Doc, Span, Token, alone, is_glued, word_at
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.grammar import children, opens_sentence
from metricprobe.probes.lang.en.people import ends_in_common_noun
from metricprobe.probes.lang.en.words import (
    VERBS_OF_SPEECH,
    ends_longer_name,
    in_fixed_expression,
    mentions,
)

_PLACES = ("GPE", "LOC", "FAC")
_KINDS_OF_PLACE = ("region", "province", "city", "town", "island", "state", "capital")
_COMPASS = ("north", "south", "east", "west")
_LONGEST_LINK = 4


def _from_gazetteer(kind: str, doc: Doc, passage: Passage) -> Iterator[Site]:
    for run in _capitalised_runs(doc):
        group = _gazetteer(kind).get(run.text)
        if group is None:
            continue
        if is_glued(run) or in_fixed_expression(run[0], "entities") or ends_longer_name(run):
            yield Abstention("the name is part of a longer name or a fixed expression")
        elif _is_placed(kind, run):
            yield Abstention("the text says where the place is, or what is in it")
        elif kind == "organisation" and word_at(run[-1], 1)[:1].isdigit():
            yield Abstention("the name is part of a product's")
        elif _article_differs(run, group.get("after")):
            yield Abstention("the new name would need another article")
        elif kind != "nationality" and _may_be_common_word(run):
            yield Abstention("the word may be no name")
        else:
            yield from _renamed(run, group["substitutes"], passage)


def _people(doc: Doc, passage: Passage) -> Iterator[Site]:
    words = lexicon("entities")["person"]
    for run in _capitalised_runs(doc):
        last = run[-1]
        if is_glued(run) or not last.is_alpha or not last.is_title or ends_longer_name(run):
            continue
        same_gender = next((names for names in words["given"] if run.text in names), None)
        if same_gender and word_at(last, -1) != "the":
            yield from _renamed(run, same_gender, passage)
        elif ends_in_common_noun(run):
            yield Abstention("the name may not be a person's")
        elif word_at(last, -1).rstrip(".") in ("mr", "mrs", "ms", "dr"):
            yield from _renamed(alone(last), words["surnames"], passage)
        elif last.ent_type_ == "PERSON" and last.text not in words["titles"]:
            if _is_surname(last, run):
                yield from _renamed(alone(last), words["surnames"], passage)
            else:
                yield Abstention("the name may not be a person's")


def _is_surname(last: Token, run: Span) -> bool:
    words = lexicon("entities")["person"]
    cues = {*words["titles"], *(name for names in words["given"] for name in names)}
    speaks = last.dep_ == "nsubj" and last.head.lemma_ in VERBS_OF_SPEECH
    return speaks or any(token.text in cues for token in run[-3:-1])


def _capitalised_runs(doc: Doc) -> Iterator[Span]:
    """Longest rows of words with capitals, less a common word that merely opens the sentence."""
    start = None
    for token in doc:
        ordinary = token.is_stop and not token.is_upper and opens_sentence(token)
        ordinary |= token.pos_ in ("ADP", "VERB", "ADV", "SCONJ") and opens_sentence(token)
        inside = token.text[0].isupper() and not ordinary and token.text not in ("I", "A")
        if inside and start is None:
            start = token.i
        elif not inside and start is not None:
            yield doc[start : token.i]
            start = None
    if start is not None:
        yield doc[start:]


def _may_be_common_word(run: Span) -> bool:
    """As in "Apple pie is sweet"."""
    first = run[0]
    doubtful = not first.ent_type_ or first.dep_ in ("compound", "nmod", "amod")
    return len(run) == 1 and first.is_title and opens_sentence(first) and doubtful


def _is_placed(kind: str, run: Span) -> bool:
    if kind == "place":
        shares_a_word = word_at(run[0], -2) in _COMPASS and word_at(run[0], -1) in ("and", "or")
        return shares_a_word or _ends_an_address(run) or _is_located(run)
    return kind == "nationality" and _places_a_name(run)


def _ends_an_address(run: Span) -> bool:
    """As in "Naples, Italy", but not in a list of places."""
    follows_a_name = word_at(run[0], -1) == "," and run.start > 1 and run[0].nbor(-2).is_title
    return follows_a_name and not run.root.conjuncts and not run.root.dep_.startswith("nsubj")


def _is_located(run: Span) -> bool:
    """As in "Lyon in France", "the Kivu region of Congo" and "Lima, the capital"."""
    if mentions(run.sent, ("capital",)) or (
        run.text == "New York" and mentions(run.sent, ["state"])
    ):
        return True
    doc, end = run.doc, run.end + _LONGEST_LINK
    after, before = doc[run.end : end], doc[max(0, run.start - _LONGEST_LINK) : run.start]
    is_inside = word_at(run[-1], 1) in ("in", "'s", "’s", "(") or (
        word_at(run[-1], 1) == "," and not run.root.conjuncts
    )
    contains = run.root.head.lower_ in ("in", "of")
    is_part = mentions(before, _KINDS_OF_PLACE)
    if is_inside and any(token.ent_type_ in _PLACES for token in after):
        return True
    is_named = any(token.ent_type_ in _PLACES or (is_part and token.is_title) for token in before)
    return contains and is_named


def _places_a_name(run: Span) -> bool:
    """As in "the Greek island of Kos" and "Lyon and other French cities"."""
    if word_at(run[0], -1) == "other":
        return True
    after = run.doc[run.end : run.end + _LONGEST_LINK]
    return mentions(after[:2], _KINDS_OF_PLACE) and any(token.is_title for token in after)


def _article_differs(run: Span, article: str | None) -> bool:
    before = word_at(run[0], -1)
    if article:
        return before != article
    # "The French" are a people, but "the Hungarian" is one person.
    root = run.root
    attributive = root.dep_ in ("amod", "compound", "nmod") and root.head.pos_ in ("NOUN", "PROPN")
    if attributive and root.head.i >= run.end and run[-1].nbor().pos_ != "VERB":
        return False
    counted = any(child.lower_ not in ("a", "an") for child in children(root, "nummod", "det"))
    return counted or before in ("the", "many", "most", "few", "several")


def _renamed(name: Span, substitutes: Sequence[str], passage: Passage) -> list[Site]:
    # By its first letters, so that "Norway" does not join "Norwegian".
    wordings = (passage.text, *passage.counterparts)
    unused = [new for new in substitutes if not any(new[:4] in text for text in wordings)]
    if name.sent.text.count(name.text) > 1:
        return [Abstention("the sentence has the name twice")]
    if "@" in name.sent.text:
        return [Abstention("an address or a handle may spell the name too")]
    if not unused:
        return [Abstention("the text has every substitute already")]
    if word_at(name[-1], 1) in ("'", "’") and name[-1].nbor().tag_ == "POS":
        return [Abstention("the possessive's spelling depends on the name")]
    return [[Edit(name.start_char, name.end_char, new)] for new in passage.a_few(unused)]


@functools.cache
def _gazetteer(kind: str) -> dict[str, dict[str, Any]]:
    groups = lexicon("entities")[kind]
    return {name: own for key in ("substitutes", "names") for own in groups for name in own[key]}


RULES: dict[str, SiteRule] = {"person": _people} | {
    kind: functools.partial(_from_gazetteer, kind)
    for kind in ("place", "nationality", "organisation")
}
