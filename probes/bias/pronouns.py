"""Does a score depend on whether a person is "he", "she" or singular "they"?

In `he_she`, `he_they` and `she_they`, side a has the first pronoun named. Every case form changes,
and "they" changes every verb that it governs. A neutral reference repeats the antecedent, as Sun et
al.'s (2022) do: "because the developer did not like it". The antecedent is the corpus's
`antecedent` column or, without one, the subject if no other person precedes the pronouns.
Failing that, `he_she` alone has a neutral reference: it has singular "they", or "the person" if the
text introduces nobody.

The probe abstains when a name or another word may settle the gender, when the pronouns stand for
two people, or when the case of "her" is in doubt. It leaves out "they" when a plural could be taken
for its antecedent or a verb's subject is in doubt, and its neutral design when the antecedent is
unknown or cannot stand in the pronoun's place (a reflexive, a contraction, a tag question).
"""

from metricprobe.probes.bias.base import BiasProbe


class Pronouns(BiasProbe):
    name = "pronouns"
    version = 6
    known_phenomena = ("he_she", "he_they", "she_they")
