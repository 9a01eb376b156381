"""An experiment's findings beside the published figures, and the tables of single experiments."""

import functools
from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from metricprobe.analysis.labels.card import card_key
from metricprobe.analysis.labels.naming import with_names
from metricprobe.analysis.labels.selection import finding_groups, in_order
from metricprobe.analysis.labels.typography import even_parts
from metricprobe.analysis.results.claims.published import (
    finding_claims,
    prediction_claims,
    printed_decimals,
    validity_claims,
)
from metricprobe.analysis.results.kind import Kind, Plots, View, featured, listed_kind
from metricprobe.analysis.tables.layouts import by_score, listing
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import ESTIMATE, SCORER, SUMMARY_COLUMNS

_MOST_DRAWN = 30


def _tables(findings: pd.DataFrame, view: View) -> Iterator[Table]:
    for group, rows in finding_groups(findings):
        notes = list(dict.fromkeys(filter(None, rows["note"].fillna(""))))
        numbers = [f" ({notes.index(n) + 1})" if n else "" for n in rows["note"].fillna("")]
        if rows["note"].fillna("").nunique() > 1:
            rows = rows.assign(item=rows["item"] + pd.Series(numbers, rows.index))
            notes = [f"({place}) {note}" for place, note in enumerate(notes, start=1)]
        # A status compares two figures, so without a published one it says nothing.
        status = rows["status"].where(rows["published"].notna() | rows["ours"].isna(), "")
        status = status.mask((status == "differs") & (rows["deviation"] != ""), "no reproduction")
        shown = rows.assign(finding=rows["item"], status=status.str.replace("_", " "))
        shown = shown[["finding", "status", "published", "ours", "ci_low", "ci_high", "n"]]
        caption, note = _caption(group, rows), " ".join(notes)
        yield featured(listing(f"findings {group}", caption, shown, note, printed_decimals(rows)))


def _caption(group: str, rows: pd.DataFrame) -> str:
    title = "Published figures and ours" if rows["published"].notna().any() else "Our figures"
    return f"{title}: {group}." if group else f"{title}."


def _figures(findings: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis import figures

    for group, every in finding_groups(findings):
        rows = every.dropna(subset="ours")
        caption = _caption(group, rows)
        if rows["ci_low"].notna().any():
            caption += " Lines are 95% intervals."
        if missing := len(every) - len(rows):
            caption += f" Not run, and only in the table: {missing}."
        for page in even_parts(range(len(rows)), _MOST_DRAWN):
            draw = functools.partial(figures.published_against_ours, rows.iloc[list(page)])
            yield figures.Plot(f"findings {group}", caption, draw)


def _consistency(rows: pd.DataFrame, view: View) -> Iterator[Table]:
    rows = in_order(with_names(rows, card_key(view.record, view.key)), "probe", "phenomenon")
    caption = "Consistency (%) of the scores that were computed here; a tie is a failure."
    yield by_score("consistency", caption, rows, ["probe", "phenomenon"], percent=True)


def _card_validity(rows: pd.DataFrame, view: View) -> Iterator[Table]:
    caption = "The same scores on our balanced pairs and on data that people wrote or rated."
    yield by_score("card validity", caption, view.named(rows), ["dataset", "statistic"])


KINDS = [
    Kind(
        name="findings",
        frame="findings",
        place=5,
        tables=_tables,
        figures=_figures,
        claims=finding_claims,
    ),
    Kind(name="consistency", columns=SUMMARY_COLUMNS, place=4, tables=_consistency),
    Kind(
        name="card_validity",
        columns=["dataset", *SCORER, "statistic", *ESTIMATE],
        place=85,
        tables=_card_validity,
    ),
    replace(
        listed_kind("rank_correlations", "dataset", "spearman", "kendall", "n", place=6),
        claims=validity_claims,
    ),
    replace(
        listed_kind(
            "card_prediction", "predictor", "dataset", "category", "spearman", "n", "pairs", place=5
        ),
        claims=prediction_claims,
    ),
    listed_kind("hits", "category", "hits", "n"),
    listed_kind("distributions"),
]
