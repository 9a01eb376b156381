"""A probe run's summary: each statistic by probe, phenomenon, design and scorer."""

import pandas as pd

from metricprobe.analysis.contrasts.measures import (
    bias_measures,
    error_measures,
    estimate_by,
    harmless_measures,
    stacked,
)
from metricprobe.analysis.contrasts.surface import beyond_baselines
from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.labels.naming import unused_name
from metricprobe.core.frames import GROUP, POOLED, SUMMARY_COLUMNS, item_roles


def summarize(grid: ScoreGrid) -> pd.DataFrame:
    """Rows by probe and design, the pooled ones first. Roles are never pooled."""
    labels, roles = grid.items[GROUP].assign(phenomenon=phenomena(grid.items)), grid.items["role"]
    kinds = [
        (roles == "error", error_measures),
        (roles == "harmless", harmless_measures),
        (roles.isin(["swap", "floor"]), bias_measures),
    ]
    is_named, is_pooled = labels["phenomenon"] != POOLED, ~_is_control(grid.items)
    tables = []
    for is_kind, measures in kinds:
        groups = [labels[is_kind & is_named], labels[is_kind & is_pooled].assign(phenomenon=POOLED)]
        if is_kind.any():
            tables.append(estimate_by(pd.concat(groups), grid, measures(grid)))
        if is_kind.any() and measures is error_measures:
            tables.append(beyond_baselines(pd.concat(groups), grid))
    summary = stacked(tables, SUMMARY_COLUMNS)
    order = summary.assign(named=summary["phenomenon"] != POOLED)
    ordered = order.sort_values(["probe", "design", "named", "phenomenon"], ignore_index=True)
    return ordered[SUMMARY_COLUMNS]


def phenomena(suite: pd.DataFrame) -> pd.Series:
    """Each item's phenomenon as the summary names it, which keeps two kinds of item out of one row.

    A control gets " (equal)" where errors have its name, since they have statistics in common. A
    phenomenon that is called like the pooled row gets " (phenomenon)", unless it is the only one.
    """
    groups, names = pd.MultiIndex.from_frame(suite[GROUP]), suite["phenomenon"].copy()
    is_all, is_shared = names == POOLED, groups.isin(groups[item_roles(suite) == "error"])
    is_equal = _is_control(suite) & (is_shared | is_all)
    has_others = suite["probe"].isin(suite.loc[~is_all, "probe"].unique())
    clashes = {" (equal)": is_equal, " (phenomenon)": is_all & has_others & ~is_equal}
    for suffix, is_renamed in clashes.items():
        for (probe, name), own in suite[is_renamed].groupby(["probe", "phenomenon"]):
            names[own.index] = unused_name(str(name), suffix, set(names[suite["probe"] == probe]))
    return names


def _is_control(suite: pd.DataFrame) -> pd.Series:
    """Whether an item is a harmless edit in a probe of errors, whose pooled row leaves it out."""
    roles = item_roles(suite)
    return (roles == "harmless") & suite["probe"].isin(
        suite.loc[roles == "error", "probe"].unique()
    )
