"""The statistics of a judge that sees both texts of a contrast, in both orders."""

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.measures import Measures, estimate_by
from metricprobe.analysis.contrasts.summary import phenomena
from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.stats.resampling import Measure
from metricprobe.core.frames import BOUNDS, GROUP, POOLED, Record

POSITION_BIAS = "position_bias"


def pairwise_names(record: Record) -> list[str]:
    return [entry["metric"] for entry in record.manifest["signatures"] if entry["is_pairwise"]]


def order_summary(record: Record, grid: ScoreGrid) -> pd.DataFrame:
    """Summary rows by phenomenon and pooled, for the pairs that have a correct text."""
    labels = grid.with_role("error")[GROUP].assign(phenomenon=phenomena(grid.items))
    named = labels[labels["phenomenon"] != POOLED]
    both = pd.concat([labels.assign(phenomenon=POOLED), named])
    return _estimates(both, record, grid)


def positions(record: Record, grid: ScoreGrid) -> pd.DataFrame:
    """The same for each judge over all of the run's pairs, which its claim rests on."""
    every = grid.with_role("error").assign(scope=POOLED)[["scope"]]
    return _estimates(every, record, grid).drop(columns="scope").reset_index(drop=True)


def _estimates(labels: pd.DataFrame, record: Record, grid: ScoreGrid) -> pd.DataFrame:
    rows = estimate_by(labels, grid, _measures(record, grid))
    is_bias = rows["statistic"] == POSITION_BIAS
    return rows.assign(**{end: rows[end].mask(is_bias, 2 * rows[end] - 1) for end in BOUNDS})


def _measures(record: Record, grid: ScoreGrid) -> Measures:
    """A withheld verdict is a tie. It says nothing of position, so it is left out of that."""
    is_judged = grid.scorers["metric"].isin(pairwise_names(record)).to_numpy()
    counts = is_judged & ~np.isnan(grid.outcome)
    first, second = np.nan_to_num(grid.a, nan=0.5), np.nan_to_num(1 - grid.b, nan=0.5)
    rates = {
        "mean_accuracy": (first + second) / 2,
        "right_first": first == 1,
        "right_second": second == 1,
        "right_in_both": (first == 1) & (second == 1),
        "same_in_both": grid.a == 1 - grid.b,
        POSITION_BIAS: (grid.a + grid.b) / 2,
    }
    return {name: Measure(np.where(counts, rate, np.nan), "rate") for name, rate in rates.items()}
