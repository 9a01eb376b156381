"""The short view of a run: the same tables, built from the part of it that fits a terminal."""

import dataclasses

import pandas as pd

from metricprobe.analysis.labels.naming import leading_scores, printed_scorers, run_scorers
from metricprobe.analysis.labels.selection import (
    BALANCED,
    agreement_rows,
    described_designs,
    headline_statistic,
)
from metricprobe.analysis.tables.builders import LISTED_DETAILS, tables
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import POOLED, Record

_FEW_PROBES, _FEW_SCORES = 3, 12


def digest_tables(record: Record, *, is_brief: bool = False) -> list[Table]:
    """With every layer of a sweep. Findings stand in for the estimates that they come from."""
    is_agreement = len(agreement_rows(record.summary)) == len(record.summary) > 0
    key = printed_scorers(run_scorers(record), only_leading=not is_agreement)
    details = {
        name: _narrowed(frame) if name in LISTED_DETAILS else frame
        for name, frame in record.details.items()
        if name != "error_vs_harmless" and (name != "systems" or record.findings.empty)
    }
    if len(record.findings):
        details.pop("ranking", None)
    summary = _main_rows(record) if record.findings.empty else record.summary.head(0)
    if is_brief:
        summary = summary[summary["statistic"] != "tie_rate"]
    if is_brief or summary["probe"].nunique() > _FEW_PROBES or len(key) > _FEW_SCORES:
        summary = _pooled_rows(summary)
    part = dataclasses.replace(record, summary=summary, details=details)
    return tables(part, key.assign(is_reported=True))


def _main_rows(record: Record) -> pd.DataFrame:
    rows = record.summary[record.summary["statistic"] != "stereotype_rate"]
    headline = headline_statistic(rows)
    if headline != "accuracy":
        rows = rows[rows["statistic"] != "accuracy"]
    if BALANCED in set(rows["design"]):
        rows = rows[rows["statistic"] != "beyond_surface"]
    if "identity" in described_designs(record.suite):
        # Nearly every metric prefers the reference itself, so only the size of the drop is shown.
        rows = rows[(rows["design"] != "identity") | (rows["statistic"] != headline)]
    return rows


def _pooled_rows(rows: pd.DataFrame) -> pd.DataFrame:
    # In agreement rows the phenomenon is a dimension of the ratings, and none pools the others.
    is_pooled = (rows["phenomenon"] == POOLED) & ~rows.index.isin(agreement_rows(rows).index)
    return rows[is_pooled | ~is_pooled.groupby([rows["probe"], rows["statistic"]]).transform("any")]


def _narrowed(frame: pd.DataFrame) -> pd.DataFrame:
    if "encoder" not in frame:
        return frame
    if "selection_value" in frame:
        frame = frame[frame["statistic"] == headline_statistic(frame)]
    unneeded = ["n_sources", "selection_value", *["encoder"] * (frame["encoder"].nunique() < 2)]
    return leading_scores(frame).drop(columns=unneeded, errors="ignore")
