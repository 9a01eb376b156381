"""Where the sentences of a text begin, for rules that read no parse."""

import bisect
import functools
from collections.abc import Sequence

import regex

from metricprobe.core.sentences import sentence_spans

_OPENING_MARKS = "\"'„“‘«»¿¡("
_BEFORE_SPEECH = regex.compile(rf"(?<=:\s+[{_OPENING_MARKS}]*|,\s+[\"'„“‘«»])")
_REACH = 500
"""In characters. It keeps the work linear on a document with no full stops."""


@functools.lru_cache(maxsize=256)
def sentence_edges(text: str) -> list[int]:
    return [0, *(start for start, _ in sentence_spans(text)[1:]), len(text)]


def between_edges(edges: Sequence[int], position: int) -> tuple[int, int]:
    place = min(bisect.bisect_right(edges, position), len(edges) - 1)
    return max(edges[place - 1], position - _REACH), min(edges[place], position + _REACH)


def takes_capital(text: str, position: int) -> bool:
    """Whether a word here opens a sentence or quoted speech, which would explain its capital."""
    start, _ = between_edges(sentence_edges(text), position)
    is_first = not any(map(str.isalnum, text[start:position]))
    return is_first or _BEFORE_SPEECH.match(text, position) is not None
