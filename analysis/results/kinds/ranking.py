"""The ranking of a run's scores, and the tables that stand behind it."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.contrasts.ranking_tests import HELD_OUT_COLUMNS, TEST_COLUMNS
from metricprobe.analysis.labels.card import card_key, has_real_card
from metricprobe.analysis.labels.naming import printed_label, with_names
from metricprobe.analysis.labels.selection import (
    BALANCED,
    FEW_NOTE,
    in_percent,
    is_few,
    pooled,
    row_labels,
    statistic_rows,
)
from metricprobe.analysis.labels.typography import count_range, number
from metricprobe.analysis.results.claims.ranking import clear_leaders, ranking_claims
from metricprobe.analysis.results.kind import Claim, Kind, View
from metricprobe.analysis.results.limits import asks_about_its_suite
from metricprobe.analysis.results.phrasing import joined
from metricprobe.analysis.results.standings import Standing, placed
from metricprobe.analysis.tables.layouts import INTERVALS, estimate_cell
from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.core.frames import POOLED, SCORER, SUMMARY_COLUMNS

_BASES = {
    BALANCED: "discrimination (%) on balanced pairs",
    "beyond_surface": "discrimination beyond the surface (%), as there are no balanced pairs",
    "beyond_system": "discrimination beyond the system (%)",
}
_SOME_LAYERS = "These are the first, middle, last and best layers; ranking.csv has all."


def _shown_tables(ranking: pd.DataFrame, view: View) -> Iterator[Table]:
    """The card of real errors opens with the same figures, and the terminal has room for one."""
    is_repeat = has_real_card(view.record) and ranking["basis"].iloc[0] == "beyond_system"
    if not (view.is_digest and is_repeat):
        yield from _tables(ranking, view)


def _tables(ranking: pd.DataFrame, view: View) -> Iterator[Table]:
    if "recommendation" in view.record.details or (view.is_digest and len(view.record.findings)):
        return
    view = View.of(view.record)  # so that the terminal has the page's layers
    names = card_key(view.record, view.key)[[*SCORER, "score"]]
    named = with_names(ranking.assign(place=range(len(ranking))), names).set_index("place")
    chance = ranking[ranking["n"].isna()].assign(score="chance").head(1)
    rows = pd.concat([named, chance]).sort_index().rename(columns={"discrimination": "value"})
    is_best = rows["score"].isin(clear_leaders(ranking, view.with_every_layer()))
    rows = in_percent(rows.assign(score=row_labels(rows, "score", "run"), is_best=is_best))
    gap = "relative_gap" if "relative_gap" in rows else "bias_gap"
    others = [name for name in rows if str(name).startswith((gap, "kendall"))]
    is_thin = gap in rows and any(is_few(pooled(statistic_rows(view.record.summary, gap))))
    body = [
        [
            Cell(row["score"]),
            Cell(count_range(pd.Series([row["n"]]))),
            estimate_cell(row, 1, percent=True),
            *(_other_result(row, str(name), is_thin=is_thin and name == gap) for name in others),
        ]
        for row in rows.to_dict("records")
    ]
    basis, probes = ranking["basis"].iloc[0], view.record.details["ranked_probes"]["probe"].unique()
    only = "the suite" if probes[0] == "file" else printed_label(probes[0])
    scope = f"the mean of {len(probes)} probes" if len(probes) > 1 else f"on {only}"
    bold = "Bold: the highest, if it is clear of chance and of the baselines' values."
    heads = ["Discrimination" if basis == BALANCED else basis, *others]
    heads = [f"{head} (%)" if head == "relative_gap" else head for head in heads]
    is_cut = len(view.key) < len(view.every_score)
    yield Table(
        name="ranking",
        caption=f"Ranking by {_BASES[basis]}, {scope}.",
        header=["Score", "n", *(str(head).replace("_", " ").capitalize() for head in heads)],
        rows=body,
        labels=2,
        note=joined(
            INTERVALS,
            bold if is_best.any() else "",
            _SOME_LAYERS if is_cut else "",
            FEW_NOTE if is_thin else "",
        ),
    )


def _other_result(row: dict[Any, Any], name: str, *, is_thin: bool) -> Cell:
    statistic = "kendall" if name.startswith("kendall") else name
    estimate = {own: row[own] for own in SCORER} | {"statistic": statistic, "probe": POOLED}
    value = 100 * row[name] if name == "relative_gap" else row[name]
    text = number(value, 3 if statistic == "kendall" else 1)
    return Cell(f"{text}†" if is_thin and pd.notna(value) else text, estimate=estimate)


def _standings(ranking: pd.DataFrame, view: View) -> Iterator[Standing]:
    for table in _tables(ranking, view):
        named = [(row[0].text, row[table.labels]) for row in table.rows]
        scores = [(name, cell) for name, cell in named if pd.notna((cell.estimate or {})["n"])]
        note = "Higher is better. The dashes mark chance, and the lines are 95% intervals."
        yield Standing(table.caption, note, placed(scores, 0, 100), 50)


def _claims(ranking: pd.DataFrame, view: View) -> Iterator[Claim]:
    if asks_about_its_suite(view.record):
        yield from ranking_claims(ranking, view)


def _held_out_tables(rows: pd.DataFrame, view: View) -> Iterator[Table]:
    if view.is_digest:
        return
    named = with_names(rows, card_key(view.record, view.key))
    named = in_percent(named.sort_values("value", ascending=False, kind="stable"))
    yield Table(
        name="ranking held out",
        caption="The ranking (%) on half of the sentences, at the layers that the others chose.",
        header=["Score", "n", "Choosing half", "Held-out half"],
        rows=[
            [
                Cell(row["score"]),
                Cell(f"{row['n']:,}"),
                Cell(number(100 * row["selection_value"], 1)),
                # The list of sentences cannot pick this half out.
                estimate_cell(row, 1, percent=True)._replace(estimate=None),
            ]
            for row in named.to_dict("records")
        ],
        labels=2,
        note=INTERVALS,
    )


KINDS = [
    Kind(
        name="ranking",
        columns=[*SCORER, "discrimination", "ci_low", "ci_high", "n", "is_baseline", "basis"],
        place=10,
        combining="recomputed",
        tables=_shown_tables,
        standings=_standings,
        claims=_claims,
    ),
    Kind(
        name="ranking_held_out",
        columns=HELD_OUT_COLUMNS,
        place=11,
        combining="recomputed",
        tables=_held_out_tables,
    ),
    Kind(name="ranking_tests", columns=TEST_COLUMNS, combining="recomputed"),
    Kind(name="ranked_probes", columns=["probe", "design"], combining="recomputed"),
    Kind(name="surface_baseline", columns=SUMMARY_COLUMNS, combining="recomputed"),
]
