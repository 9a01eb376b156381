"""Reordering, after PAWS (Zhang et al. 2019): the same words in an order that means something else.

- `subject_object`: two people, animals or bodies change roles, with their case and agreement.
- `participants`: so do two that belong to different verbs or phrases.
- `speaker`: whoever reports something changes places with whoever it is about.
- `source_goal`: "from Leeds to York" becomes "from York to Leeds".
- `modifiers`: two nouns exchange their adjectives, or one takes the other's.
- `entities`, `nouns`, `numbers`, `dates`: two of a kind change places.
- `given_names`: two people exchange their given names, or one takes the other's.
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
modifiers, "respectively"), and both at a complex phrase.
"""

from metricprobe.probes.rules import LanguageProbe


class Reordering(LanguageProbe):
    name = "reordering"
    version = 6
    known_phenomena = (
        "subject_object",
        "speaker",
        "source_goal",
        "comparative",
        "cause_effect",
        "modifiers",
        "event_order",
        "nouns",
        "entities",
        "given_names",
        "participants",
        "numbers",
        "dates",
        "moved_number",
        "moved_time",
        "moved_negation",
        "conjunct_control",
        "symmetric_control",
    )
