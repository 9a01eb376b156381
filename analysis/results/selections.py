"""The names under which ways to pick are shown, and the parts in which their tables are."""

from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from metricprobe.analysis.labels.naming import printed_scorers, run_scorers, with_names
from metricprobe.analysis.results.phrasing import few_or_counted
from metricprobe.analysis.reward.pools import BASELINE
from metricprobe.analysis.tables.layouts import estimate_cell
from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.core.frames import Record

BASELINES = {
    "random": "a random pick",
    "longest": "the longest output",
    "best_system": "the best system",
    "oracle": "the oracle",
}
INTERVALS = "95% intervals, clustered by source"


def named(rows: pd.DataFrame, record: Record) -> pd.DataFrame:
    """The rows of every score of the run and then of the baselines, with a printed `label`."""
    key = printed_scorers(run_scorers(record), only_leading=False)
    is_baseline = rows["selection"] == BASELINE
    scores = with_names(rows[~is_baseline], key)
    scores["label"] = scores["score"].mask(scores["selection"] == "mbr", scores["score"] + " MBR")
    baselines = rows.assign(label=rows["metric"].map(BASELINES))[is_baseline]
    return pd.concat([scores, baselines.dropna(axis=1, how="all")], ignore_index=True)


def parts(*tables: pd.DataFrame) -> Iterator[tuple[str, list[pd.DataFrame]]]:
    """For each run of a sweep and each rated dimension: its name, if it needs one, and its rows."""
    keys = ["run"] if "run" in tables[0] else []
    if "dimension" in tables[0] and tables[0]["dimension"].nunique() > 1:
        keys.append("dimension")
    if not keys:
        yield "", list(tables)
        return
    for values, _ in tables[0].groupby(keys, sort=False):
        own = [table[(table[keys] == list(values)).all(axis=1)] for table in tables]
        yield ", ".join(map(str, values)), own


def titled(part: str, text: str) -> str:
    return f"{part}: {text}" if part else text


def subjects(labels: "pd.Series[str]") -> str:
    return few_or_counted(labels, "scores")


def grid(
    name: str, caption: str, rows: pd.DataFrame, decimals: int, note: str, *, percent: bool = False
) -> Table:
    """Estimates, with a line for each `label` and a column for each `row`."""
    columns = list(rows["row"].unique())
    body = []
    for label, own in rows.groupby("label", sort=False):
        by_column = own.set_index("row").to_dict("index")
        cells = (plain_cell(by_column.get(c, {}), decimals, percent=percent) for c in columns)
        body.append([Cell(str(label)), *cells])
    header = ["Picked by", *(column[0].upper() + column[1:] for column in columns)]
    return Table(name=name, caption=caption, header=header, rows=body, labels=1, note=note)


def plain_cell(row: Mapping[Any, Any], decimals: int, *, percent: bool = False) -> Cell:
    """An estimate that links to no sentences on the page."""
    return estimate_cell(row, decimals, percent=percent)._replace(estimate=None)
