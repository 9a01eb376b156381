"""Where the recommended metric is weak, given what the corpus's errors cost."""

import pandas as pd

from metricprobe.analysis.contrasts.blind_spots import below_average, tested_errors
from metricprobe.analysis.stats.significance import clear_of
from metricprobe.core.frames import ESTIMATE, POOLED, SCORER, Record

COLUMNS = [
    *[*SCORER, "category", "penalty_share", *ESTIMATE, "average", "is_below_average"],
    *["rival_metric", "rival_encoder", "rival_layer", "rival_value"],
]


def weak_spots(record: Record, best: pd.DataFrame, rivals: pd.DataFrame) -> pd.DataFrame:
    """Its blind spots, and the categories in which a rival is clearly better, costliest first.

    A rival's interval, widened for all rivals and categories, must lie above that of `best`.
    """
    rates = tested_errors(record).assign(is_below_average=below_average)
    rates = rates[rates["phenomenon"] != POOLED].rename(columns={"phenomenon": "category"})
    own, others = rates.merge(best[SCORER]), rates.merge(rivals[SCORER])
    ceilings = others["category"].map(own.set_index("category")["ci_high"]).astype(float)
    leaders = others[clear_of(others, ceilings) > 0].sort_values("value", kind="stable")
    leaders = leaders.drop_duplicates("category", keep="last").set_index("category")
    shares = record.details["error_profile"].groupby("category")["penalty_share"].sum()
    rows = own.join(leaders[[*SCORER, "value"]].add_prefix("rival_"), on="category")
    rows = rows.join(shares, on="category")
    weak = rows[rows["is_below_average"] | rows["rival_value"].notna()]
    return weak.sort_values("penalty_share", ascending=False, ignore_index=True)[COLUMNS]
