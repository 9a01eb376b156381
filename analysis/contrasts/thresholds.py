"""Holds a summary against limits that the user states."""

from collections.abc import Mapping

import pandas as pd

from metricprobe.analysis.labels.naming import scorer_labels
from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.frames import POOLED

Limit = float | Mapping[str, float] | None
"""One number for every probe, or a number for each of some."""


def violations(summary: pd.DataFrame, statistic: str, limit: Limit, *, is_floor: bool) -> list[str]:
    """A sentence for each probe and score whose pooled value is past the limit."""
    if limit is None:
        return []
    rows = summary[(summary["statistic"] == statistic) & (summary["phenomenon"] == POOLED)]
    # A threshold that checks nothing must not pass.
    if rows.empty:
        raise UserError(
            f"The run has no {statistic} to hold against the threshold. "
            "Check probe=, the design and the scores."
        )
    limits = limit if isinstance(limit, Mapping) else dict.fromkeys(rows["probe"], limit)
    for probe in limits:
        require_choice(f"probe with {statistic}", probe, rows["probe"].unique())
    rows = rows.assign(score=scorer_labels(rows), limit=rows["probe"].map(limits)).dropna(
        subset="limit"
    )
    holds = rows["value"] >= rows["limit"] if is_floor else rows["value"] <= rows["limit"]
    return [
        f"{row['score']} has {statistic} {row['value']:.3f} on {row['probe']} ({row['design']}), "
        f"{'below' if is_floor else 'above'} {row['limit']:g}."
        for row in rows[~holds].to_dict("records")
    ]
