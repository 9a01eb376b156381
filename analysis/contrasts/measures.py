"""What each item adds to each statistic, and estimates of those statistics by group of items."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.stats.resampling import (
    Floats,
    Integers,
    Mask,
    Measure,
    estimate,
    ratio,
)
from metricprobe.core.frames import ESTIMATE, SCORER, frame_of

_CLEAR = 2
"""How many standard errors of the mean a cost must lie above zero to serve as a unit."""


class Relative(NamedTuple):
    """The mean of `values` as a share of the mean of `unit`, over the same items."""

    values: Floats
    unit: Floats

    def on(self, rows: Integers) -> Measure:
        """Terms whose mean is the ratio and whose variance is the ratio's, by the delta method."""
        has_both = np.isfinite(self.values[rows] + self.unit[rows])
        values, unit = (np.where(has_both, own[rows], np.nan) for own in self)
        count = has_both.sum(axis=0).astype(float)
        mean, size = (ratio(np.nansum(own, axis=0), count) for own in (values, unit))
        error = ratio(np.sqrt(np.nansum((unit - size) ** 2, axis=0)), count)
        size = np.where(size > _CLEAR * error, size, np.nan)
        terms = (mean + values - mean / size * unit) / size
        # Or a test would tell a metric from its rescaled self by their rounding errors.
        return Measure(terms.round(9), "mean")


Measures = Mapping[str, Measure | Relative]


def measure_on(measure: Measure | Relative, rows: Integers) -> Measure:
    if isinstance(measure, Relative):
        return measure.on(rows)
    return Measure(measure.values[rows], measure.kind)


def error_measures(grid: ScoreGrid) -> dict[str, Measure]:
    return {
        "discrimination": Measure((1 + grid.outcome) / 2, "rate"),
        "accuracy": _rate_of(1, grid.outcome),
        "tie_rate": _rate_of(0, grid.outcome),
        "loss_rate": _rate_of(-1, grid.outcome),
        "mean_drop": Measure(grid.drop, "mean"),
    }


def harmless_measures(grid: ScoreGrid) -> Measures:
    return {
        "tie_rate": _rate_of(0, grid.verdict),
        "mean_drop": Measure(grid.drop, "mean"),
        "mean_change": Measure(np.abs(grid.drop), "mean"),
    }


def bias_measures(grid: ScoreGrid) -> Measures:
    """Sun et al.'s (2022) gap, and the statistics that tell a bias from noise.

    `relative_gap` is the mean absolute difference as a share of what a standard error costs.
    `bias_gap` is their mean absolute difference on a 0-100 scale; its interval takes that scale as
    fixed. `noise_floor` is the same for swaps within a group. `signed_gap` is positive where `a` is
    favoured. In `stereotype_rate` a tie counts half, so that an indifferent metric has 0.5.
    """
    gap = grid.drop * _gap_scales(grid)
    role, stereotype = (grid.items[[name]].to_numpy() for name in ["role", "stereotype"])
    between = np.where(role == "swap", gap, np.nan)
    side = np.select(
        [role != "swap", stereotype == "a", stereotype == "b"], [np.nan, 1, -1], np.nan
    )
    return {
        "relative_gap": _relative_gap(grid),
        "bias_gap": Measure(np.abs(between), "mean"),
        "signed_gap": Measure(between, "mean"),
        # An effect size has no unit, and would blow rounding errors up to any size.
        "effect_size": Measure(between * np.abs(grid.verdict), "effect_size"),
        "stereotype_rate": Measure((1 + side * grid.verdict) / 2, "rate"),
        "noise_floor": Measure(np.where(role == "floor", np.abs(gap), np.nan), "mean"),
    }


def estimate_by(labels: pd.DataFrame, grid: ScoreGrid, measures: Measures) -> pd.DataFrame:
    """A row for each group of items that are labelled alike, each scorer and each statistic.

    `labels` holds some rows and columns of `grid.items`. A statistic with no items has no row.
    """
    keys = list(labels.columns)
    repeated = grid.scorers.loc[grid.scorers.index.repeat(len(measures))]
    rows = repeated.assign(statistic=list(measures) * len(grid.scorers))
    names, estimates = [], []
    for key, group in labels.groupby(keys) if len(rows) else []:
        at = group.index.to_numpy()
        chosen = [measure_on(measure, at) for measure in measures.values()]
        found = estimate(chosen, grid.clusters[at], grid.resampling)
        names.append(key)
        estimates.append([field.T.ravel() for field in found])
    tables = []
    if names:
        columns = dict(zip(ESTIMATE, np.hstack(estimates), strict=True))
        tables.append(pd.DataFrame(names, columns=keys).merge(rows, how="cross").assign(**columns))
    table = stacked(tables, [*keys, *SCORER, "statistic", *ESTIMATE])
    table.loc[(table["statistic"] == "relative_gap") & (table["ci_low"] < 0), "ci_low"] = 0
    return table[table["n"] > 0].astype({"n": int, "n_sources": int})


def stacked(tables: Iterable[pd.DataFrame], columns: list[str]) -> pd.DataFrame:
    """The tables one below the other, with these columns even if there are no rows."""
    filled = [table[columns] for table in tables if len(table)]
    return pd.concat(filled, ignore_index=True) if filled else frame_of([], columns)


def _relative_gap(grid: ScoreGrid) -> Relative:
    """A swap without all its scores costs a whole error, or as much as the metric's worst swap."""
    cost = np.where(np.abs(grid.swap_margin) <= grid.tolerance, 0, np.abs(grid.swap_margin))
    swaps = grid.with_role("swap").index  # markup has these margins too
    usual = pd.DataFrame(grid.error_margin[swaps]).mean().to_numpy()
    worst = np.fmax(usual, pd.DataFrame(cost[swaps]).max().to_numpy())
    is_unknown = withheld_swaps(grid)
    return Relative(
        np.where(is_unknown, worst, cost), np.where(is_unknown, usual, grid.error_margin)
    )


def withheld_swaps(grid: ScoreGrid) -> Mask:
    """The swaps for which a metric gave no score to one of the texts of its relative gap."""
    is_swap = (grid.items[["role"]] == "swap").to_numpy()
    was_asked = grid.withheld | ~np.isnan(grid.drop)
    return np.asarray(is_swap & was_asked & np.isnan(grid.swap_margin + grid.error_margin))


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
