"""Reordering, after PAWS (Zhang et al. 2019): the same words in an order that means something else.

- `subject_object`: two people or bodies change roles, with their case and agreement.
- `source_goal`: "from Leeds to York" becomes "from York to Leeds".
- `modifiers`: two nouns exchange their adjectives.
- `entities`, `numbers`, `dates`: two of a kind change places.
- `comparative`: the two sides of "than" change places.
- `cause_effect`: so do the clauses around "because" or "so", or the arguments of "cause".

Two controls keep the meaning, and the score should hold:

- `conjunct_control`: "Spain and Italy" becomes "Italy and Spain".
- `symmetric_control`: "Ana married Tom" becomes "Tom married Ana".

The words stay the same up to a/an, capitals, pronoun case and agreement. The errors abstain where
a swap might keep the meaning (symmetric predicates, lists, ranges, two names of one thing), the
controls where it might not (shared modifiers, "respectively"), and both at a complex phrase.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from metricprobe.probes._base.parser import ParsingProbe
from metricprobe.probes._english.clauses import Rule, one_variant_each
from metricprobe.probes.reordering import controls, pairs, roles
from metricprobe.probes.rules import Abstention, Passage, Variant

# A swap that two rules find goes to the earlier one.
_ERRORS: dict[str, Rule] = {
    "subject_object": roles.subject_object,
    "source_goal": roles.source_goal,
    "comparative": roles.comparative,
    "cause_effect": roles.cause_effect,
    "modifiers": pairs.modifiers,
    "entities": pairs.entities,
    "numbers": pairs.numbers,
    "dates": pairs.dates,
}
_CONTROLS: dict[str, Rule] = {
    "conjunct_control": controls.conjuncts,
    "symmetric_control": controls.symmetric,
}


@dataclass(frozen=True, kw_only=True)
class Reordering(ParsingProbe):
    name = "reordering"
    known_phenomena = (*_ERRORS, *_CONTROLS)

    def variants(self, passage: Passage) -> Iterator[Variant | Abstention]:
        doc = self.doc(passage)
        yield from one_variant_each(_ERRORS, doc, passage.rng)
        yield from one_variant_each(_CONTROLS, doc, passage.rng, "equal")
