"""How the page lays out a run's tables and rankings, and which stand on its first view."""

import dataclasses
from collections.abc import Mapping, Sequence

import pandas as pd

from metricprobe.analysis.labels.typography import file_stems, tick_label
from metricprobe.analysis.results.standings import Standing
from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.core.frames import POOLED

_MOST_FEATURED, _LONG = 4, 12
_CHANCE_IS_HALF = ("discrimination", "accuracy", "beyond_surface", "beyond_system")


def by_stem(tables: Sequence[Table]) -> dict[str, Table]:
    _, _, *stems = file_stems(["methods", "results", *(table.name for table in tables)])
    return dict(zip(stems, tables, strict=True))


def featured(tables: Mapping[str, Table]) -> dict[str, Table]:
    """A run that has none to feature shows its first."""
    stems = [stem for stem, table in tables.items() if table.is_featured]
    return {stem: _short(tables[stem]) for stem in stems[:_MOST_FEATURED] or list(tables)[:1]}


def _short(table: Table) -> Table:
    """The pooled rows alone, of a long table that has some."""
    pooled = [row for row in table.rows if _label(row, "phenomenon") == POOLED]
    if not pooled or len(table.rows) <= _LONG:
        return table
    return _without_label(dataclasses.replace(table, rows=pooled), "Phenomenon")


def _without_label(table: Table, heading: str) -> Table:
    kept = [at for at, own in enumerate(table.header) if own != heading or at >= table.labels]
    return dataclasses.replace(
        table,
        header=[table.header[at] for at in kept],
        rows=[[row[at] for at in kept] for row in table.rows],
        labels=sum(at < table.labels for at in kept),
    )


def _label(row: list[Cell], name: str) -> str:
    return next((str(cell.estimate.get(name)) for cell in row if cell.estimate), "")


def shade(cell: Cell) -> float | None:
    """From -1 to 1, for a rate whose chance is 50. A cell with few items gets none."""
    row = cell.estimate or {}
    is_rate = row.get("statistic") in _CHANCE_IS_HALF and row.get("is_percent")
    if not is_rate or row.get("is_few") or pd.isna(row["value"]):
        return None
    return round(float(row["value"]) / 50 - 1, 2)


def by_design(table: Table) -> dict[str, Table]:
    """The card in parts, each without the column that names its design."""
    parts: dict[str, list[list[Cell]]] = {}
    for row in table.rows:
        parts.setdefault(_label(row, "design"), []).append(row)
    return {
        design: _without_label(dataclasses.replace(table, rows=rows), "Design")
        for design, rows in parts.items()
    }


def ticks(standing: Standing) -> list[tuple[float, str]]:
    """Round values along a ranking's axis, each with its position in percent."""
    from metricprobe.analysis.figures.panels import Scale  # matplotlib is slow to import

    low, high = standing.places[0].scale
    inside = (tick for tick in Scale(low, high).ticks() if low <= tick <= high)
    return [(round(100 * (tick - low) / (high - low), 1), tick_label(tick)) for tick in inside]
