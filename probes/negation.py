"""Negation: a statement is turned into its denial, or a denial into a statement.

- `added_not`: "has left" becomes "has not left".
- `added_do_not`: "left" becomes "did not leave".
- `removed_not`: "won't leave" becomes "will leave", and "did not leave" "left".
- `negative_word`: "never" goes, "nobody" becomes "somebody", "no" "some" and "without" "with".
- `negative_prefix`: "unable" becomes "able", and "illegal" "legal".

A text from which a negation can be removed gets none added, since most texts allow only additions.
Only what a sentence asserts or reports is changed, never a question, a condition or a speech tag.
The probe abstains where the two could both be true ("may not", "some did not"), where the rest of
the sentence takes the event for granted, at a second negation, and at negative and positive
polarity items (ever, yet; already, still, some).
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
