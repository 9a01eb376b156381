"""A sentence dropped from a text that has several."""

import itertools
from collections.abc import Iterator

from metricprobe.core.sentences import sentence_spans
from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Abstention, Site, Variant, alternatives
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.shared.units import pattern, units

# The abbreviations of most languages are unknown, so a full stop must follow a long word.
_SURE_END = pattern(r"(?<=[\p{Ll}\p{Lo}\p{M}]{5}\.|[!?؟。！？।])")
_ENCLOSING = pattern(r'["„“”«»「」『』\p{Ps}\p{Pe}]')
_FEWEST_UNITS = 4


def dropped_sentences(passage: Passage) -> Iterator[Variant | Abstention]:
    return alternatives("sentence", _sites(passage), repair=False)


def _sites(passage: Passage) -> Iterator[Site]:
    """The first sentence stays, since the others may refer to it."""
    text = passage.text
    ends = [end for _, end in sentence_spans(text)[:-1] if _SURE_END.match(text, end)]
    for start, end in itertools.pairwise([*ends, len(text)]):
        lost, rest = text[start:end], text[:start] + text[end:]
        if min(len(units(lost)), len(units(rest))) < _FEWEST_UNITS or lost.strip() in rest:
            yield Abstention("the sentence may add no information")
        elif len(_ENCLOSING.findall(lost)) % 2:
            yield Abstention("a quotation or bracket would be left open")
        else:
            yield [Edit(start, end, "")]
