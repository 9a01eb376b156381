"""The further tables of a scored suite, each of which a run has if it applies."""

import functools
from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.contrasts import details
from metricprobe.analysis.contrasts.long_texts import long_text_table
from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import in_order, statistic_rows
from metricprobe.analysis.results.kind import Kind, Plots, View, row_by_row
from metricprobe.analysis.stats.significance import COMPARISON
from metricprobe.analysis.tables.layouts import by_score
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import ESTIMATE, GROUP, SCORER

_CELL = ["probe", "design"]
_RESULT = [*SCORER, "statistic", *ESTIMATE]
_BY_DOSE = {
    "discrimination": "Discrimination",
    "accuracy": "Accuracy",
    "mean_drop": "The drop in score",
}


def _dose_figures(doses: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis import figures

    for probe, rows in view.named(doses).groupby("probe", sort=False):
        rows = rows[rows.groupby("phenomenon")["dose"].transform("nunique") > 1]
        for statistic, title in _BY_DOSE.items():
            yield from figures.paged(
                f"doses {probe} {statistic}",
                f"{title} on {printed_label(probe)} by the number of errors. {figures.BANDS}",
                functools.partial(figures.dose_curves, statistic=statistic),
                statistic_rows(rows, statistic),
                "phenomenon",
                row_height=figures.CURVE_HEIGHT,
            )


def _long_text_figures(rows: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis import figures

    for design, own in view.named(rows).groupby("design", sort=False):
        caption = (
            f"Detection of one small error ({design}) by the length of the text and, from three "
            "sentences on, by the sentence that holds it. Within a pair, a text meets its own "
            "wrong copy; across texts, any wrong text of the row. The rows hold different items. "
        )
        draw = figures.detection_in_long_texts
        yield from figures.paged(
            f"long texts {design}", caption + figures.LINES, draw, own, "group"
        )


def _harmless_tables(rows: pd.DataFrame, view: View) -> Iterator[Table]:
    if not view.is_digest:
        caption = (
            "How often (%) an error costs less than a harmless edit of similar size: 0 is ideal,"
            " and 50 is chance."
        )
        rows = in_order(view.named(rows), *_CELL)
        yield by_score("error vs harmless", caption, rows, _CELL, percent=True)


def _severity_tables(rows: pd.DataFrame, view: View) -> Iterator[Table]:
    statistics = "discrimination", "beyond_system", "accuracy", "sensitivity"
    rows = statistic_rows(view.named(rows), *statistics)
    labels = [name for name in ("run", "design", "statistic", "severity") if name in rows]
    caption = "Results (%) by the severity of the error. A tie counts half in discrimination."
    yield by_score("severity", caption, rows.sort_values(labels), labels, percent=True)


def _layer_tables(rows: pd.DataFrame, view: View) -> Iterator[Table]:
    if view.is_digest:
        rows = statistic_rows(rows, "discrimination").drop(columns="selection_value")
    yield row_by_row("layer_choice", rows, view)


_computed = functools.partial(Kind, combining="recomputed")

KINDS = [
    _computed(name="comparisons", columns=[*_CELL, *COMPARISON], compute=details.comparisons),
    _computed(
        name="left_out", columns=[*_CELL, *SCORER, "n", "withheld"], compute=details.left_out
    ),
    _computed(name="tau", columns=[*GROUP, *_RESULT], compute=details.tau),
    _computed(
        name="doses",
        columns=[*GROUP, "dose", *_RESULT],
        place=40,
        compute=details.doses,
        figures=_dose_figures,
    ),
    _computed(
        name="long_texts",
        columns=["design", "by", "group", *_RESULT],
        place=41,
        compute=long_text_table,
        figures=_long_text_figures,
    ),
    _computed(
        name="error_vs_harmless",
        columns=[*_CELL, *_RESULT, "n_harmless"],
        place=80,
        compute=details.error_vs_harmless,
        tables=_harmless_tables,
    ),
    _computed(
        name="severity",
        columns=["severity", "design", *_RESULT],
        place=33,
        compute=details.severity,
        tables=_severity_tables,
    ),
    _computed(
        name="layer_choice",
        columns=[*_CELL, *_RESULT, "selection_value"],
        compute=details.layer_choice,
        tables=_layer_tables,
    ),
]
