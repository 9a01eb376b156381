"""The rows of a run that figures and tables have in common."""

from collections.abc import Iterable, Iterator

import pandas as pd

from metricprobe.core.frames import POOLED, Record

_LEVELS = ["segment", "system"]
_DESIGNS = ["matched", "hard", "identity"]


def probe_rows(summary: pd.DataFrame, *statistics: str) -> pd.DataFrame:
    return summary[summary["statistic"].isin(statistics) & ~summary["design"].isin(_LEVELS)]


def agreement_rows(summary: pd.DataFrame) -> pd.DataFrame:
    return summary[summary["design"].isin(_LEVELS)]


def pooled(rows: pd.DataFrame) -> pd.DataFrame:
    return rows[rows["phenomenon"] == POOLED]


def drop_rows(summary: pd.DataFrame) -> pd.DataFrame:
    """Mean drops where accuracy says little: in the identity design, and beside harmless edits."""
    rows = pooled(probe_rows(summary, "mean_drop"))
    harmless = pooled(probe_rows(summary, "mean_change"))["design"]
    return rows[rows["design"].isin(["identity", *harmless])]


def ordered_designs(designs: Iterable[str]) -> list[str]:
    present = list(dict.fromkeys(designs))
    return [d for d in _DESIGNS if d in present] + [d for d in present if d not in _DESIGNS]


def row_labels(rows: pd.DataFrame, name: str, *context: str) -> "pd.Series[str]":
    """The column `name`, followed in brackets by those of the others that vary."""
    labels = rows[name].astype(str)
    for column in context:
        if column in rows and rows[column].nunique() > 1:
            labels = labels + " (" + rows[column].fillna("").astype(str) + ")"
    return labels


def filled_columns(frame: pd.DataFrame) -> pd.DataFrame:
    return frame.loc[:, (frame.notna() & (frame.astype(str) != "")).any()]


def finding_groups(findings: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    """Findings named "group: item" share a unit within a group. Lone ones stand together."""
    parts = [str(name).partition(": ") for name in findings["finding"]]
    rows = findings.assign(group=[p[0] if p[2] else "" for p in parts], item=[p[2] for p in parts])
    is_lone = ~rows["group"].duplicated(keep=False) | (rows["group"] == "")
    rows = rows.assign(
        group=rows["group"].mask(is_lone, ""), item=rows["item"].mask(is_lone, rows["finding"])
    )
    for group, own in rows.groupby("group", sort=False):
        yield str(group), own.assign(item=row_labels(own, "item", "run"))


def detail(record: Record, name: str, *columns: str) -> pd.DataFrame | None:
    """A detail table, if the run has one of this name with rows and with these columns."""
    table = record.details.get(name)
    return table if table is not None and len(table) and set(columns) <= set(table) else None
