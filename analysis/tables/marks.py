"""Marks the best score of a row, and those that a paired test tells from it."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from metricprobe.analysis.labels.selection import is_few
from metricprobe.analysis.stats.significance import PAIR, clear_of
from metricprobe.core.frames import GROUP, POOLED, SCORER, Record

ALPHA = 0.05
NOTE = (
    "Bold: the best metric, if it is clear of chance. "
    f"* Differs from the best metric, bold or not (paired test, p < {ALPHA} "
    "after Holm's correction)."
)

_CHANCE = {
    **dict.fromkeys(["discrimination", "accuracy", "auc"], 0.5),
    **dict.fromkeys(["pairwise_accuracy", "soft_pairwise_accuracy"], 0.5),
    **dict.fromkeys(["kendall", "pearson", "spearman"], 0.0),
}
_COUNTED_BY_ITEM = ["discrimination", "accuracy", "relative_gap"]
_FAMILY = [*GROUP, "statistic"]
Tests = dict[tuple[Any, ...], float]


def paired_tests(record: Record) -> Tests:
    """The corrected p of each test, by family and pair of scores. A probe's tests are pooled."""
    tests = {}
    for table in record.details.values():
        if {*PAIR, "probe", "design", "statistic", "p_holm"} <= set(table):
            for row in table.to_dict("records"):
                row["phenomenon"] = POOLED if pd.isna(row.get("phenomenon")) else row["phenomenon"]
                pair = frozenset(_scorer(row, f"_{side}") for side in "ab")
                tests[*(row[name] for name in _FAMILY), pair] = row["p_holm"]
    return tests


def marked(rows: pd.DataFrame, tests: Tests, *, lowest: bool = False) -> pd.DataFrame:
    """Only families that were tested get marks, so that a missing star always means the same.

    Nothing is bold if the best score, baselines aside, has few items or is not clear of chance.
    """
    marks = rows.assign(is_best=False, is_significant=False)
    if rows.empty:
        return marks
    chance = rows["statistic"].map(_CHANCE).astype(float)
    statistics = rows.groupby("statistic")
    sides = pd.concat(clear_of(own, chance[own.index]) for _, own in statistics)
    is_sound = chance.isna() | (sides.reindex(rows.index) > 0)
    # Calibrated accuracy's chance level varies with the raters' ties, so Kendall's tau stands in.
    scores = pd.MultiIndex.from_frame(rows[[*GROUP, *SCORER]])
    agrees = scores.isin(scores[is_sound & (rows["statistic"] == "kendall")])
    is_sound &= (rows["statistic"] != "calibrated_accuracy") | agrees
    is_sound &= ~(is_few(rows) & rows["statistic"].isin(_COUNTED_BY_ITEM))
    ranked = rows.dropna(subset="value").sort_values("value", ascending=lowest, kind="stable")
    tested = {key[:-1] for key in tests}
    for family, own in ranked.groupby(_FAMILY):
        if family not in tested:
            continue
        rivals = own[~own["is_baseline"]]
        best = rivals[rivals["value"] == rivals["value"].head(1).max()]
        if len(best):
            leader = _scorer(best.to_dict("records")[0])
            pairs = (frozenset([_scorer(row), leader]) for row in own.to_dict("records"))
            marks.loc[best.index, "is_best"] = is_sound[best.index] & (len(rivals) > 1)
            marks.loc[own.index, "is_significant"] = [
                bool(tests.get((*family, pair), 1) < ALPHA) for pair in pairs
            ]
    return marks


def _scorer(row: Mapping[Any, Any], suffix: str = "") -> tuple[Any, ...]:
    return tuple(None if pd.isna(row[n + suffix]) else row[n + suffix] for n in SCORER)
