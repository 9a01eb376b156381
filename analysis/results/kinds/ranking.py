"""The ranking of a run's scores, and the tables that stand behind it."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.labels.card import card_key, has_real_card
from metricprobe.analysis.labels.naming import printed_label, with_names
from metricprobe.analysis.labels.selection import BALANCED, in_percent, row_labels
from metricprobe.analysis.labels.typography import count_range, number
from metricprobe.analysis.results.kind import Kind, View
from metricprobe.analysis.results.standings import Standing, on_overlap, placed
from metricprobe.analysis.stats.significance import clear_of
from metricprobe.analysis.tables.layouts import INTERVALS, estimate_cell
from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.core.frames import POOLED, SCORER, SUMMARY_COLUMNS

_BASES = {
    BALANCED: "discrimination (%) on balanced pairs",
    "beyond_surface": "discrimination beyond the surface (%), as there are no balanced pairs",
    "beyond_system": "discrimination beyond the system (%)",
}
_BEYOND = {"beyond_surface": " beyond the surface", "beyond_system": " beyond the system"}


def _shown_tables(ranking: pd.DataFrame, view: View) -> Iterator[Table]:
    """The card of real errors opens with the same figures, and the terminal has room for one."""
    is_repeat = has_real_card(view.record) and ranking["basis"].iloc[0] == "beyond_system"
    if not (view.is_digest and is_repeat):
        yield from _tables(ranking, view)


def _tables(ranking: pd.DataFrame, view: View) -> Iterator[Table]:
    if "recommendation" in view.record.details or (view.is_digest and len(view.record.findings)):
        return
    names = card_key(view.record, view.key)[[*SCORER, "score"]]
    named = with_names(ranking.assign(place=range(len(ranking))), names).set_index("place")
    chance = ranking[ranking["n"].isna()].assign(score="chance").head(1)
    rows = pd.concat([named, chance]).sort_index().rename(columns={"discrimination": "value"})
    rows = in_percent(rows.assign(score=row_labels(rows, "score", "run"), is_best=_leads(rows)))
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
    basis, probes = ranking["basis"].iloc[0], view.record.details["ranked_probes"]["probe"].unique()
    only = printed_label(probes[0])
    scope = f"the mean of {len(probes)} probes" if len(probes) > 1 else f"on {only}"
    bold = " Bold: the highest, if it is clear of chance and of the baselines' values."
    heads = ["Discrimination" if basis == BALANCED else basis, *others]
    yield Table(
        name="ranking",
        caption=f"Ranking by {_BASES[basis]}, {scope}.",
        header=["Score", "n", *(str(head).replace("_", " ").capitalize() for head in heads)],
        rows=body,
        labels=2,
        note=INTERVALS + bold if rows["is_best"].any() else INTERVALS,
    )


def _other_result(row: dict[Any, Any], name: str) -> Cell:
    statistic = "kendall" if name.startswith("kendall") else name
    estimate = {own: row[own] for own in SCORER} | {"statistic": statistic, "probe": POOLED}
    return Cell(number(row[name], 1 if name == "bias_gap" else 3), estimate=estimate)


def _leads(rows: pd.DataFrame) -> "pd.Series[bool]":
    is_clear = clear_of(rows, rows.loc[rows["is_baseline"], "value"].max()) > 0
    is_clear &= rows.get("beats_systems", True)
    return is_clear & rows["value"].eq(rows["value"].max()) & rows["is_baseline"].eq(False)


def _standings(ranking: pd.DataFrame, view: View) -> Iterator[Standing]:
    for table in _tables(ranking, view):
        named = [(row[0].text, row[table.labels]) for row in table.rows]
        scores = [(name, cell) for name, cell in named if pd.notna((cell.estimate or {})["n"])]
        note = "Higher is better. The dashes mark chance, and the lines are 95% intervals."
        yield Standing(table.caption, note, placed(scores, 0, 100), 50)


def _sentences(ranking: pd.DataFrame, view: View) -> Iterator[str]:
    """Over every layer of a sweep, although the page's table has only three."""
    whole = view.with_every_layer()
    places = [place for own in _standings(ranking, whole) for place in own.places]
    if not (metrics := [place for place in places if not place.is_baseline]):
        return
    first, doubt = metrics[0], "is not clearly above both chance and the baselines"
    basis = _BEYOND.get(ranking["basis"].iloc[0], "")
    result = f"a discrimination{basis} of {first.cell.text}%"
    if "changes" in view.record.details:  # "the baselines" would read as the earlier version
        return
    if first.cell.is_best:
        verb = "ranks first, with" if len(metrics) > 1 else "has"
        clear = "clear of chance and of the baselines"
        yield f"{first.name} {verb} {result}, {clear}.{on_overlap(metrics)}"
    elif len(metrics) > 1:
        yield f"No metric leads clearly: the highest, {first.name} at {first.cell.text}%, {doubt}."
    else:
        yield f"{first.name} has {result}, which {doubt}."


KINDS = [
    Kind(
        name="ranking",
        columns=[*SCORER, "discrimination", "ci_low", "ci_high", "n", "is_baseline", "basis"],
        place=10,
        combining="recomputed",
        tables=_shown_tables,
        standings=_standings,
        sentences=_sentences,
    ),
    Kind(name="ranked_probes", columns=["probe", "design"], combining="recomputed"),
    Kind(name="surface_baseline", columns=SUMMARY_COLUMNS, combining="recomputed"),
]
