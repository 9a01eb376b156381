"""The failures that the report shows: the worst few of each phenomenon, design and score."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.contrasts.failures import ranked_failures
from metricprobe.analysis.labels.typography import visible
from metricprobe.core.frames import GROUP, Record
from metricprobe.core.text import changed_words, word_spans

MOST_FAILURES = 4000
_LONGEST = 600
_CELL = [*GROUP, "score"]


def failure_data(record: Record, items: pd.DataFrame) -> dict[str, Any]:
    """`cells` counts every failure; `failures` points into it and into `items`, worst first."""
    failures = ranked_failures(record, items)
    cells = failures.groupby(_CELL)
    failures = failures.assign(cell=cells.ngroup(), place=cells.cumcount())
    # Every cell gives its worst, then its second worst, and so on while there is room.
    places = failures["place"].value_counts().sort_index().cumsum()
    each = max(1, int((places <= MOST_FAILURES).sum()))
    shown = failures[failures["place"] < each]
    suite = record.suite[record.suite["item_id"].isin(shown["item_id"])]
    counts = cells.size().reset_index().to_numpy().tolist()
    return {
        "total": len(failures),
        "each": each,
        "cells": [[*map(visible, cell), count] for *cell, count in counts],
        "failures": [
            [row["cell"], row["item_id"], *_scores(row["score_a"], row["score_b"]), row["flags"]]
            for row in shown.to_dict("records")
        ],
        "items": {row["item_id"]: _item(row) for row in suite.to_dict("records")},
    }


def edit_parts(before: str, after: str) -> Iterator[tuple[str, str]]:
    """`after` in stretches that are the same ("") or new ("ins"), with what it lost ("del")."""
    old, new, done = word_spans(before), word_spans(after), 0
    for removed, added in changed_words(before, after):
        start = new[added.start][0] if added.start < len(new) else len(after)
        yield "", after[done:start]
        if removed:
            yield "del", before[old[removed.start][0] : old[removed[-1]][1]]
        done = new[added[-1]][1] if added else start
        yield "ins", after[start:done]
    yield "", after[done:]


def _item(row: dict[Any, Any]) -> dict[str, Any]:
    references = [[_clipped(text) for text in row[f"references_{side}"]] for side in "ab"]
    return {
        "equal": row["expect"] == "equal",
        "a": _clipped(row["a"]),
        "b": [
            [kind, _clipped(text)] for kind, text in edit_parts(row["original"], row["b"]) if text
        ],
        "references": references[0],
        "references_b": references[1] if references[1] != references[0] else [],
    }


def _scores(a: float, b: float) -> list[str]:
    """With as many digits as it takes to show a difference."""
    digits = next((d for d in range(4, 9) if f"{a:.{d}g}" != f"{b:.{d}g}"), 4)
    return [f"{score:.{digits}g}" for score in (a, b)]


def _clipped(text: str) -> str:
    text, half = visible(text), _LONGEST // 2
    return text if len(text) <= _LONGEST else f"{text[:half]} […] {text[-half:]}"
