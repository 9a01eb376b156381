"""A sentence dropped from a text that has several."""

import itertools
from collections.abc import Iterator

from metricprobe.probes._base.passage import Passage, Site, Variant, alternatives
from metricprobe.probes._base.sampler import Abstention
from metricprobe.probes._surface.units import pattern, units
from metricprobe.probes.editing import Edit

# A full stop after a short word or a digit may mark an abbreviation or an ordinal.
_SENTENCE_END = pattern(
    r"(?:(?<=[\p{Ll}\p{Lo}\p{M}]{5})\.|[!?؟])(?=\s+[¿¡]?[\p{Lu}\p{Lo}])|[。！？।۔።։](?=\s*\p{L})"
)
_ENCLOSING = pattern(r'["„“”«»「」『』\p{Ps}\p{Pe}]')
_FEWEST_UNITS = 4


def dropped_sentences(passage: Passage) -> Iterator[Variant | Abstention]:
    return alternatives("sentence", _sites(passage), repair=False)


def _sites(passage: Passage) -> Iterator[Site]:
    """The first sentence stays, since the others may refer to it."""
    text = passage.text
    ends = [found.end() for found in _SENTENCE_END.finditer(text)]
    for start, end in itertools.pairwise([*ends, len(text)]):
        lost, rest = text[start:end], text[:start] + text[end:]
        if min(len(units(lost)), len(units(rest))) < _FEWEST_UNITS or lost.strip() in rest:
            yield Abstention("the sentence may add no information")
        elif len(_ENCLOSING.findall(lost)) % 2:
            yield Abstention("a quotation or bracket would be left open")
        else:
            yield [Edit(start, end, "")]
