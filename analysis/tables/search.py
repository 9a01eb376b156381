"""The tables of a search."""

import dataclasses
from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.items import scored_items
from metricprobe.analysis.labels.selection import FEW_NOTE, FEWEST_ITEMS
from metricprobe.analysis.labels.typography import number
from metricprobe.analysis.search.shown import named_rows, rate_rows
from metricprobe.analysis.tables.layouts import INTERVALS, estimate_cell
from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.core.frames import BOUNDS, POOLED, SCORER, Record

_EXAMPLES_A_SPOT = 2
_NO_RANKING = (
    "The worst case falls with the number of edits tried, for any metric that is not perfect. "
    "Each score met its own errors, so these figures do not rank metrics."
)


def search_tables(record: Record, key: pd.DataFrame) -> Iterator[Table]:
    search, effort = (named_rows(record, name, key) for name in ("search", "search_effort"))
    if search is None or effort is None:
        return
    spots = named_rows(record, "discovered", key)
    yield _worst_cases(rate_rows(search))
    yield _overview(effort, search, spots)
    if spots is not None and (items := named_rows(record, "discovered_items", key)) is not None:
        yield _spots(spots)
        yield _examples(record, items)


def _worst_cases(rows: pd.DataFrame) -> Table:
    body = []
    for (score, probe), own in rows.groupby(["score", "probe"], sort=False):
        drawn, worst = own.assign(is_few=own["n"] < FEWEST_ITEMS).to_dict("records")
        counts = [Cell(f"{worst['n']:,}"), Cell(number(worst["edits_tried"], 1))]
        body.append([Cell(str(score)), Cell(str(probe)), *counts, _rate(drawn), _rate(worst)])
    few = f" {FEW_NOTE}" * bool((rows["n"] < FEWEST_ITEMS).any())
    return Table(
        name="search",
        caption="Discrimination (%) against a random error, and against each sentence's worst.",
        header=["Score", "Probe", "Sentences", "Edits tried", "Random", "Worst case"],
        rows=body,
        labels=2,
        note=f"{INTERVALS} {_NO_RANKING}{few}",
    )


def _overview(effort: pd.DataFrame, search: pd.DataFrame, spots: pd.DataFrame | None) -> Table:
    stacks = search[(search["statistic"] == "errors_tolerated") & (search["probe"] == POOLED)]
    tolerated = {row["score"]: row for row in stacks.to_dict("records")}
    confirmed = [] if spots is None else spots["score"].tolist()
    body = [
        [
            Cell(row["score"]),
            Cell(f"{row['calls']:,}"),
            *(Cell(f"{row[f'{s}_failures']:,}/{row[s]:,}") for s in ("drawn", "guided", "stacked")),
            estimate_cell(tolerated.get(row["score"], {}), 2, percent=False),
            Cell(f"{confirmed.count(row['score'])}/{row['conditions_tested']}"),
        ]
        for row in effort.to_dict("records")
    ]
    return Table(
        name="search effort",
        caption="Failures among the errors tried at each stage, and blind spots confirmed.",
        header=["Score", "Calls", "Drawn", "Guided", "Stacked", "Errors tolerated", "Spots"],
        rows=body,
        labels=1,
        note=(
            "Errors tolerated: the most errors found in a text that does not score below the "
            "correct one, as a mean over sentences; a lower bound. Spots: confirmed/tested. A "
            "spot fails more often than the rest, so a metric that fails evenly has none."
        ),
    )


def _spots(spots: pd.DataFrame) -> Table:
    body = [
        [
            *(Cell(str(row[name])) for name in ("score", "rank", "description")),
            Cell(f"{row['n']:,}"),
            _rate({**row, "value": row["failure_rate"]}),
            Cell(number(100 * row["rest_failure_rate"], 1)),
            Cell("<0.001" if row["p_holm"] < 0.001 else number(row["p_holm"], 3)),
        ]
        for row in spots.to_dict("records")
    ]
    return Table(
        name="discovered",
        caption="Blind spots that the search discovered, with failure rates (%) on held-out text.",
        header=["Score", "Rank", "Condition", "n", "Fails", "Rest", "p"],
        rows=body,
        labels=3,
        note=(
            f"{INTERVALS} A failure is an error that does not score below the correct text. "
            "p is corrected for the conditions tested, by Holm's method."
        ),
    )


def _examples(record: Record, members: pd.DataFrame) -> Table:
    """The shortest failures, which are the easiest to read."""
    scores = record.scores[record.scores["item_id"].isin(members["item_id"])]
    items = scored_items(dataclasses.replace(record, scores=scores)).astype({"layer": "Int64"})
    failures = items[items["margin"] <= record.manifest["config"].get("tie_tolerance", 0)]
    rows = members.merge(failures[["item_id", *SCORER, "source_id", "a", "b"]])
    body = []
    for (score, rank), own in rows.groupby(["score", "rank"], sort=False):
        short = own.sort_values("a", key=lambda texts: texts.str.len(), kind="stable")
        for row in short.drop_duplicates("source_id").head(_EXAMPLES_A_SPOT).to_dict("records"):
            body.append([Cell(str(score)), Cell(str(rank)), Cell(row["a"]), Cell(row["b"])])
    return Table(
        name="discovered examples",
        caption="Examples of each blind spot: the wrong text does not score below the correct one.",
        header=["Score", "Rank", "Correct", "Wrong"],
        rows=body,
        labels=4,
    )


def _rate(row: dict[Any, Any]) -> Cell:
    return estimate_cell(row | {bound: 100 * row[bound] for bound in BOUNDS}, 1, percent=True)
