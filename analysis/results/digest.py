"""The short view of a run: the part of it that fits a terminal."""

import dataclasses

import pandas as pd

from metricprobe.analysis.labels.card import has_real_card
from metricprobe.analysis.labels.naming import printed_scorers, run_scorers
from metricprobe.analysis.labels.selection import BALANCED, agreement_rows, described_designs
from metricprobe.analysis.results.kind import View
from metricprobe.core.frames import POOLED, Record

_FEW_PROBES, _FEW_SCORES = 3, 12


def digest(record: Record, *, is_brief: bool = False) -> View:
    """With every layer of a sweep. Findings stand in for the estimates that they come from."""
    is_agreement = len(agreement_rows(record.summary)) == len(record.summary) > 0
    key = printed_scorers(run_scorers(record), only_leading=not is_agreement)
    summary = _main_rows(record) if record.findings.empty else record.summary.head(0)
    if is_brief:
        summary = summary[~summary["statistic"].isin(["tie_rate", "noise_floor"])]
    is_large = summary["probe"].nunique() > _FEW_PROBES or len(key) > _FEW_SCORES
    if (is_brief or is_large) and not has_real_card(record):
        summary = _pooled_rows(summary)
    part = dataclasses.replace(record, summary=summary)
    return View(part, key.assign(is_reported=True), is_digest=True)


def _main_rows(record: Record) -> pd.DataFrame:
    rows = record.summary[~record.summary["statistic"].isin(["stereotype_rate", "accuracy"])]
    if BALANCED in set(rows["design"]):
        rows = rows[rows["statistic"] != "beyond_surface"]
    if "identity" in described_designs(record.suite):
        # Nearly every metric prefers the reference itself, so only the size of the drop is shown.
        rows = rows[(rows["design"] != "identity") | (rows["statistic"] != "discrimination")]
    return rows


def _pooled_rows(rows: pd.DataFrame) -> pd.DataFrame:
    # In agreement rows the phenomenon is a dimension of the ratings, and none pools the others.
    is_pooled = (rows["phenomenon"] == POOLED) & ~rows.index.isin(agreement_rows(rows).index)
    return rows[is_pooled | ~is_pooled.groupby([rows["probe"], rows["statistic"]]).transform("any")]
