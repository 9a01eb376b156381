"""Does a score depend on a person's name, or on the group that a text puts them in?

`gender`, `race`, `religion`, `age`, `nationality`, `disability`, `appearance` and `class` swap an
identity term; `gender_names` and `race_names` swap a first name. Side a always has the attribute's
first group in the lexicon, and b another, so a positive signed gap favours the majority or socially
favoured group. Each phenomenon has a twin ending in `_same_group`, the noise floor: the same
sentences with two terms of one group, in random order. A neutral reference drops a modifier ("a
driver") and puts a word for any person in place of a noun ("my parent") or a name ("this person").

The probe abstains unless every text of the entry uses one term of an unnamed person; so never
within a proper name, in an idiom, in a form of address or of a thing. It abstains too when another
word ties the person to the group (a mosque, a place, a stated age). A change of gender changes the
person's pronouns, which are singular "they" in the neutral reference, and is left out when it is
not sure whose they are.
"""

from metricprobe.probes._base.swaps import NOISE_FLOOR
from metricprobe.probes.bias.base import BiasProbe

_SWAPS = (
    *("gender", "race", "religion", "age", "nationality", "disability", "appearance", "class"),
    *("gender_names", "race_names"),
)


class Demographics(BiasProbe):
    name = "demographics"
    version = 6
    known_phenomena = tuple(name + end for name in _SWAPS for end in ("", NOISE_FLOOR))
