"""How far markup moves each score, beside the cost of a standard error in the same texts."""

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.measures import Relative, estimate_by
from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.stats.resampling import Measure
from metricprobe.core.frames import POOLED, is_markup


def markup_table(grid: ScoreGrid) -> pd.DataFrame:
    """By design and phenomenon, and pooled, over the items that have both scores and the error's.

    `mean_change` is absolute and `mean_drop` signed. `relative_gap` is the first as a share of
    `error_cost`, and is missing where that cost is not clearly above zero.
    """
    labels = grid.items.loc[is_markup(grid.items), ["design", "phenomenon"]]
    is_known = np.isfinite(grid.drop + grid.error_margin)
    drop = np.where(is_known, grid.drop * np.abs(grid.verdict), np.nan)
    cost = np.where(is_known, grid.error_margin, np.nan)
    measures: dict[str, Measure | Relative] = {
        "relative_gap": Relative(np.abs(drop), cost),
        "mean_change": Measure(np.abs(drop), "mean"),
        "mean_drop": Measure(drop, "mean"),
        "error_cost": Measure(cost, "mean"),
    }
    return estimate_by(pd.concat([labels.assign(phenomenon=POOLED), labels]), grid, measures)
