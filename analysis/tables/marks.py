"""Marks the best score of a row, and those that a paired test tells from it."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from metricprobe.analysis.stats.significance import PAIR
from metricprobe.core.frames import GROUP, POOLED, SCORER, Record

ALPHA = 0.05
NOTE = (
    f"Bold: the best. * Differs from the best (paired test, p < {ALPHA} after Holm's correction)."
)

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
    """Only families that were tested get marks, so that a missing star always means the same."""
    ranked = rows.dropna(subset="value").sort_values("value", ascending=lowest, kind="stable")
    tested, marks = {key[:-1] for key in tests}, rows.assign(is_best=False, is_significant=False)
    for family, own in ranked.groupby(_FAMILY):
        if family in tested and len(own) > 1:
            scorers = list(map(_scorer, own.to_dict("records")))
            p = [tests.get((*family, frozenset([one, scorers[0]])), 1) for one in scorers]
            marks.loc[own.index, "is_best"] = own["value"] == own["value"].iloc[0]
            marks.loc[own.index, "is_significant"] = [bool(value < ALPHA) for value in p]
    return marks


def _scorer(row: Mapping[Any, Any], suffix: str = "") -> tuple[Any, ...]:
    return tuple(None if pd.isna(row[n + suffix]) else row[n + suffix] for n in SCORER)
