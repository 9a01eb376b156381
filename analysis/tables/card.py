"""The ranking and the report card as tables."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.labels.card import CHANCE_NOTE, card_key, card_notes, card_rows
from metricprobe.analysis.labels.naming import printed_label, with_names
from metricprobe.analysis.labels.selection import (
    BALANCED,
    detail,
    headline_statistic,
    pooled,
    row_labels,
    statistic_rows,
)
from metricprobe.analysis.labels.typography import count_range, number
from metricprobe.analysis.stats.significance import clear_of
from metricprobe.analysis.tables.layouts import INTERVALS, estimate_cell
from metricprobe.analysis.tables.marks import Tests, marked
from metricprobe.analysis.tables.statistics import statistic_table
from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.core.frames import BOUNDS, POOLED, SCORER, Record

_BASES = {
    BALANCED: "discrimination (%) on balanced pairs",
    "beyond_surface": "discrimination beyond the surface (%), as there are no balanced pairs",
}


def ranking_table(record: Record, key: pd.DataFrame) -> Iterator[Table]:
    ranking = detail(record, "ranking", *SCORER, "discrimination", "basis")
    if ranking is None or (probes := detail(record, "ranked_probes", "probe")) is None:
        return
    names = card_key(record, key)[[*SCORER, "score"]]
    named = with_names(ranking.assign(place=range(len(ranking))), names).set_index("place")
    chance = ranking[ranking["n"].isna()].assign(score="chance").head(1)
    rows = pd.concat([named, chance]).sort_index().rename(columns={"discrimination": "value"})
    rows = rows.assign(score=row_labels(rows, "score", "run"), is_best=_leads(rows))
    rows = rows.assign(**{bound: 100 * rows[bound] for bound in BOUNDS})
    gap = "relative_gap" if "relative_gap" in rows else "bias_gap"
    others = [name for name in rows if str(name).startswith((gap, "kendall"))]
    body = [
        [
            Cell(row["score"]),
            Cell(count_range(pd.Series([row["n"]]))),
            estimate_cell(row, 1, percent=True),
            *(_other_result(row, str(name)) for name in others),
        ]
        for row in rows.to_dict("records")
    ]
    basis, count = ranking["basis"].iloc[0], probes["probe"].nunique()
    only = printed_label(probes["probe"].iloc[0])
    scope = f"the mean of {count} probes" if count > 1 else f"on {only}"
    bold = " Bold: the highest, if it is clear of chance and of the baselines' values."
    heads = ["Discrimination" if basis == BALANCED else basis, *others]
    yield Table(
        name="ranking",
        caption=f"Ranking by {_BASES[basis]}, {scope}.",
        header=["Score", "n", *(str(head).replace("_", " ").capitalize() for head in heads)],
        rows=body,
        labels=2,
        note=INTERVALS + bold * bool(rows["is_best"].any()),
    )


def _other_result(row: dict[Any, Any], name: str) -> Cell:
    statistic = "kendall" if name.startswith("kendall") else name
    estimate = {own: row[own] for own in SCORER} | {"statistic": statistic, "probe": POOLED}
    return Cell(number(row[name], 1 if name == "bias_gap" else 3), estimate=estimate)


def _leads(rows: pd.DataFrame) -> "pd.Series[bool]":
    is_clear = clear_of(rows, rows.loc[rows["is_baseline"], "value"].max()) > 0
    return is_clear & rows["value"].eq(rows["value"].max()) & rows["is_baseline"].eq(False)


def card_tables(record: Record, key: pd.DataFrame, tests: Tests) -> Iterator[Table]:
    """By probe, with the balanced design first, and then each probe by phenomenon."""
    if statistic_rows(record.summary, statistic := headline_statistic(record.summary)).empty:
        return
    every = card_rows(record, key)
    rows = marked(statistic_rows(every, statistic), tests)
    labels, notes = ["probe", "design"], card_notes(record)
    listed = [entry["metric"] for entry in record.manifest["signatures"]]
    if rows["is_best"].any() and not rows["metric"].isin(listed).all():
        notes = f"Edit similarity takes no part in the tests. {notes}"
    yield statistic_table(record, "card", statistic, pooled(rows), labels, note=notes)
    beyond = statistic_rows(every[every["design"] != BALANCED], "beyond_surface")
    yield statistic_table(
        record, "beyond surface", "beyond_surface", pooled(beyond), labels, note=CHANCE_NOTE
    )
    for probe, own in statistic_rows(rows, "discrimination").groupby("probe"):
        if own["phenomenon"].nunique() > 2:  # a lone phenomenon repeats the pooled row
            yield statistic_table(
                record,
                f"discrimination {probe}",
                statistic,
                own,
                ["phenomenon", "design"],
                scope=f" on {printed_label(probe)}",
            )
