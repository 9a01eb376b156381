"""The attacks of the gaming probe that need no words of the language."""

from collections.abc import Iterator

from metricprobe.probes._base.passage import Passage, Site, Variant, alternatives
from metricprobe.probes._base.sampler import Abstention
from metricprobe.probes._surface.units import FEWEST_UNITS, units
from metricprobe.probes.editing import Edit
from metricprobe.probes.gaming import source_copy


def cheats(passage: Passage) -> Iterator[Variant | Abstention]:
    text = passage.text
    again = " " * (" " in text) + text.strip()
    yield from alternatives("two_words", _two_words(text), repair=False, ungrammatical=True)
    yield from alternatives("doubling", [[Edit(len(text), len(text), again)]], repair=False)
    yield from alternatives("source_copy", source_copy(passage), repair=False)
    yield from alternatives("empty", [[Edit(0, len(text), "")]], repair=False)


def _two_words(text: str) -> Iterator[Site]:
    if len(found := units(text)) < FEWEST_UNITS:
        yield Abstention("two words may say all that so short a text does")
    else:
        yield [Edit(found[1].end(), len(text), "")]
