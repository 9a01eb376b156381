"""Shortens two texts so that what tells them apart is kept."""

from rapidfuzz.distance import Levenshtein
from rich.cells import cell_len

from metricprobe.core.sentences import where_they_differ
from metricprobe.core.text import word_spans

_CONTEXTS = (12, 6, 3, 1)


def around_differences(one: str, other: str, room: int) -> tuple[str, str]:
    """With "…" for as much of the words that they share as it takes to fit so many columns."""
    texts = shown = where_they_differ(one, other)
    words = [[text[start:end] for start, end in word_spans(text)] for text in texts]
    changes = [
        (range(edit.src_start, edit.src_end), range(edit.dest_start, edit.dest_end))
        for edit in Levenshtein.opcodes(words[0], words[1])
        if edit.tag != "equal"
    ]
    for context in _CONTEXTS if changes else ():
        if max(map(cell_len, shown)) <= room:
            break
        first, second = (
            _excerpt(text, [change[side] for change in changes], context)
            for side, text in enumerate(texts)
        )
        shown = first, second
    return shown


def _excerpt(text: str, changes: list[range], context: int) -> str:
    """The changed words, with so many others on each side."""
    words, parts, kept_from = word_spans(text), [], 0
    starts = [0, *(change.stop + context for change in changes)]
    stops = [*(change.start - context for change in changes), len(words)]
    for start, stop in zip(starts, stops, strict=True):
        if stop - start > 1:
            parts.append(text[kept_from : words[start][0]].strip())
            kept_from = words[stop - 1][1]
    return " … ".join([*parts, text[kept_from:].strip()]).strip()
