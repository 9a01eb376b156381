"""Marks the best score of a row, and those that a paired test tells from it."""

from collections import Counter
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
    records = rows.to_dict("records")
    sizes = Counter(tuple(row[name] for name in _FAMILY) for row in records)
    families = {key[:-1] for key in tests if sizes[key[:-1]] > 1}
    best: dict[tuple[Any, ...], dict[Any, Any]] = {}
    valued = (row for row in records if pd.notna(row["value"]))
    for row in sorted(valued, key=lambda row: row["value"], reverse=not lowest):
        best.setdefault(tuple(row[name] for name in _FAMILY), row)
    is_best, is_significant = [], []
    for row in records:
        family = tuple(row[name] for name in _FAMILY)
        leader = best.get(family, row)
        p = tests.get((*family, frozenset(map(_scorer, (row, leader)))), 1)
        is_best.append(family in families and row["value"] == leader["value"])
        is_significant.append(bool(p < ALPHA))
    return rows.assign(is_best=is_best, is_significant=is_significant)


def _scorer(row: Mapping[Any, Any], suffix: str = "") -> tuple[Any, ...]:
    return tuple(None if pd.isna(row[n + suffix]) else row[n + suffix] for n in SCORER)
