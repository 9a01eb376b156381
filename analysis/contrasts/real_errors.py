"""The statistics that only real pairs have: beyond the system, and another rater."""

from dataclasses import replace

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.measures import error_measures, estimate_by
from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.labels.naming import unused_name
from metricprobe.analysis.stats.resampling import (
    Floats,
    Mask,
    Measure,
    estimate,
)
from metricprobe.core.frames import POOLED, has_real_pairs

ANOTHER_RATER = "another_rater"


def system_sides(grid: ScoreGrid, items: pd.DataFrame) -> list[Mask]:
    """Those of the items where the better-rated system wrote the flawless text, and the other."""
    means = grid.items.reindex(columns=["system_mean_a", "system_mean_b"]).to_numpy(float)
    chosen = grid.items.index.isin(items.index)
    return [chosen & (means[:, 0] > means[:, 1]), chosen & (means[:, 0] < means[:, 1])]


def credit_within_systems(pairs: pd.DataFrame, a: Floats, b: Floats, tolerance: Floats) -> Floats:
    """Each pair's credit under each score, once every system's median score is subtracted.

    Any ranking of the systems gets one half. It can get more in `beyond_system`, by putting two
    close systems in the wrong order, since the pairs of the rarer side weigh more.
    """
    systems, scores = np.concatenate([pairs["system_a"], pairs["system_b"]]), np.vstack([a, b])
    medians = pd.DataFrame(scores).groupby(systems, dropna=False).transform("median").to_numpy()
    return credit_of(np.subtract(*np.split(scores - medians, 2)), tolerance)


def credit_of(margins: Floats, tolerance: Floats) -> Floats:
    """1 for a win, 0 for a loss, and a half for a tie or a missing score."""
    return np.where(np.abs(margins) > tolerance, margins > 0, 0.5)


def beats_any_order_of_systems(grid: ScoreGrid) -> Mask:
    """For each score, whether its credit within systems is clearly above a half."""
    credit = credit_within_systems(grid.items, grid.a, grid.b, grid.tolerance)
    _, low, *_ = estimate([Measure(credit, "rate")], grid.clusters, grid.resampling)[:, 0]
    return np.asarray(low > 0.5)


def ceiling(grid: ScoreGrid) -> pd.DataFrame:
    """Another rater's discrimination beside each score's, on the pairs that another rater rated."""
    if not has_real_pairs(grid.items):
        return pd.DataFrame()
    shared = grid.items.loc[grid.items["other_raters"].notna(), ["probe", "severity"]]
    taken = set(grid.scorers["metric"])
    rater = pd.DataFrame({"metric": [ANOTHER_RATER], "encoder": "", "layer": None})
    ours = grid.scorers.replace({"metric": {ANOTHER_RATER: unused_name(ANOTHER_RATER, "_", taken)}})
    scorers = pd.concat([rater.astype({"layer": "Int64"}), ours], ignore_index=True)
    credit = np.column_stack(
        [grid.items["other_raters"], error_measures(grid)["discrimination"].values]
    )
    labels = pd.concat([shared.assign(severity=POOLED), shared[shared["severity"] != POOLED]])
    measures = {"discrimination": Measure(credit, "rate")}
    return estimate_by(labels, replace(grid, scorers=scorers), measures)
