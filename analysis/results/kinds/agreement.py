"""Agreement with human judgments."""

import functools
from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from metricprobe.analysis.labels.naming import all_signatures
from metricprobe.analysis.labels.selection import agreement_rows, ordered_designs, statistic_rows
from metricprobe.analysis.results.claims.agreement import agreement_claims, judgments
from metricprobe.analysis.results.kind import Kind, Plots, View, featured, listed_kind
from metricprobe.analysis.results.standings import Standing, axis, cells_of, placed
from metricprobe.analysis.stats.significance import COMPARISON
from metricprobe.analysis.tables.layouts import by_score
from metricprobe.analysis.tables.marks import NOTE, marked
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import GROUP, SCORER


def _tables(summary: pd.DataFrame, view: View) -> Iterator[Table]:
    rows = marked(view.named(agreement_rows(summary)), view.tests)
    rows = rows.assign(dimension=rows["phenomenon"])
    for (dataset, level), own in rows.groupby(["probe", "design"], sort=False):
        caption = f"Agreement with human judgments on {dataset}, at the {level} level."
        name, labels = f"agreement {dataset} {level}", ["dimension", "statistic"]
        signatures = all_signatures(view.record) if level == "system" else []
        table = by_score(name, caption, own, labels, marks=NOTE)
        yield featured(replace(table, signatures=tuple(signatures)))


def _figures(summary: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis import figures
    from metricprobe.analysis.figures.tradeoff import tradeoff_rows

    taus, rates = (view.named(statistic_rows(summary, s)) for s in ("kendall", "discrimination"))
    caption = f"Kendall's τ between each score and human judgments. {figures.LINES}"
    yield from figures.paged(
        "agreement", caption, figures.agreement_with_people, taus, "phenomenon"
    )
    caption = (
        "The mean over probes against agreement with human judgments. Horizontal lines are 95% "
        "intervals; vertical ones join the means of the probes' 95% bounds."
    )
    for (dataset, dimension), own in taus.groupby(["probe", "phenomenon"], sort=False):
        both = pd.concat([own, rates])
        for design in ordered_designs(rates["design"]):
            if len(tradeoff_rows(both, design)) > 1:
                draw = functools.partial(figures.robustness_against_agreement, both, design=design)
                yield figures.Plot(f"robustness {design} {dataset} {dimension}", caption, draw)


def _standings(summary: pd.DataFrame, view: View) -> Iterator[Standing]:
    taus = view.named(statistic_rows(summary, "kendall"))
    taus = taus[taus["design"] == "segment"].sort_values("value", ascending=False, kind="stable")
    for (_, dimension), rows in taus.groupby(["probe", "phenomenon"]):
        title = f"Kendall's τ with {judgments(dimension)}, at the segment level."
        note = "Higher is better. The dashes mark no agreement, and the lines are 95% intervals."
        low, high = axis(taus, 0)
        places = placed(cells_of(rows, "score", 3), low, high)
        yield Standing(title, note, places, -100 * low / (high - low))


KINDS = [
    Kind(
        name="agreement",
        frame="summary",
        place=60,
        tables=_tables,
        figures=_figures,
        standings=_standings,
        claims=agreement_claims,
    ),
    Kind(name="agreement_tests", columns=[*GROUP, *COMPARISON]),
    listed_kind("system_pairs", "subset", *SCORER, "hits", "pairs"),
]
