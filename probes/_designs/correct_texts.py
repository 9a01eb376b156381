"""The texts of a sentence that are known to be correct, each of which gives balanced pairs.

Such a text is the one reference of its own pairs. Both sides are edits of it, so a pair is valid
however freely the text paraphrases the others, and no second reference can favour one side.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from metricprobe.core.text import is_blank
from metricprobe.core.types import Entry
from metricprobe.probes._designs.candidates import STANDING, VOUCHED

REWORDING, FLAWLESS = "rewording", "flawless"
"""Notes on a row: the user's own rewording of its reference; that raters passed its candidate."""
_MOST_TEXTS = 3
"""Of one sentence, so that a sentence with many correct outputs does not outweigh the others."""


def rows_to_balance(rows: Sequence[Entry]) -> Iterator[tuple[Entry, tuple[str, ...]]]:
    """For the rows of one source: each correct text as a row, with the other correct wordings."""
    sentences: dict[object, list[Entry]] = {}
    for row in rows:
        sentences.setdefault(row.references or row.candidate, []).append(row)
    for own in sentences.values():
        first = own[0]
        if not first.references:
            yield first, ()
            continue
        rewording = next(filter(None, (row.notes.get(REWORDING) for row in own)), "")
        outputs = sorted(row.candidate or "" for row in own if _is_passed(row))
        texts = _distinct([*first.references, rewording, *outputs])[:_MOST_TEXTS]
        # The built-in candidates are correct too, but that corpus has rewordings enough.
        known = _distinct([*texts, "" if STANDING in first.notes else first.candidate or ""])
        for text in texts:
            notes = {**first.notes, REWORDING: rewording} if text == texts[0] else {}
            row = replace(first, references=(text,), candidate=None, notes=notes)
            yield row, tuple(other for other in known if other != text)


def _is_passed(row: Entry) -> bool:
    return row.notes.get(STANDING) == VOUCHED or FLAWLESS in row.notes


def _distinct(texts: Sequence[str]) -> list[str]:
    return list({text.strip(): text for text in texts if not is_blank(text)}.values())
