"""Edits to character spans of a text, with the repairs that they call for.

Tokens are never re-joined: changed spacing is a cue that moves a metric's score.
"""

import itertools
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

_PIECE = re.compile(r"\w+|\W")


@dataclass(frozen=True, slots=True, order=True)
class Edit:
    """Put `text` in place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Edited:
    text: str
    span: tuple[int, int]
    """From the first changed character of the new text to its last."""


Repair = Callable[[str, int, str, int], Edit | None]
"""Given the old text and the new, each with an edit's start, the further edit that it needs."""


def apply_edits(text: str, edits: Iterable[Edit], *, repair: Repair | None) -> Edited:
    """Apply edits that do not overlap, and then the repair that each calls for."""
    ordered = sorted(edits)
    pieces, spans, cursor, length = [], [], 0, 0
    for edit in ordered:
        if edit.start < cursor:
            raise ValueError(f"Edits overlap in {text!r}: {ordered}")
        pieces += [text[cursor : edit.start], edit.text]
        length += edit.start - cursor
        spans.append((length, length + len(edit.text)))
        length += len(edit.text)
        cursor = edit.end
    edited = Edited("".join(pieces) + text[cursor:], (spans[0][0], spans[-1][1]))
    if not repair:
        return edited
    repairs = {
        found
        for edit, (start, _) in zip(ordered, spans, strict=True)
        if (found := repair(text, edit.start, edited.text, start))
    }
    if not repairs:
        return edited
    mended = apply_edits(edited.text, repairs, repair=None)
    end = edited.span[1] + len(mended.text) - len(edited.text)
    return Edited(mended.text, (min(edited.span[0], mended.span[0]), max(end, mended.span[1])))


def edits_between(old: str, new: str) -> list[Edit]:
    """The fewest edits of whole words, marks and spaces that turn one text into the other."""
    before, after = _PIECE.findall(old), _PIECE.findall(new)
    starts = [0, *itertools.accumulate(map(len, before))]
    edits: list[Edit] = []
    for step in Levenshtein.opcodes(before, after):
        if step.tag != "equal":
            text = "".join(after[step.dest_start : step.dest_end])
            edit = Edit(starts[step.src_start], starts[step.src_end], text)
            if edits and edits[-1].end == edit.start:
                last = edits.pop()
                edit = Edit(last.start, edit.end, last.text + edit.text)
            edits.append(edit)
    return edits


def match_case(word: str, model: str) -> str:
    """`word`, in capitals or with a capital if `model` is."""
    if len(model) > 1 and model.isupper():
        return word.upper()
    return capitalised(word) if model[:1].isupper() else word


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalised(text: str) -> str:
    return text[:1].lower() + text[1:]
