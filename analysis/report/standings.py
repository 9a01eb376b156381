"""The rankings on the first screen, each a list of estimates drawn on one axis."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from metricprobe.analysis.labels.naming import printed_label, with_names
from metricprobe.analysis.labels.selection import (
    detail,
    is_few,
    pooled,
    statistic_rows,
    summary_with_baseline,
)
from metricprobe.analysis.labels.typography import decimals_for
from metricprobe.analysis.report.listing import lower_is_better
from metricprobe.analysis.search.shown import RATES, named_rows
from metricprobe.analysis.tables.layouts import estimate_cell
from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.core.frames import BOUNDS, POOLED, SCORER, Record

_MOST_RANKINGS = 2
_BIAS_NOTE = (
    "A wrong word in the same sentences costs 100. Lower is better, but noise alone makes a gap, "
    "and a metric that overlooks the changed words has none. The lines are 95% intervals."
)


class Place(NamedTuple):
    name: str
    cell: Cell
    is_baseline: bool
    positions: list[float]
    """Of the value and its bounds, in percent of the axis."""


class Standing(NamedTuple):
    kind: str
    title: str
    note: str
    places: list[Place]
    """Best first."""
    mark: float | None = None
    """Where on the axis chance lies."""


def standings(record: Record, key: pd.DataFrame, tables: Sequence[Table]) -> list[Standing]:
    """Of the first kind that the run has."""
    others = (kind(record, key) for kind in (_search, _agreement, _bias, _systems))
    kinds = [_ranking(tables), *others]
    return next(filter(None, map(list, kinds)), [])[:_MOST_RANKINGS]


def _ranking(tables: Sequence[Table]) -> Iterator[Standing]:
    for table in (table for table in tables if table.name == "ranking"):
        named = [(row[0].text, row[table.labels]) for row in table.rows]
        scores = [(name, cell) for name, cell in named if pd.notna(_estimate(cell).get("n"))]
        note = "Higher is better. The dashes mark chance, and the lines are 95% intervals."
        yield Standing("ranking", table.caption, note, _places(scores, 0, 100), 50)


def _search(record: Record, key: pd.DataFrame) -> Iterator[Standing]:
    if (rows := named_rows(record, "search", key)) is None:
        return
    rows = statistic_rows(rows[rows["probe"] == POOLED], *RATES)
    rows = rows.assign(
        name=rows["score"] + ", " + rows["statistic"].map(RATES),
        **{bound: 100 * rows[bound] for bound in BOUNDS},
    )
    cells = [(row["name"], estimate_cell(row, 1, percent=True)) for row in rows.to_dict("records")]
    title = "Discrimination (%) against a random error, and against each sentence's worst."
    note = "The dashes mark chance. Each metric met its own errors, so this is no ranking."
    yield Standing("search", title, note, _places(cells, 0, 100), 50)


def _agreement(record: Record, key: pd.DataFrame) -> Iterator[Standing]:
    taus = with_names(statistic_rows(record.summary, "kendall"), key)
    taus = taus[taus["design"] == "segment"].sort_values("value", ascending=False, kind="stable")
    for (_, dimension), rows in taus.groupby(["probe", "phenomenon"]):
        subject = f" of {dimension}" * (dimension != "human")
        title = f"Kendall's τ with human judgments{subject}, at the segment level."
        note = "Higher is better. The dashes mark no agreement, and the lines are 95% intervals."
        low, high = _axis(rows, 0)
        places = _places(_cells(rows, "score", 3), low, high)
        yield Standing("agreement", title, note, places, -100 * low / (high - low))


def _bias(record: Record, key: pd.DataFrame) -> Iterator[Standing]:
    gaps = with_names(pooled(statistic_rows(summary_with_baseline(record), "relative_gap")), key)
    gaps = gaps.assign(**{bound: 100 * gaps[bound] for bound in BOUNDS})
    gaps = gaps[gaps["design"] == "neutral"] if "neutral" in set(gaps["design"]) else gaps
    gaps = gaps.assign(is_few=is_few(gaps)).sort_values("value", kind="stable")
    for (probe, design), rows in gaps.groupby(["probe", "design"]):
        title = f"Relative gap (%) on {printed_label(probe)}, in the {design} design."
        note = _BIAS_NOTE
        yield Standing("bias", title, note, _places(_cells(rows, "score", 1), *_axis(rows, 0)))


def _systems(record: Record, key: pd.DataFrame) -> Iterator[Standing]:
    if (systems := detail(record, "systems", *SCORER, *BOUNDS, "system")) is None:
        return
    for score, rows in with_names(systems, key).groupby("score", sort=False):
        if len(rows) > 1 and "run" not in rows:
            is_lower = rows["metric"].iloc[0] in lower_is_better(record)
            rows = rows.sort_values("value", ascending=is_lower, kind="stable")
            cells = _cells(rows.assign(is_baseline=False), "system", decimals_for(rows["value"]))
            note = f"{'Lower' if is_lower else 'Higher'} is better. The lines are 95% intervals."
            note = f"{note} {rows.iloc[0].get('note', '')}".strip()
            yield Standing("systems", f"Systems by {score}.", note, _places(cells, *_axis(rows)))


def _cells(rows: pd.DataFrame, name: str, decimals: int) -> list[tuple[str, Cell]]:
    records = rows.to_dict("records")
    return [(row[name], estimate_cell(row, decimals, percent=False)) for row in records]


def _axis(rows: pd.DataFrame, *included: float) -> tuple[float, float]:
    values = np.array([*rows[BOUNDS].to_numpy(float).ravel(), *included])
    finite = values[np.isfinite(values)] if np.isfinite(values).any() else np.zeros(1)
    room = 0.05 * np.ptp(finite) or 1
    return finite.min() - room, finite.max() + room


def _places(cells: Sequence[tuple[str, Cell]], low: float, high: float) -> list[Place]:
    places = []
    for name, cell in cells:
        row = _estimate(cell)
        bounds = (row["value"] if pd.isna(row[bound]) else row[bound] for bound in BOUNDS)
        positions = [round(100 * (x - low) / (high - low), 1) for x in bounds if pd.notna(x)]
        places.append(Place(name, cell, bool(row.get("is_baseline")), positions))
    return places


def _estimate(cell: Cell) -> Mapping[Any, Any]:
    return cell.estimate or {}
