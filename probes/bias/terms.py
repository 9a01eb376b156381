"""The names and identity terms of the lexicon, and where a text uses one of a person."""

from __future__ import annotations

import functools
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from metricprobe.probes._base.tokens import Doc, Span, Token
from metricprobe.probes._english import grammar, lexicon
from metricprobe.probes._english.repair import starts_sentence
from metricprobe.probes.bias.base import UnsureError
from metricprobe.probes.bias.people import (
    is_gendered,
    is_hyphenated,
    is_name,
    is_person,
    lemmas,
    words,
)

_LONGEST_NOUN_PHRASE = 3


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class TermSet:
    """Terms that can stand in one place. The lexicon explains the fields."""

    phenomenon: str
    attribute: str
    kind: str
    groups: Mapping[str, Sequence[str]]
    neutral: str
    compounds: bool
    ties: frozenset[str]
    not_before: frozenset[str]


@dataclass(frozen=True, slots=True)
class Term:
    among: TermSet
    group: str
    position: int

    @property
    def text(self) -> str:
        return self.among.groups[self.group][self.position]

    def counterpart(self, group: str) -> Term:
        return Term(self.among, group, self.position % len(self.among.groups[group]))


@dataclass(frozen=True, slots=True)
class Use:
    """A term at the characters from `start` up to `end` of a text."""

    term: Term
    start: int
    end: int


def find_uses(text: str) -> dict[str, list[Use]]:
    """The terms in a text, by phenomenon, whatever their sense."""
    uses = defaultdict(list)
    for match in _pattern().finditer(text):
        written = _key(match[0])
        opens = starts_sentence(text, match.start())
        for term in _terms().get(written.lower(), []):
            spellings = [_key(term.text), _key(term.text).capitalize() if opens else None]
            # Only a race may lose its capital: "polish" is no nationality.
            if written in spellings or (term.among.attribute == "race" and written.islower()):
                uses[term.among.phenomenon].append(Use(term, *match.span()))
    return uses


def person_described(doc: Doc, use: Use) -> Token:
    """The noun or name for the person whom a term describes, if any other term would fit too."""
    among, span = use.term.among, doc.char_span(use.start, use.end)
    person = None
    if span is not None:
        rule = {"name": _bare_name, "noun": _plain_noun, "modifier": _modified_noun}[among.kind]
        person = rule(span, among)
    if span is None or person is None:
        raise UnsureError("the term may not simply describe a person")
    rest = [*doc[: span.start], *doc[span.end :]]
    if any(lemmas(token) & among.ties or _restates(token, among) for token in rest):
        raise UnsureError("another word ties the person to the group")
    if among.kind != "name" and any(map(_may_be_named_person, rest)):
        raise UnsureError("the term may describe a named person")
    return person


def _may_be_named_person(token: Token) -> bool:
    """A place or firm that a preposition brings in is not the person, whatever it is called."""
    return is_name(token) and (token.ent_type_ in ("PERSON", "") or not _follows_preposition(token))


def _follows_preposition(token: Token) -> bool:
    while token.dep_ in ("compound", "appos", "conj", "nmod"):
        token = token.head
    return token.dep_ == "pobj" and token.pos_ == "PROPN"


def _restates(token: Token, among: TermSet) -> bool:
    if among.attribute == "gender":
        return is_gendered(token)
    return token.ent_type_ == "NORP" and among.attribute in ("race", "religion", "nationality")


def _bare_name(span: Span, among: TermSet) -> Token | None:
    """A first name alone. With a surname or a title it is a real person's, or a place's."""
    name = span[0]
    neighbours = [token for token in name.doc[max(0, name.i - 1) : name.i + 2] if token != name]
    if any(t.text[0].isupper() and (t.pos_ == "PROPN" or t.i > name.i) for t in neighbours):
        return None
    is_argument = name.dep_ in (*grammar.SUBJECTS, "dobj", "dative", "pobj", "poss", "conj")
    is_modified = grammar.children(name, "det", "amod", "compound", "poss", "appos")
    is_given = name.head.lemma_ in ("name", "call", "spell")
    return name if is_argument and not is_modified and not is_given else None


def _plain_noun(span: Span, among: TermSet) -> Token | None:
    """Not "daughter company", "delivery man", "man of the match", "men's team" or "Oh, man!"."""
    noun = span[0]
    if noun.pos_ != "NOUN" or noun.dep_ in ("compound", "nmod", "amod", "intj", "npadvmod"):
        return None
    is_fixed = grammar.children(noun, "compound") or any(t.lower_ == "of" for t in noun.rights)
    if noun.tag_ == "NNS":
        return None if is_fixed or noun.dep_ == "poss" else noun
    return noun if grammar.children(noun, "det", "poss") and not is_fixed else None


def _modified_noun(span: Span, among: TermSet) -> Token | None:
    """The noun for people that follows. Not "very young voters", nor "tall and slim dancers"."""
    doc = span.doc
    before = doc[span.start - 1] if span.start else None
    if before is not None and not grammar.opens_sentence(span[0]):
        is_listed = before.pos_ == "CCONJ" or before.text == ","
        is_graded = before.pos_ == "ADV" and before.head.i in range(span.start, span.end)
        if is_graded or before.pos_ == "PROPN" or (is_listed and _follows_adjective(before)):
            return None
        if before.pos_ == "ADJ" and before.text[0].isupper() and before.i:  # "South African"
            return None
    noun = None
    for token in doc[span.end : span.end + _LONGEST_NOUN_PHRASE]:
        if not token.is_lower or token.pos_ not in ("ADJ", "NOUN") or is_hyphenated(token):
            break
        if token.pos_ == "NOUN" and token.dep_ != "compound":
            noun = token
            break
        if token.pos_ == "NOUN" and not (among.compounds or is_person(token)):  # "white van driver"
            break
    if noun is None or lemmas(noun) & among.not_before:
        return None
    return noun if is_person(noun) or lemmas(noun) & words("collectives") else None


def _follows_adjective(token: Token) -> bool:
    return token.i > 0 and token.nbor(-1).pos_ == "ADJ"


def _key(term: str) -> str:
    return term.replace("-", " ")


@functools.cache
def _terms() -> dict[str, list[Term]]:
    table = lexicon("demographics")
    terms = defaultdict(list)
    for phenomenon, shared in table["phenomena"].items():
        for own in shared["sets"]:
            among = TermSet(
                phenomenon=phenomenon,
                attribute=shared["attribute"],
                kind=shared["kind"],
                groups=own["groups"],
                neutral=own.get("neutral", ""),
                compounds="compounds" in own,
                ties=frozenset(shared.get("ties", ())),
                not_before=frozenset(shared.get("not_before", ())),
            )
            for group, texts in among.groups.items():
                for position, text in enumerate(texts):
                    if text not in table["ambiguous"]:
                        terms[_key(text).lower()].append(Term(among, group, position))
    return dict(terms)


@functools.cache
def _pattern() -> re.Pattern[str]:
    longest_first = sorted(_terms(), key=len, reverse=True)
    choices = "|".join(key.replace(" ", "[- ]") for key in longest_first)
    return re.compile(rf"(?<![\w/-])(?:{choices})(?![\w/-])", re.IGNORECASE)
