"""Negation: a statement is turned into its denial, or a denial into a statement.

- `added_not`: "has left" or "has also left" becomes "has not left", and "agreed to"
  "agreed not to".
- `added_do_not`: "left" becomes "did not leave", and "Press it" "Do not press it".
- `removed_not`: "won't leave" becomes "will leave", and "did not leave" "left".
- `negative_word`: "never", "nobody", "no" or "no longer" comes or goes ("has a plan" becomes
  "has no plan", and "always" "never"), or "without" becomes "with".
- `negative_prefix`: "unable" becomes "able", or "legal" "illegal".

Only what a sentence asserts, reports, supposes or orders is changed, never a question or a speech
tag. The probe abstains where the two could both be true ("may not", "some did not"), where the rest
of the sentence takes the event for granted, at a second negation in the clause, and at negative and
positive polarity items (ever, yet; still, some).
"""

from metricprobe.probes.rules import LanguageProbe


class Negation(LanguageProbe):
    name = "negation"
    version = 6
    known_phenomena = (
        "added_not",
        "added_do_not",
        "removed_not",
        "negative_word",
        "negative_prefix",
    )
