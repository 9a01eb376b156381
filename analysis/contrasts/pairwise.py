"""The statistics of a judge that sees both texts of a contrast, in both orders."""

from collections.abc import Iterator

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


def position_statements(record: Record, grid: ScoreGrid) -> Iterator[str]:
    """One test for each judge, on all of the run's pairs."""
    every = grid.with_role("error").assign(scope=POOLED)[["scope"]]
    for name, own in _estimates(every, record, grid).groupby("metric", sort=False):
        rows = own.set_index("statistic")
        bias, low, high = (100 * float(rows[bound][POSITION_BIAS]) for bound in BOUNDS)
        side = "first" if low > 0 else "second" if high < 0 else None
        yield (
            f"{name} {f'favours the {side} position' if side else 'shows no position bias'}: its "
            f"share of verdicts for the first text less that for the second is {bias:+.0f} points "
            f"(95% interval {low:+.0f} to {high:+.0f}). It is right in both orders on "
            f"{rows['value']['right_in_both']:.0%} of {rows['n'][POSITION_BIAS]:,} pairs, where "
            "guessing gets 25%."
        )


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
