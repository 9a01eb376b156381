"""The rows of a search that its figures and tables have in common."""

import pandas as pd

from metricprobe.analysis.labels.naming import with_names
from metricprobe.analysis.labels.selection import row_labels
from metricprobe.core.frames import POOLED

RATES = {"random": "random", "worst_case": "worst case"}


def named_rows(rows: pd.DataFrame, key: pd.DataFrame) -> pd.DataFrame:
    """A table of the search, for the scores of `key`. In a sweep, `score` also names the run."""
    rows = with_names(rows, key)
    is_shared = "run" in rows and rows.groupby("score")["run"].nunique().max() > 1
    return rows.assign(score=row_labels(rows, "score", "run")) if is_shared else rows


def rate_rows(search: pd.DataFrame) -> pd.DataFrame:
    """Random and worst-case discrimination. A lone probe's rows stand for the pooled ones."""
    rows = search[search["statistic"].isin(RATES)]
    is_repeat = (rows["probe"] == POOLED) & (rows["probe"].nunique() == 2)
    return rows[~is_repeat]
