"""The statistics that only real pairs have: beyond the system, another rater, and weak spots."""

from dataclasses import replace

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.measures import error_measures, estimate_by
from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.labels.naming import unused_name
from metricprobe.analysis.labels.selection import is_few, pooled, statistic_rows
from metricprobe.analysis.stats.resampling import Mask, Measure
from metricprobe.analysis.stats.significance import clear_of
from metricprobe.core.frames import ESTIMATE, POOLED, SCORER, has_real_pairs

ANOTHER_RATER = "another_rater"
WEAK_SPOT_COLUMNS = [
    *[*SCORER, "category", "penalty_share", *ESTIMATE, "average", "is_below_average"],
    *["rival_metric", "rival_encoder", "rival_layer", "rival_value"],
]
_RELIABLE = 0.9


def system_sides(grid: ScoreGrid, items: pd.DataFrame) -> list[Mask]:
    """Those of the items where the better-rated system wrote the flawless text, and the other."""
    means = grid.items.reindex(columns=["system_mean_a", "system_mean_b"]).to_numpy(float)
    chosen = grid.items.index.isin(items.index)
    return [chosen & (means[:, 0] > means[:, 1]), chosen & (means[:, 0] < means[:, 1])]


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


def weak_spots(
    summary: pd.DataFrame, profile: pd.DataFrame, best: pd.DataFrame, rivals: pd.DataFrame
) -> pd.DataFrame:
    """The categories where `best` is clearly below its own average or a rival, costliest first.

    The rival is named only if its interval, widened for all rivals and categories, is clear.
    """
    rates = statistic_rows(summary, "discrimination")
    average = pooled(rates).merge(best[SCORER])["value"].item()
    rates = rates[(rates["phenomenon"] != POOLED) & ~is_few(rates)]
    rates = rates.rename(columns={"phenomenon": "category"})
    own, others = rates.merge(best[SCORER]), rates.merge(rivals[SCORER])
    others = others[
        clear_of(others, others["category"].map(own.set_index("category")["ci_high"])) > 0
    ]
    leaders = others.sort_values("value", kind="stable").drop_duplicates("category", keep="last")
    leaders = leaders.set_index("category")[[*SCORER, "value"]].add_prefix("rival_")
    rows = own.join(leaders, on="category").assign(
        average=average,
        is_below_average=(clear_of(own, average) < 0) & (own["ci_high"] < _RELIABLE),
        penalty_share=own["category"].map(profile.groupby("category")["penalty_share"].sum()),
    )
    weak = rows[rows["is_below_average"] | rows["rival_value"].notna()]
    return weak.sort_values("penalty_share", ascending=False, ignore_index=True)[WEAK_SPOT_COLUMNS]
