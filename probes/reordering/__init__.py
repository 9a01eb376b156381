"""Reordering, after PAWS (Zhang et al. 2019): the same words in an order that means something else.

- `subject_object`: two people, animals or bodies change roles, with their case and agreement.
- `participants`: so do two that belong to different verbs or phrases.
- `speaker`: whoever reports something changes places with whoever it is about.
- `source_goal`: "from Leeds to York" becomes "from York to Leeds".
- `modifiers`: two nouns exchange their adjectives, or one takes the other's.
- `entities`, `nouns`, `numbers`, `dates`: two of a kind change places.
- `moved_number`, `moved_time`: a number goes to another noun, or a day to another event.
- `moved_negation`: a "not" goes to another clause.
- `comparative`: the two sides of "than" change places.
- `cause_effect`: so do the clauses around "because" or "so", or the arguments of "cause".
- `event_order`: so do the clauses around "after" or "before".

Two controls keep the meaning, and the score should hold:

- `conjunct_control`: "Spain and Italy" becomes "Italy and Spain".
- `symmetric_control`: "Ana married Tom" becomes "Tom married Ana".

The words stay the same up to a/an, capitals, pronoun case and agreement. The errors abstain where a
swap might keep the meaning (symmetric predicates, lists, ranges, two names of one thing) or be
impossible (a country that visits, a death before a birth), the controls where it might not (shared
modifiers, "respectively"), and both at a complex phrase. `kinds` decides what a noun or a name
stands for, and `relations` whether two of them are interchangeable.
"""

from collections.abc import Iterator
from typing import ClassVar

from metricprobe.probes._english.clauses import by_sentence
from metricprobe.probes.editing import Edit
from metricprobe.probes.reordering import amounts, clauses, roles, times
from metricprobe.probes.reordering.controls import conjuncts, symmetric
from metricprobe.probes.reordering.entities import entities
from metricprobe.probes.reordering.modifiers import modifiers
from metricprobe.probes.reordering.negation import moved_negation
from metricprobe.probes.reordering.nouns import nouns
from metricprobe.probes.reordering.participants import participants, speaker
from metricprobe.probes.rules import Abstention, Passage, Variant
from metricprobe.probes.sites import Rule, SiteProbe


class Reordering(SiteProbe):
    name = "reordering"
    version = 4
    rules: ClassVar[dict[str, Rule]] = {
        "subject_object": by_sentence(roles.subject_object),
        "speaker": by_sentence(speaker),
        "source_goal": by_sentence(roles.source_goal),
        "comparative": by_sentence(roles.comparative),
        "cause_effect": by_sentence(clauses.cause_effect),
        "modifiers": by_sentence(modifiers),
        "event_order": by_sentence(clauses.event_order),
        "nouns": by_sentence(nouns),
        "entities": by_sentence(entities),
        "participants": by_sentence(participants),
        "numbers": by_sentence(amounts.numbers),
        "dates": by_sentence(times.dates),
        "moved_number": by_sentence(amounts.moved_number),
        "moved_time": by_sentence(times.moved_time),
        "moved_negation": by_sentence(moved_negation),
        "conjunct_control": conjuncts,
        "symmetric_control": by_sentence(symmetric),
    }
    controls = ("conjunct_control", "symmetric_control")

    def variants(self, passage: Passage) -> Iterator[Variant | Abstention]:
        """A swap that two rules find goes to the earlier one."""
        first: dict[frozenset[Edit], Variant] = {}
        for found in super().variants(passage):
            if (
                isinstance(found, Abstention)
                or first.setdefault(frozenset(found.edits), found) is found
            ):
                yield found
