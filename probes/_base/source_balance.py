"""Evens out balanced pairs that have no reference, so that overlap with the source is at chance.

Their distance from the unedited candidate is balanced already, but no metric sees that text.
"""

from collections import defaultdict

from metricprobe.core.probe import Generated
from metricprobe.core.text import source_overlap
from metricprobe.core.types import Contrast


def balance_by_source(generated: Generated) -> None:
    """For each phenomenon, drops the most lopsided pairs of the side that overlap favours."""
    sides: dict[str, tuple[list[Contrast], list[Contrast]]] = defaultdict(lambda: ([], []))
    for item in generated.contrasts:
        if item.design == "balanced" and not item.a.references and (lead := _lead(item)):
            sides[item.phenomenon][lead > 0].append(item)
    dropped = set()
    for both in sides.values():
        fewer, more = sorted(both, key=len)
        dropped |= set(sorted(more, key=lambda item: abs(_lead(item)))[len(fewer) :])
    if dropped:
        generated.contrasts[:] = [item for item in generated.contrasts if item not in dropped]
        reason = "the pair would let overlap with the source favour one side"
        generated.abstentions[reason] += len(dropped)
        left = {item.phenomenon for item in generated.contrasts if item.design == "balanced"}
        generated.unbalanced = sorted({*generated.unbalanced, *(sides.keys() - left)})


def _lead(item: Contrast) -> float:
    source = item.a.source or ""
    return source_overlap(item.a.candidate, source) - source_overlap(item.b.candidate, source)
