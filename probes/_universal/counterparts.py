"""An edit of a candidate towards its reference, or the reverse, may be no error."""

import regex

from metricprobe.probes._base.passage import Passage
from metricprobe.probes._base.sampler import Abstention
from metricprobe.probes.editing import Edit

# Numbers, single Han characters, and the stems of longer words, so that endings may differ.
_CONTENT = regex.compile(r"\d+|\p{Han}|(?<!\p{L})[^\W\d\p{Han}]{4,6}")
_WORD = regex.compile(r"\p{Han}|[^\W\p{Han}]+")


def doubt(passage: Passage, edit: Edit, *, omits: bool) -> Abstention | None:
    old, new = passage.text[edit.start : edit.end].lower(), edit.text.lower()
    for counterpart in (one.lower() for one in passage.counterparts):
        if omits:
            lost = {*_CONTENT.findall(old)} - {*_CONTENT.findall(new)}
            if 2 * len(lost & {*_CONTENT.findall(counterpart)}) <= len(lost):
                return Abstention("another correct wording lacks the part too")
        elif added := {*_WORD.findall(new)} - {*_WORD.findall(old)}:
            own, other = _WORD.findall(passage.text.lower()), _WORD.findall(counterpart)
            if all(other.count(word) > own.count(word) for word in added):
                return Abstention("another correct wording has the new word")
    return None
