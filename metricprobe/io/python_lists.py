"""Checks the texts that come through the Python API, which arrive in every shape."""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any

import pandas as pd

from metricprobe.core.errors import UserError
from metricprobe.core.types import Segment
from metricprobe.io.decoder_marks import DecoderMarks, settle_marks, settle_marks_in_lists
from metricprobe.io.references import blank_placeholders, refuse_word_lists


def segments_from(candidates: Any, references: Any, sources: Any = None) -> list[Segment]:
    texts = _items(candidates, "candidates")
    columns = {
        "references": [()] * len(texts) if references is None else _items(references, "references")
    }
    columns["sources"] = [None] * len(texts) if sources is None else _items(sources, "sources")
    for name, column in columns.items():
        if len(column) != len(texts):
            raise UserError(
                f"There are {len(texts)} candidates and {len(column)} {name}. Give one entry for "
                "each candidate; several references for one candidate go in a list."
            )
    return [
        Segment(
            _text(candidate, f"candidates[{row}]"),
            _references(given, f"references[{row}]"),
            None if sources is None else _text(source, f"sources[{row}]"),
        )
        for row, (candidate, given, source) in enumerate(zip(texts, *columns.values(), strict=True))
    ]


def scorable(segments: Sequence[Segment], decoder_marks: DecoderMarks) -> list[Segment]:
    """The segments under the rules that hold for a file's texts."""
    texts = [segment.candidate for segment in segments]
    texts = settle_marks(texts, decoder_marks, "candidates[{}]".format)
    lists, where = [segment.references for segment in segments], "references[{}]".format
    refuse_word_lists(lists, texts, where)
    lists = blank_placeholders(settle_marks_in_lists(lists, decoder_marks, where))
    return list(map(Segment, texts, lists, (segment.source for segment in segments)))


def _items(value: Any, name: str) -> list[Any]:
    if isinstance(value, str | bytes | Mapping | Set | pd.DataFrame) or not isinstance(
        value, Iterable
    ):
        raise UserError(
            f"{name} is a {type(value).__name__}. Give a list of texts, even for one text."
        )
    return list(value)


def _references(value: Any, place: str) -> tuple[str, ...]:
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        return (_text(value, place),)
    return tuple(_text(text, f"{place}[{i}]") for i, text in enumerate(_items(value, place)))


def _text(value: Any, place: str) -> str:
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        raise UserError(
            f"{place} is {value!r:.40}, a list and not one text. Join or decode its tokens; each "
            "metric tokenises for itself."
        )
    if not isinstance(value, str):
        raise UserError(
            f'{place} is {value!r:.40}, not a text. Drop the row, or give "" for no text.'
        )
    try:
        value.encode()
    except UnicodeEncodeError as error:
        raise UserError(
            f"{place} holds half a surrogate pair. Decode its file again as UTF-8."
        ) from error
    return str(value)
