"""Picks the items on which a metric does worst."""

import pandas as pd

from metricprobe.analysis.items import scored_items
from metricprobe.analysis.labels.naming import (
    baseline_names,
    printed_scorers,
    run_scorers,
    with_names,
)
from metricprobe.analysis.labels.selection import BALANCED
from metricprobe.core.frames import GROUP, SCORE_COLUMNS, SCORER, Record, frame_of, item_roles


def ranked_failures(items: pd.DataFrame) -> pd.DataFrame:
    """The scored items that go against expectation, worst first.

    `miss` is the margin's size in standard deviations of that score over the run, so that
    metrics on different scales can stand in one list.
    """
    failed = (items["outcome"] < 1).where(items["expect"] == "prefer_a", items["outcome"] != 0)
    spread = items.groupby(SCORER, dropna=False)["score_a"].transform("std")
    miss = items["margin"].abs() / spread.where(spread > 0, 1.0)
    return items.assign(miss=miss)[failed].sort_values(["miss", "item_id"], ascending=[False, True])


def worst_failures(record: Record) -> pd.DataFrame:
    """Each metric's worst failure with its texts, in the balanced design if the run has it."""
    items = with_names(margins(record), printed_scorers(run_scorers(record)).query("is_reported"))
    is_noise = items["item_id"].isin(record.suite["item_id"][item_roles(record.suite) == "floor"])
    is_baseline = items["metric"].isin(baseline_names(record))
    for is_telling in (items["design"] == BALANCED, ~is_baseline, ~is_noise):
        items = items[is_telling[items.index]] if is_telling[items.index].any() else items
    return ranked_failures(items).drop_duplicates("metric").merge(record.suite)


def margins(record: Record) -> pd.DataFrame:
    """`scored_items` without the texts, which a large run would repeat for every score."""
    labels = ["item_id", *GROUP, "expect"]
    if record.suite.empty or record.scores.empty or "score_a" not in record.scores:
        return frame_of([], [*labels, *SCORE_COLUMNS[1:], "margin", "outcome"])
    return scored_items(record, labels).dropna(subset="margin")
