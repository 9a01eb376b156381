"""A probe run's summary: each statistic by probe, phenomenon, design and scorer."""

import pandas as pd

from metricprobe.analysis.contrasts.measures import (
    bias_measures,
    error_measures,
    estimate_by,
    harmless_measures,
    stacked,
)
from metricprobe.analysis.items import ScoreGrid, score_grid
from metricprobe.analysis.stats.resampling import Resampling
from metricprobe.core.frames import GROUP, POOLED, SUMMARY_COLUMNS, Record


def summarize(record: Record, resampling: Resampling) -> pd.DataFrame:
    """Rows by probe and design, the pooled ones first. Roles are never pooled."""
    grid = score_grid(record)
    errors = grid.with_role("error")[GROUP]
    bias = grid.with_role("swap", "floor")[GROUP]
    tables = [
        estimate_by(labels, grid, measures(grid, resampling), resampling)
        for labels, measures in [
            (_with_pooled(errors, errors), error_measures),
            (_harmless_labels(grid, errors), harmless_measures),
            (_with_pooled(bias, bias), bias_measures),
        ]
        if len(labels)
    ]
    summary = stacked(tables, SUMMARY_COLUMNS)
    order = summary.assign(named=summary["phenomenon"] != POOLED)
    ordered = order.sort_values(["probe", "design", "named", "phenomenon"], ignore_index=True)
    return ordered[SUMMARY_COLUMNS]


def _with_pooled(labels: pd.DataFrame, pooled: pd.DataFrame) -> pd.DataFrame:
    return pd.concat([labels[labels["phenomenon"] != POOLED], pooled.assign(phenomenon=POOLED)])


def _harmless_labels(grid: ScoreGrid, errors: pd.DataFrame) -> pd.DataFrame:
    """Errors have statistics of the same names, so controls keep out of the rows that they fill."""
    labels = grid.with_role("harmless")[GROUP].copy()
    is_control = labels["probe"].isin(errors["probe"].unique())
    taken = pd.MultiIndex.from_frame(errors.drop_duplicates())
    clashes = pd.MultiIndex.from_frame(labels).isin(taken)
    clashes |= (is_control & (labels["phenomenon"] == POOLED)).to_numpy(bool)
    labels.loc[clashes, "phenomenon"] += " (equal)"
    return _with_pooled(labels, labels[~is_control])
