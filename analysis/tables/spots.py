"""A run's blind spots as short tables: what each score misses, and whom it favours."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.contrasts.favoured import towards_favoured
from metricprobe.analysis.labels.naming import printed_label, with_names
from metricprobe.analysis.labels.selection import BALANCED, in_percent, statistic_rows
from metricprobe.analysis.labels.typography import number
from metricprobe.analysis.tables.layouts import estimate_cell
from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.core.frames import BOUNDS

_ROWS = 9
"""The scores share so many rows, but each gets at least one."""


def spot_tables(spots: pd.DataFrame, key: pd.DataFrame) -> Iterator[Table]:
    """From the rows of `spots_of`, which give each score's worst one first."""
    named = with_names(spots, key)
    for statistic, build in [("discrimination", _misses), ("signed_gap", _biases)]:
        if len(rows := statistic_rows(named, statistic)):
            yield build(rows.groupby("score").head(max(1, _ROWS // rows["score"].nunique())))


def _misses(rows: pd.DataFrame) -> Table:
    design = rows["design"].iloc[0]
    rows = in_percent(rows)
    body = [
        [
            Cell(row["score"]),
            *(Cell(printed_label(row[label])) for label in ("probe", "phenomenon")),
            Cell(f"{row['n']:,}"),
            estimate_cell(row, 1, percent=True),
        ]
        for row in rows.to_dict("records")
    ]
    return Table(
        name="blind spots",
        caption=f"Worst blind spots in the {design} design. Chance is 50.",
        header=["Score", "Probe", "Phenomenon", "n", "Discrimination"],
        rows=body,
        labels=4,
        note="" if design == BALANCED else "Surface overlap can decide this design.",
    )


def _biases(rows: pd.DataFrame) -> Table:
    return Table(
        name="favoured groups",
        caption="Favoured groups, in points of 100.",
        header=["Score", "Favours", "n", "Gap", "Noise floor", "Spelling"],
        rows=[_bias(row) for row in rows.to_dict("records")],
        labels=3,
        note=(
            "The noise floor is the gap within a group. Spelling is the largest gap in the same "
            "direction among scores that know only characters or words. Each gap is beyond both."
        ),
    )


def _bias(row: dict[Any, Any]) -> list[Cell]:
    row = towards_favoured(row)
    return [
        Cell(row["score"]),
        Cell(f"{row['group_a']} over {row['group_b']}"),
        Cell(f"{row['n']:,}"),
        estimate_cell({name: row[name] for name in BOUNDS}, 1, percent=True),
        Cell(number(row["noise_floor"], 1)),
        Cell(number(row["surface_baseline"], 1)),
    ]
