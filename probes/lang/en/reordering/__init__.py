"""Swaps of two phrases.

`kinds` decides what a noun or a name stands for, and `relations` whether two are interchangeable.
"""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage, SiteRule, site_rules
from metricprobe.probes._base.variants import Abstention, Variant
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en.clauses import by_sentence
from metricprobe.probes.lang.en.reordering import amounts, clauses, roles, times
from metricprobe.probes.lang.en.reordering.controls import conjuncts, symmetric
from metricprobe.probes.lang.en.reordering.entities import entities, given_names
from metricprobe.probes.lang.en.reordering.modifiers import modifiers
from metricprobe.probes.lang.en.reordering.negation import moved_negation
from metricprobe.probes.lang.en.reordering.nouns import nouns
from metricprobe.probes.lang.en.reordering.participants import participants, speaker

_ERRORS: dict[str, SiteRule] = {
    "subject_object": by_sentence(roles.subject_object),
    "speaker": by_sentence(speaker),
    "source_goal": by_sentence(roles.source_goal),
    "comparative": by_sentence(roles.comparative),
    "cause_effect": by_sentence(clauses.cause_effect),
    "modifiers": by_sentence(modifiers),
    "event_order": by_sentence(clauses.event_order),
    "nouns": by_sentence(nouns),
    "entities": by_sentence(entities),
    "given_names": by_sentence(given_names),
    "participants": by_sentence(participants),
    "numbers": by_sentence(amounts.numbers),
    "dates": by_sentence(times.dates),
    "moved_number": by_sentence(amounts.moved_number),
    "moved_time": by_sentence(times.moved_time),
    "moved_negation": by_sentence(moved_negation),
}
_CONTROLS = {"conjunct_control": conjuncts, "symmetric_control": by_sentence(symmetric)}


def reorderings(passage: Passage) -> Iterator[Variant | Abstention]:
    """A swap that two rules find goes to the earlier one."""
    first: dict[frozenset[Edit], Variant] = {}
    for rule in (site_rules(_ERRORS), site_rules(_CONTROLS, expect="equal")):
        for one in rule.variants(passage):
            if isinstance(one, Abstention) or first.setdefault(frozenset(one.edits), one) is one:
                yield one
