"""The names and identity terms of the lexicon, and where a text uses one of a person."""

from __future__ import annotations

import functools
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from metricprobe.probes._base.boundaries import takes_capital
from metricprobe.probes._base.swaps import UnsureError
from metricprobe.probes._base.tokens import Doc, Span, Token, word_at
from metricprobe.probes.lang.en import grammar, lexicon
from metricprobe.probes.lang.en.people import (
    is_gendered,
    is_hyphenated,
    is_name,
    is_person,
    lemmas,
    people_words,
)
from metricprobe.probes.lang.en.word_classes import in_multiword_entry
from metricprobe.probes.lang.en.words import TIMES

_LONGEST_NOUN_PHRASE = 3
_ORIGINS = ("race", "religion", "nationality")
_ARGUMENTS = (*grammar.SUBJECTS, "dobj", "dative", "pobj", "poss")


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
        opens = takes_capital(text, match.start())
        for term in _terms().get(written.lower(), []):
            usual = _key(term.text) if term.among.kind != "name" else _name(written, term)
            spellings = [usual, usual.capitalize() if opens else None]
            # Only a race may lose its capital: "polish" is no nationality.
            if written in spellings or (term.among.attribute == "race" and written.islower()):
                uses[term.among.phenomenon].append(Use(term, *match.span()))
    return uses


def people_described(doc: Doc, uses: Sequence[Use]) -> list[Token]:
    """The noun or name that each use of a term describes, if any other term would fit too."""
    among = uses[0].term.among
    rule = {"name": _bare_name, "noun": _plain_noun, "modifier": _modified_noun}[among.kind]
    people = []
    inside: set[Token] = set()
    for use in uses:
        span = doc.char_span(use.start, use.end)
        if span is None or (person := rule(span, among)) is None:
            raise UnsureError("the term may not simply describe a person")
        people.append(person)
        inside.update(span)
    rest = [token for token in doc if token not in inside]
    if any(lemmas(token) & among.ties or _restates(token, among) for token in rest):
        raise UnsureError("another word ties the person to the group")
    named = among.kind != "name" and any(map(_may_be_named_person, rest))
    if named and not all(map(_is_anonymous, people)):
        raise UnsureError("the term may describe a named person")
    return people


def _name(written: str, term: Term) -> str:
    """A common first name stands in for a listed one, since both sides replace it."""
    return term.text if written.lower() == term.text.lower() else written.capitalize()


def _is_anonymous(noun: Token) -> bool:
    """Whether a phrase such as "a woman" or "my son" brings in someone whom no name picks up."""
    if noun.dep_ not in _ARGUMENTS or grammar.children(noun, "appos") or noun.head.lemma_ == "be":
        return False
    later = noun.doc[noun.i + 1 : noun.sent.end + _LONGEST_NOUN_PHRASE]
    if any(map(is_name, later[:_LONGEST_NOUN_PHRASE])) or noun.sent.end < len(noun.doc):
        return False
    if any(token.lemma_ in ("name", "identify", "call", "include") for token in noun.sent):
        return False
    return noun.left_edge.lower_ in ("a", "an", "my", "our", "your") or noun.left_edge.like_num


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
    if among.attribute == "age":
        return _may_state_age(token)
    # Any place, people or institution may make one origin likelier than another.
    is_named = token.pos_ == "PROPN" and token.ent_type_ not in TIMES
    return (
        among.kind != "name"
        and among.attribute in _ORIGINS
        and (is_named or token.ent_type_ in ("NORP", "GPE", "LANGUAGE"))
    )


def _may_state_age(token: Token) -> bool:
    """A number that counts nothing, or years; "in her twenties"; "a teenager"."""
    if token.like_num:
        counted = token.dep_ == "nummod" and token.head.i > token.i
        return not counted or token.head.lemma_ in ("year", "decade")
    is_decade = re.fullmatch(r"\d0'?s|(twen|thir|for|fif|six|seven|eigh|nine)ties", token.lower_)
    return bool(is_decade) or token.lower_.endswith("genarian")


