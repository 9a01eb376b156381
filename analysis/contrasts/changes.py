"""Paired differences between two versions of a score on one suite, and the pairs that newly fail.

A pair that only one version scored counts as failed by the other. Were it a tie, as it is in the
summary, a version could gain by withholding the pairs that it gets wrong.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.measures import bias_measures, measure_on, stacked
from metricprobe.analysis.contrasts.summary import phenomena
from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.labels.naming import scorer_labels
from metricprobe.analysis.labels.selection import in_order
from metricprobe.analysis.stats.paired import PAIRED, paired_means
from metricprobe.analysis.stats.resampling import Floats, Integers
from metricprobe.core.frames import GROUP, POOLED, frame_of

VERSIONS = ["metric", "baseline"]
"""The names of the new score and of the one that it is compared with."""
DIFFERENCES = ["set", *GROUP, "statistic", *VERSIONS, *PAIRED]
_TEXTS = ["item_id", *GROUP, "a", "b", "references_a"]
_SCORES = ["before_a", "before_b", "after_a", "after_b"]
NEW_FAILURES = ["set", *VERSIONS, *_TEXTS, *_SCORES]

Columns = Sequence[tuple[int, int]]
"""For each comparison, a column of the grid before and one of the grid after."""


def suite_changes(before: ScoreGrid, after: ScoreGrid, columns: Columns, name: str) -> pd.DataFrame:
    """Rows of the set `name` for each probe, phenomenon and design. The grids share their items."""
    tables = [
        frame_of((row | labels for row in _differences(grid)), DIFFERENCES)
        for grid, labels in _side_by_side(before, after, columns, name)
    ]
    return stacked((in_order(own, "probe", "design", "phenomenon") for own in tables), DIFFERENCES)


def new_failures(before: ScoreGrid, after: ScoreGrid, columns: Columns, name: str) -> pd.DataFrame:
    """The pairs that were ordered correctly and are not any more, the largest miss first.

    Scores are as in the grid, negated where lower is better.
    """
    tables = []
    for grid, labels in _side_by_side(before, after, columns, name):
        scores = np.stack([grid.a, grid.b], axis=2).reshape(-1, len(_SCORES))
        items = grid.items.assign(phenomenon=phenomena(grid.items), **labels)
        items = items.join(pd.DataFrame(scores, columns=_SCORES)).assign(margin=grid.margin[:, 1])
        is_lost = (grid.verdict[:, 0] == 1) & (grid.verdict[:, 1] != 1) & (items["role"] == "error")
        tables.append(items[is_lost].sort_values("margin", kind="stable"))
    return stacked(tables, NEW_FAILURES)


def _side_by_side(
    before: ScoreGrid, after: ScoreGrid, columns: Columns, name: str
) -> Iterator[tuple[ScoreGrid, dict[str, str]]]:
    """For each comparison, a grid whose two columns are the versions, and its rows' labels."""
    for old, new in columns:
        cells: dict[str, Any] = {
            part: np.column_stack([getattr(before, part)[:, old], getattr(after, part)[:, new]])
            for part in ("a", "b", "is_scored", "empty", "withheld", "swap_margin", "error_margin")
        }
        is_missing = np.isnan(cells["a"]) | np.isnan(cells["b"])
        cells["withheld"] |= is_missing & ~is_missing[:, ::-1] & cells["is_scored"]
        scorers = pd.concat([before.scorers.iloc[[old]], after.scorers.iloc[[new]]])
        names = scorer_labels(after.scorers).iloc[new], scorer_labels(before.scorers).iloc[old]
        labels = {"set": name, **dict(zip(VERSIONS, names, strict=True))}
        yield replace(after, scorers=scorers.reset_index(drop=True), **cells), labels


def _differences(grid: ScoreGrid) -> Iterator[dict[str, object]]:
    def row(statistic: str, values: Floats, at: Integers) -> dict[str, object]:
        return {"statistic": statistic, **paired_means(values, grid.clusters[at], grid.resampling)}

    credit = np.where(grid.withheld, 0, (1 + grid.verdict) / 2)
    for labels, at in _groups(grid, "error"):
        if not np.isnan(credit[at]).any(axis=1).all():
            yield labels | row("discrimination", credit[at], at)
    gap = bias_measures(grid)["relative_gap"]
    for labels, at in _groups(grid, "swap"):
        terms = measure_on(gap, at).values
        had_gap, has_gap = (not np.isnan(own).all() for own in terms.T)
        if had_gap or has_gap:
            yield labels | row("relative_gap", terms, at)
        if had_gap and not has_gap:
            # A version must not hide its gap by missing the wrong words that give it a unit.
            noticed = grid.error_margin[at] > grid.tolerance
            yield labels | row("accuracy", noticed.astype(float), at)


def _groups(grid: ScoreGrid, role: str) -> Iterator[tuple[dict[str, object], Integers]]:
    labels = grid.items[GROUP].assign(phenomenon=phenomena(grid.items))[grid.items["role"] == role]
    both = pd.concat([labels.assign(phenomenon=POOLED), labels[labels["phenomenon"] != POOLED]])
    for key, group in both.groupby(GROUP):
        yield dict(zip(GROUP, key, strict=True)), group.index.to_numpy()
