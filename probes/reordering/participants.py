"""Swaps of two people, or two bodies of people, whatever their roles in a sentence."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from metricprobe.probes._base.tokens import Span, Token, is_glued, vocabulary, word_at
from metricprobe.probes._english.clauses import mentions
from metricprobe.probes._english.grammar import (
    SUBJECTS,
    Agreement,
    agreement_edits,
    agreement_of,
    children,
)
from metricprobe.probes.editing import Edit
from metricprobe.probes.reordering.pairs import interchangeable, one_referent
from metricprobe.probes.reordering.phrases import (
    SYMMETRIC,
    kind_of_being,
    simple_phrase,
    swap,
    words,
)
from metricprobe.probes.rules import Abstention, Site

_PREPOSITIONS = ("by", "to", "with", "from", "against", "for", "about", "towards", "toward")


class _Mention(NamedTuple):
    head: Token
    phrase: Span
    kind: str
    number: Agreement


def participants(sentence: Span) -> Iterator[Site]:
    found = [] if "?" in sentence.text else list(filter(None, map(_mention, sentence)))
    for first, second in itertools.combinations(found, 2):
        if first.phrase.end >= second.phrase.start or not _are_alike(first, second):
            continue
        if interchangeable(first.head, second.head, sentence) or _may_corefer(first, second):
            yield SYMMETRIC
        elif _misleads_a_pronoun(first, second, sentence):
            yield Abstention("a pronoun would lose its antecedent")
        else:
            yield _swapped(first, second)


def _mention(head: Token) -> _Mention | None:
    kind, number = _kind(head), agreement_of(head)
    linked = head.dep_ == "pobj" and head.head.lower_ in _PREPOSITIONS
    if not kind or number is None or not (linked or head.dep_ in (*SUBJECTS, "dobj", "poss")):
        return None
    if head.dep_ == "poss":
        phrase: Span | None = head.doc[head.left_edge.i : head.i + 1]
        if word_at(head, 1) not in ("'s", "’s") or head.head.is_title or head.pos_ != "PROPN":
            return None
    else:
        phrase = simple_phrase(head)
        if phrase and head.right_edge.i >= phrase.end and head.pos_ == "PROPN":
            return None
    if not phrase or is_glued(phrase) or mentions(phrase, words("amounts")):
        return None
    bare = head.tag_ == "NN" and not children(head, "det", "poss") and head.lower_ != "police"
    described = mentions([head.head], ("be", "become", "die", "give")) and head.dep_ in SUBJECTS
    return None if bare or described else _Mention(head, phrase, kind, number)


def _kind(head: Token) -> str | None:
    if head.pos_ == "NOUN":
        kind = "person" if head.lower_ in ("police", "authorities") else kind_of_being(head)
        return kind if head.lemma_ not in words("also_things") else None
    if head.pos_ != "PROPN":
        return None
    # The parser takes many a surname for a company, but only these two kinds speak.
    is_body = mentions(head.lefts, ("the",)) or head.lower_ in words("body_names")
    if head.ent_type_ == "ORG" and is_body:
        return "body"
    speaks = head.dep_ == "nsubj" and head.head.lemma_ in words("speaking")
    is_other = head.lower_ in words("countries") or head.is_upper
    return "person" if (head.ent_type_ == "PERSON" or speaks) and not is_other else None


def _are_alike(first: _Mention, second: _Mention) -> bool:
    """Whether each can take the other's role."""
    heads = first.head, second.head
    if first.number != second.number and any(h.pos_ == "PROPN" or h.head.conjuncts for h in heads):
        return False
    if mentions([head.head.head for head in heads], ("according", "birth")):
        return False
    if "police" in (heads[0].lower_, heads[1].lower_) and first.number != second.number:
        return False
    if first.kind == second.kind:
        return first.head.head != second.head.head or first.kind == "person"
    bodies_and_people = {first.kind, second.kind} == {"person", "body"}
    return bodies_and_people and all(_suits_any_agent(one.head) for one in (first, second))


def _suits_any_agent(head: Token) -> bool:
    verb = head.head.head if head.dep_ == "pobj" else head.head
    acts = head.dep_ == "nsubj" or head.head.dep_ == "agent"
    general = [*words("addressing"), *(words("speaking") + words("of_any_agent")) * acts]
    return (
        verb.lemma_ in general
        and verb.lemma_ != "tell"
        and not any(token.is_quote for token in head.sent)
    )


def _may_corefer(first: _Mention, second: _Mention) -> bool:
    """As "Sturridge" and "the striker" may."""
    heads = first.head, second.head
    if heads[0].lemma_ == heads[1].lemma_ or one_referent(first.phrase, second.phrase):
        return True
    if first.number != second.number or first.kind != second.kind:
        return False
    if mentions(second.head.lefts, ("a", "an", "one")) and first.head.pos_ == "NOUN":
        return False
    if heads[0].pos_ != heads[1].pos_:
        return True
    return heads[0].head != heads[1].head and mentions(heads, words("any_person"))


def _misleads_a_pronoun(first: _Mention, second: _Mention, sentence: Span) -> bool:
    if mentions([*first.phrase, *second.phrase], words("third_person")):
        return True
    said = vocabulary(sentence.doc[first.phrase.start : sentence.end])
    if not said.isdisjoint(("she", "her", *words("bound_to_subject"))):
        return True
    alike = (first.number, first.kind) == (second.number, second.kind)
    return not alike and not said.isdisjoint(("he", "him", "his", "they", "them", "their", "its"))


def _swapped(first: _Mention, second: _Mention) -> Site:
    edits: list[Edit] = swap(first.phrase, second.phrase)
    for old, new in ((first, second), (second, first)):
        if old.number == new.number:
            continue
        if old.head.right_edge.i >= old.phrase.end and old.head.dep_ != "poss":
            return Abstention("the rest of the phrase would not suit the new noun")
        if old.head.dep_ in SUBJECTS:
            if (repairs := agreement_edits(old.head, new.number)) is None:
                return Abstention("the verb cannot be made to agree")
            edits += repairs
    overlap = any(one.end > other.start for one, other in itertools.pairwise(sorted(edits)))
    return Abstention("the verb cannot be made to agree") if overlap else edits
