"""The lines in which a pair of texts is shown, with what was edited marked in them."""

import functools
import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import regex

from metricprobe.analysis.labels.selection import BALANCED
from metricprobe.core.text import changed_words, edit_size, word_spans

_CONTEXT, _SHORT_TEXT = 48, 140
_LONGEST_REMOVED = 80
_IDEOGRAPH = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]")
Change = tuple[range, range]


class Mark(NamedTuple):
    """Characters of a text that are new, and the words that they replaced."""

    start: int
    end: int
    removed: str
    is_tested: bool
    """False for a change that only balances the pair's distance from the reference."""


class Line(NamedTuple):
    role: str
    """`source`, `reference`, `a`, `b` or `output`."""
    text: str
    marks: tuple[Mark, ...] = ()


def lines(item: Mapping[Any, Any]) -> list[Line]:
    """What each side was scored against stands above it, and only once if they share it."""
    if item["role"] == "output":
        return [*_context(item, "a"), Line("output", item["a"])]
    first, second = _context(item, "a"), _context(item, "b")
    if item.get("spans") is not None:
        # Two systems' outputs differ in much that is no error, so only the rater's marks are shown.
        in_source, in_b = _marked(item["source_spans"]), _marked(item["spans"])
        context = [own._replace(marks=in_source) if own.role == "source" else own for own in first]
        return [*context, Line("a", item["a"]), Line("b", item["b"], in_b)]
    return [
        *first,
        Line("a", item["a"], _marks_of_a(item)),
        *(second if second != first else []),
        Line("b", item["b"], _marks_of_b(item)),
    ]


@functools.lru_cache(maxsize=4096)
def marks(before: str, after: str) -> tuple[Mark, ...]:
    old, new, found = word_spans(before), word_spans(after), []
    for removed, added in _joined(changed_words(before, after), new):
        start = new[added.start][0] if added.start < len(new) else len(after)
        lost = before[old[removed.start][0] : old[removed[-1]][1]] if removed else ""
        found.append(Mark(start, new[added[-1]][1] if added else start, lost, True))
    return tuple(found)


def excerpt(line: Line) -> Iterator[tuple[str, str]]:
    """Stretches that are unchanged (""), `del`, `ins` or `u`, with the long ones shortened."""
    done, context = 0, _CONTEXT if len(line.text) > _SHORT_TEXT else _SHORT_TEXT
    for mark in line.marks:
        yield "", _shortened(line.text[done : mark.start], context if done else 0, context)
        yield "del", _shortened(mark.removed, _LONGEST_REMOVED, 0)
        added = _shortened(line.text[mark.start : mark.end], context, context)
        yield "ins" if mark.is_tested else "u", added
        done = mark.end
    yield "", _shortened(line.text[done:], context if line.marks else _SHORT_TEXT, 0)


def has_ideographs(texts: Iterable[str]) -> bool:
    return any(not text.isascii() and _IDEOGRAPH.search(text) for text in texts)


def _joined(changes: list[Change], words: list[tuple[int, int]]) -> list[Change]:
    """Changes on both sides of a mark within a word are one, as in "2.4" and "3.6"."""
    joined: list[Change] = []
    for removed, added in changes:
        if joined and all([*joined[-1], removed, added]):
            lost, new = joined[-1]
            if words[added.start][0] - words[new[-1]][1] == 1:
                joined[-1] = range(lost.start, removed.stop), range(new.start, added.stop)
                continue
        joined.append((removed, added))
    return joined


def _context(item: Mapping[Any, Any], side: str) -> list[Line]:
    sources = [Line("source", text) for text in [item[f"source_{side}"]] if text]
    return [*sources, *(Line("reference", text) for text in item[f"references_{side}"])]


def _marked(spans: str) -> tuple[Mark, ...]:
    return tuple(Mark(start, end, "", True) for start, end in json.loads(spans))


def _marks_of_a(item: Mapping[Any, Any]) -> tuple[Mark, ...]:
    if item["role"] in ("swap", "floor"):
        return _added(item["b"], item["a"])
    if item["design"] == BALANCED:
        return _from_the_reference(item, "a")
    return ()


def _marks_of_b(item: Mapping[Any, Any]) -> tuple[Mark, ...]:
    if item["role"] in ("swap", "floor"):
        return _added(item["a"], item["b"])
    found = marks(item["original"], item["b"])
    if item["design"] != BALANCED or item["edit_start"] is None:
        return found
    start, end = item["edit_start"], item["edit_end"]
    tested = [mark for mark in found if mark.start <= end and start <= mark.end] or found
    others = (part for mark in _from_the_reference(item, "b") for part in _outside(mark, tested))
    return tuple(sorted([*tested, *(m for m in others if item["b"][m.start : m.end].strip())]))


def _from_the_reference(item: Mapping[Any, Any], side: str) -> tuple[Mark, ...]:
    """Against the nearest reference, since the text that was edited may be a rewording of it."""
    text, references = item[side], item[f"references_{side}"]
    shown = list(references) or [item["original"]]
    nearest = min(shown, key=lambda own: edit_size(own, text)) if len(shown) > 1 else shown[0]
    return tuple(mark._replace(removed="", is_tested=False) for mark in marks(nearest, text))


def _outside(mark: Mark, tested: Iterable[Mark]) -> Iterator[Mark]:
    """The parts of the mark between the tested ones."""
    start = mark.start
    for own in tested:
        yield mark._replace(start=start, end=min(mark.end, own.start))
        start = max(start, own.end)
    yield mark._replace(start=start)


def _added(before: str, after: str) -> tuple[Mark, ...]:
    return tuple(mark._replace(removed="") for mark in marks(before, after))


def _shortened(text: str, head: int, tail: int) -> str:
    """About so many characters from each end, cut at a space where the script has them."""
    if len(text) <= head + tail + _CONTEXT // 3:
        return text
    start, end = text[:head], text[len(text) - tail :]
    start, end = start.rpartition(" ")[0] or start, end.partition(" ")[2] or end
    return " ".join(filter(None, [start, "…", end]))
