"""Cuts a text that is too long for a model into windows that together hold all of it."""

import sys
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from rapidfuzz.distance import Postfix, Prefix

Overflow = Literal["windows", "missing", "truncate", "error"]
"""What becomes of a text that is too long for the model."""
Margins = tuple[int, int]
"""How many tokens a tokenizer puts before and after every text."""


class Window(NamedTuple):
    ids: tuple[int, ...]
    start: int
    stop: int
    """Each token of the text lies between `start` and `stop` of exactly one window."""


def windows(
    ids: Sequence[int], limit: int, margins: Margins, *, overlap: bool = True
) -> list[Window]:
    """Each has the text's margins and, with `overlap`, a quarter of the one before as context.

    The cuts are counted from the start, so that texts which begin alike are read alike, and a
    score does not jump when one more token calls for one more window.
    """
    before, end = margins[0], len(ids) - margins[1]
    room = limit - sum(margins)
    context = room // 4 if overlap else 0
    found: list[Window] = []
    for first in range(before, max(end - context, before + 1), room - context):
        body = ids[first : min(first + room, end)]
        start = before + context if found else 0
        stop = before + len(body) + (margins[1] if first + room >= end else 0)
        found.append(Window((*ids[:before], *body, *ids[end:]), start, stop))
    return found


def reading_limit(overflow: str) -> int | None:
    """For `ModelRunner.tokenize`: no limit if windows follow, and otherwise the model's."""
    return sys.maxsize if overflow == "windows" else None


def margins_of(encode: Callable[[str], Sequence[int]]) -> Margins:
    one, other = encode("a"), encode("1 2")
    return Prefix.similarity(one, other), Postfix.similarity(one, other)
