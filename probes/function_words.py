"""Errors in function words, which change little of a text's surface and much of its sense.

After Hanna and Bojar (2021), "A Fine-Grained Analysis of BERTScore". Their example opens the
built-in corpus: against "You're crazy, aren't you?", BERTScore prefers "You're crazy, are not
you?" to "You're crazy, right?". `lang/en/function_words/` describes the phenomena. English needs
no parser for them.
"""

from dataclasses import dataclass

from metricprobe.core.options import Count
from metricprobe.probes.rules import LanguageProbe


@dataclass(frozen=True, kw_only=True)
class FunctionWords(LanguageProbe):
    per_text: Count | None = 2
    """In English it counts the swaps, the rarest phenomena first, and not the tag questions."""

    name = "function_words"
    version = 6
    known_phenomena = (
        "tag_word_order",
        "tag_auxiliary",
        "tag_polarity",
        "tag_pronoun",
        "wh_word",
        "particle",
        "focus_particle",
        "determiner",
        "quantifier",
        "connective",
        "modal",
        "pronoun",
        "preposition",
        "article",
    )
