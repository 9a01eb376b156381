"""How the page lays out a run's tables, and which of them stand on its first view."""

import dataclasses
from collections.abc import Mapping, Sequence

import pandas as pd

from metricprobe.analysis.labels.typography import file_stems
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
    return dataclasses.replace(table, rows=pooled) if pooled and len(table.rows) > _LONG else table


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
    column, parts = table.header.index("Design"), {}
    for design in dict.fromkeys(_label(row, "design") for row in table.rows):
        rows = [r[:column] + r[column + 1 :] for r in table.rows if _label(r, "design") == design]
        header = table.header[:column] + table.header[column + 1 :]
        parts[design] = dataclasses.replace(
            table, header=header, rows=rows, labels=table.labels - 1
        )
    return parts
