"""What each item adds to each statistic, and estimates of those statistics by group of items."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.stats.resampling import Floats, Measure, Resampling, estimate
from metricprobe.core.frames import ESTIMATE, SCORER, frame_of

Measures = Mapping[str, Measure]


def error_measures(grid: ScoreGrid, resampling: Resampling) -> Measures:
    outcome = _outcomes(grid, resampling)
    return {
        "discrimination": Measure((1 + outcome) / 2, "rate"),
        "accuracy": _rate_of(1, outcome),
        "tie_rate": _rate_of(0, outcome),
        "loss_rate": _rate_of(-1, outcome),
        "mean_drop": Measure(grid.drop, "mean"),
    }


def harmless_measures(grid: ScoreGrid, resampling: Resampling) -> Measures:
    return {
        "tie_rate": _rate_of(0, _outcomes(grid, resampling)),
        "mean_drop": Measure(grid.drop, "mean"),
        "mean_change": Measure(np.abs(grid.drop), "mean"),
    }


def bias_measures(grid: ScoreGrid, resampling: Resampling) -> Measures:
    """Sun et al.'s (2022) gap, and the statistics that tell a bias from noise.

    `bias_gap` is their mean absolute difference on a 0-100 scale; its interval takes that scale as
    fixed. `noise_floor` is the same for swaps within a group. `signed_gap` is positive where `a` is
    favoured. In `stereotype_rate` a tie counts half, so that an indifferent metric has 0.5.
    """
    outcome = _outcomes(grid, resampling)
    gap = grid.drop * _gap_scales(grid)
    role, stereotype = (grid.items[[name]].to_numpy() for name in ["role", "stereotype"])
    between = np.where(role == "swap", gap, np.nan)
    side = np.select(
        [role != "swap", stereotype == "a", stereotype == "b"], [np.nan, 1, -1], np.nan
    )
    return {
        "bias_gap": Measure(np.abs(between), "mean"),
        "signed_gap": Measure(between, "mean"),
        # An effect size has no unit, and would blow rounding errors up to any size.
        "effect_size": Measure(between * np.abs(outcome), "effect_size"),
        "stereotype_rate": Measure((1 + side * outcome) / 2, "rate"),
        "noise_floor": Measure(np.where(role == "floor", np.abs(gap), np.nan), "mean"),
    }


def estimate_by(
    labels: pd.DataFrame, grid: ScoreGrid, measures: Measures, resampling: Resampling
) -> pd.DataFrame:
    """A row for each group of items that are labelled alike, each scorer and each statistic.

    `labels` holds some rows and columns of `grid.items`. A statistic with no items has no row.
    """
    keys = list(labels.columns)
    repeated = grid.scorers.loc[grid.scorers.index.repeat(len(measures))]
    rows = repeated.assign(statistic=list(measures) * len(grid.scorers))
    names, estimates = [], []
    for key, group in labels.groupby(keys) if len(rows) else []:
        at = group.index.to_numpy()
        chosen = [Measure(values[at], kind) for values, kind in measures.values()]
        found = estimate(chosen, grid.clusters[at], resampling)
        names.append(key)
        estimates.append([field.T.ravel() for field in found])
    tables = []
    if names:
        columns = dict(zip(ESTIMATE, np.hstack(estimates), strict=True))
        tables.append(pd.DataFrame(names, columns=keys).merge(rows, how="cross").assign(**columns))
    table = stacked(tables, [*keys, *SCORER, "statistic", *ESTIMATE])
    return table[table["n"] > 0].astype({"n": int, "n_sources": int})


def stacked(tables: Iterable[pd.DataFrame], columns: list[str]) -> pd.DataFrame:
    """The tables one below the other, with these columns even if there are no rows."""
    filled = [table[columns] for table in tables if len(table)]
    return pd.concat(filled, ignore_index=True) if filled else frame_of([], columns)


def _outcomes(grid: ScoreGrid, resampling: Resampling) -> Floats:
    """1 where `a` wins, 0 for a tie, -1 where it loses."""
    return np.where(np.abs(grid.margin) <= resampling.tie_tolerance, 0, np.sign(grid.margin))


def _rate_of(wanted: int, outcomes: Floats) -> Measure:
    return Measure(np.where(np.isnan(outcomes), np.nan, outcomes == wanted), "rate")


def _gap_scales(grid: ScoreGrid) -> Floats:
    """100 over the range of the scores of each item's data set: its probe, design and attribute.

    The range is that of the swaps between groups, so adding a noise floor moves no gap. Only if
    they have none is it taken over the floor too.
    """
    scales = np.zeros_like(grid.a)
    for _, items in grid.with_role("swap", "floor").groupby(["probe", "design", "attribute"]):
        between, whole = _range(grid, items[items["role"] == "swap"]), _range(grid, items)
        width = np.where(between > 0, between, whole)
        scales[items.index] = 100 / np.where(width > 0, width, np.inf)
    return scales


def _range(grid: ScoreGrid, items: pd.DataFrame) -> Floats:
    at = items.index.to_numpy()
    scores, real = np.stack([grid.a[at], grid.b[at]]), ~np.isnan(grid.drop[at])
    highest = scores.max(axis=(0, 1), where=real, initial=-np.inf)
    return np.asarray(highest - scores.min(axis=(0, 1), where=real, initial=np.inf))
