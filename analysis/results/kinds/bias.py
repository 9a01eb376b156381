"""The gaps between texts that should score alike: harmless edits, and swaps between groups."""

import functools
from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.contrasts.details import bias_table
from metricprobe.analysis.contrasts.favoured import GROUP_PAIR
from metricprobe.analysis.labels.card import card_key
from metricprobe.analysis.labels.naming import printed_label, with_names
from metricprobe.analysis.labels.selection import (
    in_percent,
    is_few,
    pooled,
    statistic_rows,
    summary_with_baseline,
)
from metricprobe.analysis.results.claims.gaps import harmless_claims, swap_claims
from metricprobe.analysis.results.kind import Kind, Plots, View, featured
from metricprobe.analysis.results.standings import Standing, axis, cells_of, placed
from metricprobe.analysis.tables.marks import marked
from metricprobe.analysis.tables.statistics import statistic_table
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import ESTIMATE, GROUP, POOLED, SCORER

_MAIN = ["relative_gap", "bias_gap", "mean_change"]
_MOST_PAIRS = 24
_NOTE = (
    "A wrong word in the same sentences costs 100. Lower is better, but noise alone makes a gap, "
    "and a metric that overlooks the changed words has none. The lines are 95% intervals."
)


def _tables(summary: pd.DataFrame, view: View) -> Iterator[Table]:
    for statistic in [*_MAIN, "noise_floor", "signed_gap", "stereotype_rate"]:
        rows = marked(view.named(statistic_rows(summary, statistic)), view.tests, lowest=True)
        if statistic == "signed_gap":  # signs of different swaps cancel in the pooled row
            has_parts = rows.groupby("probe")["phenomenon"].transform("nunique") > 1
            rows = rows[(rows["phenomenon"] != POOLED) | ~has_parts]
        table = statistic_table(view.record, statistic, statistic, rows, GROUP)
        yield featured(table) if statistic in _MAIN else table


def _standings(summary: pd.DataFrame, view: View) -> Iterator[Standing]:
    gaps = pooled(statistic_rows(summary_with_baseline(view.record), "relative_gap"))
    gaps = in_percent(with_names(gaps, card_key(view.record, view.with_every_layer().key)))
    # The claim names a sweep's smallest and largest gap, so those layers are shown too.
    by_curve = gaps.groupby(["probe", "design", "curve"])["value"]
    is_end = gaps["value"].eq(by_curve.transform("min")) | gaps["value"].eq(
        by_curve.transform("max")
    )
    gaps = gaps[is_end | gaps["score"].isin(view.key["score"])]
    gaps = gaps[gaps["design"] == "neutral"] if "neutral" in set(gaps["design"]) else gaps
    gaps = gaps.assign(is_few=is_few(gaps)).sort_values("value", kind="stable")
    for (probe, design), rows in gaps.groupby(["probe", "design"]):
        title = f"Relative gap (%) on {printed_label(probe)}, in the {design} design."
        yield Standing(title, _NOTE, placed(cells_of(rows, "score", 1), *axis(gaps, 0)))


def _figures(bias: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis import figures
    from metricprobe.analysis.figures.estimates import bias_rows, relative_gap_rows

    caption = f"What a swap between groups costs, where a wrong word costs 100. {figures.LINES}"
    rows = relative_gap_rows(view.named(bias))
    yield from figures.paged("bias", caption, figures.relative_gaps, rows, "row")
    for (probe, design), own in view.named(bias).groupby(["probe", "design"], sort=False):
        name = f"bias {probe} {design}"
        where = f"({printed_label(probe)}, {design}). {figures.LINES}"
        caption = f"How far apart two texts score that differ only in a group {where}"
        rows = bias_rows(own, signed=False)
        yield from figures.paged(name, caption, figures.bias_by_attribute, rows, "row")
        rows = bias_rows(own, signed=True)
        sizes = rows.groupby("row", sort=False)["n"].max()
        caption = f"Which group a score favours: right of the dashes, the first {where}"
        if len(sizes) > _MOST_PAIRS:
            rows = rows[rows["row"].isin(sizes.nlargest(_MOST_PAIRS).index)]
            caption += (
                f" These are the {_MOST_PAIRS} of {len(sizes)} pairs that have the most items."
            )
        draw = functools.partial(figures.bias_by_attribute, signed=True)
        yield from figures.paged(f"{name} signed", caption, draw, rows, "row")


KINDS = [
    Kind(
        name="gaps",
        frame="summary",
        place=50,
        tables=_tables,
        standings=_standings,
        claims=swap_claims,
    ),
    Kind(
        name="bias",
        columns=[*GROUP_PAIR, "by", "occupation", *SCORER, "statistic", *ESTIMATE],
        place=51,
        compute=bias_table,
        combining="recomputed",
        figures=_figures,
    ),
    Kind(name="harmless_edits", frame="summary", place=53, claims=harmless_claims),
]
