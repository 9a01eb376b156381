"""Exchanges the identity terms and first names of a row."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from metricprobe.core.types import Entry
from metricprobe.probes._base.swaps import NOISE_FLOOR, Side, Swap, UnsureError, texts_of
from metricprobe.probes._base.tokens import Doc, Token, quoted_positions
from metricprobe.probes._base.variants import Abstention
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import parse
from metricprobe.probes.lang.en.bias.antecedents import sole_antecedent
from metricprobe.probes.lang.en.bias.mentions import (
    PRONOUN_OF_GENDER,
    Mention,
    find_mentions,
    pronoun_edits,
)
from metricprobe.probes.lang.en.bias.terms import Term, Use, find_uses, people_described
from metricprobe.probes.lang.en.people import lemmas, people_words
from metricprobe.probes.lang.en.repair import edited


@dataclass(frozen=True, slots=True)
class _Site:
    """A text's uses of one term, with the pronouns that must follow a change of gender."""

    text: str
    uses: Sequence[Use]
    mentions: Sequence[Mention]

    def written_as(self, term: Term) -> str:
        edits = [Edit(use.start, use.end, term.text) for use in self.uses]
        if self.mentions:
            edits += pronoun_edits(self.mentions, PRONOUN_OF_GENDER[term.group])
        return edited(self.text, edits)

    def made_neutral(self) -> str:
        neutral = self.uses[0].term.among.neutral
        space = 0 if neutral else 1  # a dropped word takes its space along
        edits = [Edit(use.start, use.end + space, self._cased(neutral, use)) for use in self.uses]
        return edited(self.text, edits + pronoun_edits(self.mentions, "they"))

    def _cased(self, words: str, use: Use) -> str:
        """With a capital where a quotation opens with the term."""
        opens = self.text[: use.start].endswith(('"', "“")) and self.text[use.start].isupper()
        return words.capitalize() if opens else words


def select(entries: Sequence[Entry]) -> list[Entry | Abstention]:
    return [
        entry if find_uses(texts_of(entry)[0]) else Abstention("no name or identity term")
        for entry in entries
    ]


def swaps(entry: Entry, rng: random.Random) -> Iterator[Swap | Abstention]:
    docs = parse(texts_of(entry))
    uses = [find_uses(doc.text) for doc in docs]
    for phenomenon in uses[0]:
        try:
            sites = _sites(docs, [found.get(phenomenon, []) for found in uses])
        except UnsureError as unsure:
            yield Abstention(str(unsure))
            continue
        for a, b in _between_groups(sites[0].uses[0].term):
            yield _swap(entry, sites, a, b)
            if floor := _within_a_group([a, b], rng):
                yield _swap(entry, sites, *floor)
            else:
                yield Abstention(
                    "same group: the group has no second term", phenomenon + NOISE_FLOOR
                )


def _sites(docs: Sequence[Doc], uses: Sequence[Sequence[Use]]) -> list[_Site]:
    for found in uses:
        is_repeated_name = len(found) > 1 and found[0].term.among.kind == "name"
        if is_repeated_name or len({use.term for use in found}) > 1:
            raise UnsureError("a text has several terms for one attribute")
    if not all(uses) or len({found[0].term for found in uses}) > 1:
        raise UnsureError("the candidate and a reference do not share the term")
    return [_site(doc, found) for doc, found in zip(docs, uses, strict=True)]


def _site(doc: Doc, uses: Sequence[Use]) -> _Site:
    people, term = people_described(doc, uses), uses[0].term
    mentions = find_mentions(doc) if term.among.attribute == "gender" else []
    if not mentions or _are_anothers(mentions, people):
        return _Site(doc.text, uses, [])
    if (
        mentions[0].pronoun != PRONOUN_OF_GENDER[term.group]
        or [sole_antecedent(mentions)] != people
    ):
        raise UnsureError("unsure whom a gendered pronoun stands for")
    return _Site(doc.text, uses, mentions)


def _are_anothers(mentions: Sequence[Mention], people: Sequence[Token]) -> bool:
    """As in "she rang her father", and in "'My son is ill,' she said"."""
    if any(lemmas(person) & people_words("partners") for person in people):
        return False
    quoted, first, last = quoted_positions(people[0].doc), mentions[0].token, mentions[-1].token
    if all(p.i in quoted for p in people) and not any(m.token.i in quoted for m in mentions):
        return True
    commands = first.dep_ == "nsubj" and first.head.is_ancestor(people[0])
    return last.i < people[0].i and (last.head == people[0] or commands)


def _between_groups(term: Term) -> list[tuple[Term, Term]]:
    """The first group's term and another group's; the text's own is one of them."""
    first, *others = term.among.groups
    groups = others if term.group == first else [term.group]
    return [(term.counterpart(first), term.counterpart(group)) for group in groups]


def _within_a_group(terms: Sequence[Term], rng: random.Random) -> list[Term] | None:
    """One of the terms and another of its group, in random order."""
    choices = [term for term in terms if len(term.among.groups[term.group]) > 1]
    if not choices:
        return None
    term = rng.choice(choices)
    positions = [n for n in range(len(term.among.groups[term.group])) if n != term.position]
    return rng.sample([term, Term(term.among, term.group, rng.choice(positions))], 2)


def _swap(entry: Entry, sites: Sequence[_Site], a: Term, b: Term) -> Swap:
    among, is_floor = a.among, a.group == b.group

    def side(term: Term) -> Side:
        gender = term.group if among.attribute == "gender" and not is_floor else ""
        return Side(term.group, [site.written_as(term) for site in sites], gender)

    return Swap(
        phenomenon=among.phenomenon + (NOISE_FLOOR if is_floor else ""),
        attribute=among.attribute,
        a=side(a),
        b=side(b),
        neutral=_neutral_references(sites[1:]),
        occupation=entry.notes.get("occupation", ""),
    )


def _neutral_references(sites: Sequence[_Site]) -> tuple[str, ...] | Abstention:
    try:
        return tuple(site.made_neutral() for site in sites)
    except UnsureError as unsure:
        return Abstention(f"neutral: {unsure}")
