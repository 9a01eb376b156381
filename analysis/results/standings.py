"""The rankings on the first screen, each a list of estimates drawn on one axis."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from metricprobe.analysis.tables.layouts import estimate_cell
from metricprobe.analysis.tables.table import Cell
from metricprobe.core.frames import BOUNDS


class Place(NamedTuple):
    name: str
    cell: Cell
    is_baseline: bool
    positions: list[float]
    """Of the value and its bounds, in percent of the axis."""
    scale: tuple[float, float]
    """The values at the ends of that axis."""


class Standing(NamedTuple):
    title: str
    note: str
    places: list[Place]
    """Best first."""
    mark: float | None = None
    """Where on the axis chance lies."""


def cells_of(rows: pd.DataFrame, name: str, decimals: int) -> list[tuple[str, Cell]]:
    records = rows.to_dict("records")
    return [(row[name], estimate_cell(row, decimals, percent=False)) for row in records]


def axis(rows: pd.DataFrame, *included: float) -> tuple[float, float]:
    values = np.array([*rows[BOUNDS].to_numpy(float).ravel(), *included])
    finite = values[np.isfinite(values)] if np.isfinite(values).any() else np.zeros(1)
    room = 0.05 * np.ptp(finite) or 1
    return finite.min() - room, finite.max() + room


def placed(cells: Sequence[tuple[str, Cell]], low: float, high: float) -> list[Place]:
    places = []
    for name, cell in cells:
        row = cell.estimate or {}
        bounds = (row["value"] if pd.isna(row[bound]) else row[bound] for bound in BOUNDS)
        positions = [round(100 * (x - low) / (high - low), 1) for x in bounds if pd.notna(x)]
        places.append(Place(name, cell, bool(row.get("is_baseline")), positions, (low, high)))
    return places
