"""Picks the items on which a metric does worst."""

import pandas as pd

from metricprobe.core.frames import SCORER


def ranked_failures(items: pd.DataFrame, tie_tolerance: float) -> pd.DataFrame:
    """The scored items that go against expectation, worst first.

    `miss` is the margin's size in standard deviations of that score over the run, so that
    metrics on different scales can stand in one list.
    """
    is_error = items["expect"] == "prefer_a"
    failed = (items["margin"] <= tie_tolerance).where(
        is_error, items["margin"].abs() > tie_tolerance
    )
    spread = items.groupby(SCORER, dropna=False)["score_a"].transform("std")
    miss = items["margin"].abs() / spread.where(spread > 0, 1.0)
    return items.assign(miss=miss)[failed].sort_values(["miss", "item_id"], ascending=[False, True])
