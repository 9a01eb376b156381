"""Errors in function words, which change little of a text's surface and much of its sense.

After Hanna and Bojar (2021), "A Fine-Grained Analysis of BERTScore". Their example opens the
built-in corpus: against "You're crazy, aren't you?", BERTScore prefers "You're crazy, are not
you?" to "You're crazy, right?". `tags` describes the four tag-question phenomena and `swaps` the
other seven. No parser is used.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from metricprobe.probes._base.per_text_limit import RationedProbe
from metricprobe.probes.function_words.swaps import SWAP_PHENOMENA, swap_variants
from metricprobe.probes.function_words.tags import TAG_PHENOMENA, tag_variants
from metricprobe.probes.rules import Abstention, Passage, Variant


@dataclass(frozen=True, kw_only=True)
class FunctionWords(RationedProbe):
    """`per_text` counts swaps, the rarest phenomena first. Tag questions are never rationed."""

    per_text: int | None = 2

    name: ClassVar[str] = "function_words"
    known_phenomena: ClassVar[tuple[str, ...]] = (*TAG_PHENOMENA, *SWAP_PHENOMENA)

    def variants(self, passage: Passage) -> Iterator[Variant | Abstention]:
        yield from tag_variants(passage.text)
        yield from self.ration(swap_variants(passage, name) for name in self.among(SWAP_PHENOMENA))