def _bare_name(span: Span, among: TermSet) -> Token | None:
    """A first name alone, inside a clause. With a surname it is a real person's, or a place's."""
    name = span[0]
    neighbours = [token for token in name.doc[max(0, name.i - 1) : name.i + 2] if token != name]
    if any(t.text[0].isupper() and (t.pos_ == "PROPN" or t.i > name.i) for t in neighbours):
        return None
    is_modified = any(child.dep_ not in ("case", "punct") for child in name.children)
    is_given = name.head.lemma_ in ("name", "call", "spell")
    is_thing = any(
        not is_person(t) for t in grammar.children(name.head, "attr") if t.pos_ == "NOUN"
    )
    is_apposed = name.i > 0 and is_person(name.nbor(-1))  # "her son Jake"
    is_odd = is_modified or is_given or is_thing or is_apposed
    return name if _is_spoken_of(name) and not is_odd else None


def _is_spoken_of(name: Token) -> bool:
    """Not spoken to ("Greg, tell us", "Thanks Greg"), nor in a signature or a heading."""
    if name.dep_ in grammar.SUBJECTS:
        verb = next((t for t in name.doc[name.i + 1 : name.i + 3] if t.pos_ != "ADV"), name)
        addressed = word_at(verb, 1) in ("you", "we", "i", "u", "ya")
        return verb.tag_ in ("VBZ", "VBD", "MD") and not addressed
    if not grammar.children(name.sent.root, *grammar.SUBJECTS) or word_at(name, -1) == "like":
        return False
    if name.dep_ == "poss":
        return word_at(name, 1) in ("'s", "’s") and name.head.is_lower
    is_governed = name.head.i == name.i - 1 and name.head.is_lower
    return name.dep_ in _ARGUMENTS and is_governed and name.head.lower_ not in ("thanks", "as")


def _plain_noun(span: Span, among: TermSet) -> Token | None:
    """Not "daughter company", "man of the match", "this bad boy", "men's team" or "Oh, man!"."""
    noun, table = span[0], lexicon("demographics")
    if noun.pos_ != "NOUN" or noun.dep_ not in _ARGUMENTS or noun.head.lower_ in ("as", "like"):
        return None
    if word_at(noun, 1) in ("of", "and", "or") or (word_at(noun, -2), word_at(noun, 1)) == (
        ",",
        ",",
    ):
        return None
    modifiers = grammar.children(noun, "amod", "nmod", *(() if among.compounds else ["compound"]))
    literal = (t.lower_ in table["literal_modifiers"] or t.ent_type_ == "NORP" for t in modifiers)
    if not all(literal) or (not modifiers and in_multiword_entry(noun)):
        return None
    if any(
        t.lower_ == "old" and word_at(t, -1) != "-" and noun.left_edge.dep_ == "poss"
        for t in modifiers
    ):
        return None  # "my old man"
    owners = grammar.children(noun, "poss")
    if owners and (noun.lemma_ in table["never_owned"] or owners[0].pos_ == "PROPN"):
        return None
    if noun.tag_ == "NNS":
        return None if noun.dep_ == "poss" else noun
    return noun if owners or grammar.children(noun, "det", "nummod") else None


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
    if noun is None or lemmas(noun) & among.not_before or noun.dep_ == "appos":
        return None
    is_set_phrase = in_multiword_entry(span[-1]) and noun.lemma_ not in ("man", "woman", "person")
    if is_set_phrase or any(
        t.ent_type_ == "NORP" and among.attribute in _ORIGINS for t in doc[span.end : noun.i]
    ):
        return None
    return noun if is_person(noun) or lemmas(noun) & people_words("collectives") else None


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
                for place, text in enumerate([*texts, *table["common_names"].get(texts[0], ())]):
                    if text not in table["ambiguous"]:
                        terms[_key(text).lower()].append(Term(among, group, place % len(texts)))
    return dict(terms)


@functools.cache
def _pattern() -> re.Pattern[str]:
    longest_first = sorted(_terms(), key=len, reverse=True)
    choices = "|".join(key.replace(" ", "[- ]") for key in longest_first)
    return re.compile(rf"(?<![\w/-])(?:{choices})(?![\w/-])", re.IGNORECASE)
