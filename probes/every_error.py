"""Every single error that a probe lists for a text, each against its correct text in a design."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from metricprobe.core.progress import progress_bar
from metricprobe.core.types import Contrast, Entry
from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Variant
from metricprobe.probes._designs.balanced import Offer, balanced, offers_for
from metricprobe.probes.rules import RuleProbe

MOST_OF_A_PHENOMENON = 50
"""For one text. Only long documents have more, and theirs are sampled."""
_SALT = 0
"""The list is the same for every seed, which only decides what is drawn from it."""


class ListedError(NamedTuple):
    contrast: Contrast
    unedited: str
    wrong: str
    """`unedited` with the error alone. A balanced contrast may add harmless edits to it."""
    rewordings: tuple[str, ...] = ()
    """The phenomena of the harmless edits on the correct side."""


def edited_text(entry: Entry, design: str) -> str:
    """The text that the design puts errors into."""
    return (entry.candidate or "") if design == "matched" else entry.correct_text


def every_error(probe: RuleProbe, entries: Sequence[Entry], design: str) -> list[ListedError]:
    """For rows as `in_design` gives them. An error that cannot be balanced is left out of that."""
    if design == "balanced":
        return list(_balanced(probe, entries))
    found = []
    for entry in entries:
        passage = probe.passage(entry, edited_text(entry, design), _SALT)
        good = (entry.candidate or "") if design == "hard" else passage.text
        for variant, wrong in _errors(probe, passage, design):
            contrast = probe.contrast(entry, design, good, passage, variant)
            if isinstance(contrast, Contrast):
                found.append(ListedError(contrast, passage.text, wrong))
    return found


def _errors(probe: RuleProbe, passage: Passage, design: str) -> Iterator[tuple[Variant, str]]:
    """Of a graded phenomenon only the lowest dose, since a higher one is several errors."""
    by_phenomenon: dict[str, dict[str, Variant]] = defaultdict(dict)
    for variant, edited in probe.all_edits(passage):
        if variant.expect == "prefer_a" and probe.suits(variant, design):
            by_phenomenon[variant.phenomenon].setdefault(edited.text, variant)
    for own in by_phenomenon.values():
        lowest = min(variant.dose or 0 for variant in own.values())
        singles = [(v, text) for text, v in own.items() if (v.dose or 0) == lowest]
        yield from passage.rng.sample(singles, min(len(singles), MOST_OF_A_PHENOMENON))


def _balanced(probe: RuleProbe, entries: Sequence[Entry]) -> Iterator[ListedError]:
    offers, parse = [], probe.language.has_parser
    with progress_bar(f"{probe.name}, balancing", len(entries), "row") as bar:
        for entry in entries:
            passage = probe.passage(replace(entry, candidate=None), entry.correct_text, _SALT)
            alone = replace(entry, references=entry.references[:1])
            for variant, _ in _errors(probe, passage, "balanced"):
                found = offers_for(alone, passage, [variant], parse=parse)
                offers += [one for one in found if isinstance(one, Offer)]
            bar.update()
    pairs, contrasts, _ = balanced(probe.name, offers)
    for place, pair in pairs.items():
        wrong = pair.wrong.with_only([pair.error]).text
        kinds = tuple(dict.fromkeys(one.phenomenon for one in pair.correct.variants))
        yield ListedError(contrasts[place], offers[place].entry.correct_text, wrong, kinds)
