"""Frames as tables: estimates with a column for each score, or any frame row by row."""

from collections.abc import Callable, Mapping
from typing import Any

import pandas as pd
from pandas.api.types import is_bool_dtype, is_numeric_dtype

from metricprobe.analysis.labels.naming import printed_label, printed_name
from metricprobe.analysis.labels.selection import in_percent
from metricprobe.analysis.labels.typography import count_range, decimals_for, number
from metricprobe.analysis.tables.table import Cell, Table

INTERVALS = "Ranges are 95% intervals, clustered by sentence."
_PRINTED: dict[str, Callable[[Any], str]] = {
    "metric": printed_name,
    **dict.fromkeys(["probe", "phenomenon", "design", "statistic", "dataset"], printed_label),
}
_HEADINGS = {"n_sources": "Sentences", "p_holm": "p (Holm)"}


def by_score(
    name: str,
    caption: str,
    rows: pd.DataFrame,
    labels: list[str],
    *,
    percent: bool = False,
    marks: str = "",
) -> Table:
    """`marks` explains the columns `is_best` and `is_significant`, if any cell has a mark."""
    rows = in_percent(rows) if percent else rows
    scores = rows.sort_index().groupby("score", sort=False)["value"]
    decimals = {score: 1 if percent else decimals_for(own, most=3) for score, own in scores}
    lines: dict[tuple[Any, ...], dict[Any, Mapping[Any, Any]]] = {}
    for row in rows.to_dict("records"):
        lines.setdefault(tuple(row[label] for label in labels), {})[row["score"]] = row
    body = [
        [
            *(Cell(printed_label(label)) for label in line),
            Cell(count_range(pd.Series([row["n"] for row in cells.values()]))),
            *(
                estimate_cell(cells.get(score, {}), digits, percent=percent)
                for score, digits in decimals.items()
            ),
        ]
        for line, cells in lines.items()
    ]
    is_marked = any(cell.is_best or cell.is_significant for row in body for cell in row)
    return Table(
        name=name,
        caption=caption,
        header=[*map(str.capitalize, labels), "n", *map(str, decimals)],
        rows=body,
        labels=len(labels) + 1,
        note=f"{INTERVALS} {marks}" if is_marked else INTERVALS,
    )


def listing(
    name: str, caption: str, frame: pd.DataFrame, note: str = "", decimals: int | None = None
) -> Table:
    """Text columns go first, and an empty one is left out. `decimals` is for all but `n`."""
    frame = frame.loc[:, (frame.notna() & (frame.astype(str) != "")).any()].infer_objects()
    numeric = [c for c in frame if is_numeric_dtype(frame[c]) and not is_bool_dtype(frame[c])]
    columns = {str(c): _texts(frame[c]) for c in frame if c not in numeric}
    labels = len(columns)
    for column in numeric:
        if column == "ci_low" and "ci_high" in numeric:
            bounds = frame[["ci_low", "ci_high"]]
            digits = decimals or _decimals(bounds.stack())
            columns["95% interval"] = [
                _interval(low, high, digits) for low, high in bounds.to_numpy()
            ]
        elif column != "ci_high" or "ci_low" not in numeric:
            digits = 0 if column == "n" else decimals or _decimals(frame[column])
            columns[str(column)] = [number(value, digits) for value in frame[column]]
    return Table(
        name=name,
        caption=caption,
        header=list(map(_heading, columns)),
        rows=[list(map(Cell, row)) for row in zip(*columns.values(), strict=True)],
        labels=labels,
        note=note,
    )


def _heading(column: str) -> str:
    """A symbol such as `n`, and a key such as `probe=`, stay as they are."""
    if len(column) == 1 or column.endswith("="):
        return column
    return _HEADINGS.get(column, column[0].upper() + column[1:].replace("_", " "))


def estimate_cell(row: Mapping[Any, Any], decimals: int, *, percent: bool) -> Cell:
    interval = _interval(row.get("ci_low"), row.get("ci_high"), decimals)
    return Cell(
        number(row.get("value"), decimals) + ("†" if row.get("is_few") else ""),
        # A rate has no sign, so a dash will do, and lets six scores share a page's width.
        interval.strip("[]").replace(", ", "–") if percent else interval,
        bool(row.get("is_best")),
        bool(row.get("is_significant")),
        {**row, "is_percent": percent},
    )


def _interval(low: Any, high: Any, decimals: int) -> str:
    return "" if pd.isna(low) else f"[{number(low, decimals)}, {number(high, decimals)}]"


def _decimals(values: Any) -> int:
    """No decimals for counts; else four digits of a typical value, which may not be the largest."""
    known = values.dropna().astype(float).abs()
    if (known % 1 == 0).all():
        return 0
    return max(2, decimals_for([known[known > 0].median()], digits=4, most=4))


def _texts(column: "pd.Series[Any]") -> list[str]:
    printed = _PRINTED.get(str(column.name), str)
    return ["" if pd.isna(value) is True else printed(value) for value in column]
