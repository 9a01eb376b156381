"""Errors in function words, which change little of a text's surface and much of its sense.

After Hanna and Bojar (2021), "A Fine-Grained Analysis of BERTScore". Their example opens the
built-in corpus: against "You're crazy, aren't you?", BERTScore prefers "You're crazy, are not
you?" to "You're crazy, right?". `tags` describes the four tag-question phenomena and `swaps` the
others. No parser is used.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from metricprobe.core.options import Count
from metricprobe.probes.function_words.swaps import SWAP_PHENOMENA, swaps
from metricprobe.probes.function_words.tags import TAG_PHENOMENA, tag_variants
from metricprobe.probes.rules import Abstention, Passage, RuleProbe, Variant, alternatives


@dataclass(frozen=True, kw_only=True)
class FunctionWords(RuleProbe):
    per_text: Count | None = 2
    """Counts the swaps, the rarest phenomena first, and not the tag questions."""

    name = "function_words"
    version = 4
    known_phenomena = (*TAG_PHENOMENA, *SWAP_PHENOMENA)
    priority = tuple((name,) for name in SWAP_PHENOMENA)

    def variants(self, passage: Passage) -> Iterator[Variant | Abstention]:
        yield from tag_variants(passage.text)
        for name in SWAP_PHENOMENA:
            yield from alternatives(name, swaps(passage, name), ungrammatical=name == "article")
