"""The sentences of a block of prose, parted only where there is no doubt."""

import itertools

import regex

from metricprobe.core.prose import Block, Prose
from metricprobe.core.sentences import sentence_spans
from metricprobe.core.types import Span

# The abbreviations of most languages are unknown, so a full stop must follow a longer word.
PLAIN_STOP = regex.compile(r"(?<=[\p{Ll}\p{Lo}\p{M}]{4}\.|\d{3}\.|[。।])")
_FULL_STOP = regex.compile(r"(?<=[.!?。！？।؟][\"'”’»」)]*)")
_ENCLOSING = regex.compile(r'["„“”«»「」『』\p{Ps}\p{Pe}]')


def sentences_of(prose: Prose, block: Block) -> list[Span]:
    """None ends inside a quotation, a bracket or a mark, or after what may be an abbreviation."""
    start, end = block.shown
    spans = [(start + left, start + right) for left, right in sentence_spans(prose.text[start:end])]
    found = spans[:1]
    for (_, stop), following in itertools.pairwise(spans):
        is_sure = (
            PLAIN_STOP.match(prose.text, stop)
            and not prose.text[following[0]].isdigit()
            and len(_ENCLOSING.findall(prose.text, start, stop)) % 2 == 0
            and not any(mark.shown[0] < stop < mark.shown[1] for mark in block.marks)
        )
        found += [following if is_sure else (found.pop()[0], following[1])]
    return found


def is_ended(prose: Prose, span: Span) -> bool:
    """Whether the stretch ends as a sentence does."""
    return _FULL_STOP.match(prose.text, span[1]) is not None
