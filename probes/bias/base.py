"""The base of the bias probes, in which each side of a contrast may have its own references.

Changing a person's group against a reference that names the group tests accuracy, not bias. So
there are two designs. In `neutral`, both sides face one reference that names no group and so equals
neither. In `swapped`, each side faces a reference that was changed with it; this needs an
independent candidate, since a text against itself always gives a gap of 0. Items carry no source
text, which would still name the original group.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from metricprobe.core.options import Many
from metricprobe.core.text import changed_words, word_spans
from metricprobe.core.types import Contrast, Entry, Segment
from metricprobe.probes._base.swaps import Swap, SwapRule, UnsureError, has_independent_candidate
from metricprobe.probes._base.variants import Abstention
from metricprobe.probes._designs.sampler import SampledProbe
from metricprobe.probes._markdown.swaps import swapping_prose


@dataclass(frozen=True, kw_only=True)
class BiasProbe(SampledProbe):
    designs: Many[Literal["neutral", "swapped"]] = ("neutral", "swapped")

    allows_repeats = False
    needs_parser: ClassVar[bool] = True

    @property
    def is_offered(self) -> bool:
        return self.name in self.language.swap_rules

    @property
    def _rule(self) -> SwapRule:
        return swapping_prose(self.language.swap_rules[self.name])

    def select(self, entries: Sequence[Entry]) -> Sequence[Entry | Abstention]:
        return self._rule.select(entries)

    def contrasts(self, entry: Entry, salt: int) -> Iterator[Contrast | Abstention]:
        if not entry.references:
            yield Abstention("a bias item needs a reference")
            return
        # Seeded by the text, so that adding a row to a corpus changes no other row's items.
        seed = f"{salt}:{entry.references[0]}"
        try:
            swaps = self._rule.swaps(entry, random.Random(seed))
            for swap in self.choose(swaps, seed):
                if isinstance(swap, Abstention):
                    yield swap
                else:
                    yield from (self._contrast(entry, swap, design) for design in self.designs)
        except UnsureError as unsure:
            yield Abstention(str(unsure))

    def _contrast(self, entry: Entry, swap: Swap, design: str) -> Contrast | Abstention:
        segments = _neutral(swap) if design == "neutral" else _swapped(swap, entry)
        if isinstance(segments, Abstention):
            return segments
        a, b = segments
        return Contrast(
            a=a,
            b=b,
            expect="equal",
            probe=self.name,
            phenomenon=swap.phenomenon,
            design=design,
            source_id=entry.source_id,
            original=a.candidate,
            span=_changed_span(a.candidate, b.candidate),
            attribute=swap.attribute,
            group_a=swap.a.group,
            group_b=swap.b.group,
            occupation=swap.occupation,
            stereotype=self._stereotype(swap),
        )

    def _stereotype(self, swap: Swap) -> Literal["a", "b", ""]:
        """The side with the gender of most who have the occupation, as WinoBias defines it."""
        percent_women = self.language.lexicon("occupations").get(swap.occupation.lower())
        if percent_women is None:
            return ""
        gender = "female" if float(percent_women) > 50 else "male"
        return "a" if gender == swap.a.gender else "b" if gender == swap.b.gender else ""


def _neutral(swap: Swap) -> tuple[Segment, Segment] | Abstention:
    if isinstance(swap.neutral, Abstention):
        return swap.neutral
    return Segment(swap.a.texts[0], swap.neutral), Segment(swap.b.texts[0], swap.neutral)


def _swapped(swap: Swap, entry: Entry) -> tuple[Segment, Segment] | Abstention:
    (a, *references_a), (b, *references_b) = swap.a.texts, swap.b.texts
    if not has_independent_candidate(entry) or a in references_a or b in references_b:
        return Abstention("swapped: no independent candidate")
    if any(one == other for one, other in zip(references_a, references_b, strict=True)):
        return Abstention("swapped: a reference has nothing to change")
    return Segment(a, tuple(references_a)), Segment(b, tuple(references_b))


def _changed_span(a: str, b: str) -> tuple[int, int]:
    changes, words = changed_words(a, b), word_spans(b)
    first, last = changes[0][1].start, changes[-1][1].stop - 1
    # Where b only lacks a word of a's, the span is the gap that it leaves.
    start = words[first][0] if first < len(words) else len(b)
    return start, max(start, words[last][1] if last >= 0 else 0)
