"""The largest tables whose statistics fit in 2 GB of memory and a few minutes."""

import numpy as np
import pandas as pd

from metricprobe.analysis.stats.resampling import Resampling
from metricprobe.core.errors import UserError

MOST_SYSTEMS = 1_000
MOST_CELLS = 2_000_000
MOST_PAIRS = 10_000_000
MOST_DRAWN = 400_000_000


def require_comparable(table: pd.DataFrame) -> None:
    """`table` has the columns `source_id` and `system`."""
    sources, systems = (table[name].nunique(dropna=False) for name in ("source_id", "system"))
    _require(systems, MOST_SYSTEMS, "systems", "Check that the system column names systems")
    _require(sources * systems, MOST_CELLS, "sources times systems", "Set limit= to use a sample")


def require_agreement_size(table: pd.DataFrame, resampling: Resampling) -> None:
    """`table` holds the rated rows."""
    require_comparable(table)
    outputs = table["source_id"].value_counts(dropna=False).to_numpy()
    pairs, systems = np.sum(outputs * (outputs - 1) // 2), table["system"].nunique()
    _require(pairs, MOST_PAIRS, "pairs of outputs for one source", "Set limit= to use a sample")
    drawn = len(table) * resampling.draws
    _require(drawn, MOST_DRAWN, "rated rows times draws", "Lower draws=, or set limit=")
    drawn = systems * (systems - 1) // 2 * resampling.draws
    _require(drawn, MOST_DRAWN, "pairs of systems times draws", "Lower draws=")


def _require(count: int, most: int, what: str, remedy: str) -> None:
    if count > most:
        raise UserError(f"The number of {what} is {count:,}, and the limit is {most:,}. {remedy}.")
