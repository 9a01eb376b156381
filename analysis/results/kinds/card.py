"""The summary's rates and drops: the report card, and the same by phenomenon and by layer."""

import functools
from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.contrasts.failures import margins
from metricprobe.analysis.labels.card import (
    CHANCE_NOTE,
    card_notes,
    card_rows,
    has_real_card,
    overall_rows,
)
from metricprobe.analysis.labels.naming import printed_label, with_names
from metricprobe.analysis.labels.selection import (
    BALANCED,
    described_designs,
    drop_rows,
    pooled,
    statistic_rows,
)
from metricprobe.analysis.results.claims.unranked import unranked_claims
from metricprobe.analysis.results.kind import Kind, Plots, View, featured
from metricprobe.analysis.tables.marks import marked
from metricprobe.analysis.tables.statistics import statistic_table
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import GROUP

_CELL = ["probe", "design"]
_BY_LAYER = {
    "discrimination": "Discrimination",
    "accuracy": "Accuracy",
    "relative_gap": "The relative gap",
    "bias_gap": "The bias gap",
}


def _card_tables(summary: pd.DataFrame, view: View) -> Iterator[Table]:
    """By probe, with the balanced design first, and then each probe by phenomenon."""
    record = view.record
    if statistic_rows(summary, "discrimination").empty:
        return
    every, notes = card_rows(record, view.key), card_notes(record)
    rows = marked(statistic_rows(every, "discrimination"), view.tests)
    listed = [entry["metric"] for entry in record.manifest["signatures"]]
    if rows["is_best"].any() and not rows["metric"].isin(listed).all():
        notes = f"Edit similarity takes no part in the tests. {notes}"
    card = statistic_table(record, "card", "discrimination", pooled(rows), _CELL, note=notes)
    if not has_real_card(record):
        yield featured(card)
    beyond = statistic_rows(every[every["design"] != BALANCED], "beyond_surface")
    yield statistic_table(
        record, "beyond surface", "beyond_surface", pooled(beyond), _CELL, note=CHANCE_NOTE
    )
    yield from _tables_by_phenomenon("discrimination", "discrimination", rows, view)


def _rate_tables(summary: pd.DataFrame, view: View) -> Iterator[Table]:
    record, summary = view.record, view.named(summary)
    accuracy = marked(statistic_rows(summary, "accuracy"), view.tests)
    errors = pooled(statistic_rows(summary, "accuracy", "discrimination"))[GROUP].drop_duplicates()
    ties = statistic_rows(summary, "tie_rate").merge(errors)
    yield statistic_table(record, "accuracy", "accuracy", pooled(accuracy), _CELL)
    yield statistic_table(record, "ties", "tie_rate", ties, _CELL)
    yield statistic_table(record, "drops", "mean_drop", drop_rows(summary), _CELL)
    yield from _tables_by_phenomenon("accuracy", "accuracy", accuracy, view)
    drops = statistic_rows(summary, "mean_drop").query("design == 'identity'")
    yield from _tables_by_phenomenon("drops", "mean_drop", drops, view)


def _with_phenomena(rows: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    """The rows of each probe that has several, since a lone phenomenon repeats the pooled row."""
    return ((str(p), own) for p, own in rows.groupby("probe") if own["phenomenon"].nunique() > 2)


def _tables_by_phenomenon(
    name: str, statistic: str, rows: pd.DataFrame, view: View
) -> Iterator[Table]:
    for probe, own in _with_phenomena(rows):
        labels, scope = ["phenomenon", "design"], f" on {printed_label(probe)}"
        yield statistic_table(view.record, f"{name} {probe}", statistic, own, labels, scope=scope)


def _card_figures(summary: pd.DataFrame, view: View) -> Plots:
    """The card comes first, unless only the identity design ran: then the drops do."""
    from metricprobe.analysis import figures

    if has_real_card(view.record):
        return
    record, shown = view.record, view.named(summary)
    rates, overall = card_rows(record, view.key), overall_rows(record, view.key)
    with_overall = pd.concat([rates, overall], ignore_index=True) if len(overall) else rates
    card = list(_cards(with_overall, view))
    caption = f"How much an edit costs, on each score's own scale. {figures.LINES}"
    drops = list(figures.paged("drops", caption, figures.score_drops, drop_rows(shown), "probe"))
    is_identity = list(record.suite["design"].unique()) == ["identity"]
    drops_lead = is_identity and "identity" in described_designs(record.suite)
    yield from drops + card if drops_lead else card + drops
    balanced = rates[rates["design"] == BALANCED]
    for statistic, rows in [("discrimination", balanced), ("accuracy", shown)]:
        draw = functools.partial(figures.accuracy_by_phenomenon, statistic=statistic)
        for probe, own in _with_phenomena(statistic_rows(rows, statistic)):
            caption = f"{statistic.capitalize()} on {printed_label(probe)} by phenomenon."
            name = f"{statistic} {probe}"
            yield from figures.paged(name, f"{caption} {figures.LINES}", draw, own, "phenomenon")


def _cards(every: pd.DataFrame, view: View) -> Plots:
    """The balanced design has a figure of its own, before that of the other designs."""
    from metricprobe.analysis import figures
    from metricprobe.analysis.figures.card import card_columns

    rows = pooled(statistic_rows(every, "discrimination"))
    is_balanced = rows["design"] == BALANCED
    caption = (
        "How often the correct text scores above the wrong one; a tie counts half. Red is below "
        "chance and blue above. "
    )
    parts = [own for own in (rows[is_balanced], rows[~is_balanced]) if len(own)]
    for name, own in zip(["card", "card other designs"], parts, strict=False):
        note = card_notes(view.record) if name == "card" else "These designs do not rank metrics."
        yield from figures.paged(
            name, caption + note, figures.report_card, own, "probe", across=card_columns(own)
        )
    if not is_balanced.any():
        caption = f"Discrimination with the surface balanced after the fact. {figures.LINES}"
        draw = functools.partial(figures.accuracy_by_phenomenon, statistic="beyond_surface")
        beyond = statistic_rows(every, "beyond_surface")
        yield from figures.paged("card beyond surface", caption, draw, beyond, "phenomenon")


def _rate_figures(summary: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis import figures
    from metricprobe.analysis.figures.curves import swept_rows
    from metricprobe.analysis.figures.distributions import error_margins

    items = view.named(margins(view.record))
    if len(items) and len(error_margins(items)):
        caption = (
            "Differences between the correct and the wrong text's score, over all probes. The"
            " outermost 1% is counted in the end bins."
        )
        yield figures.Plot("differences", caption, lambda: figures.score_differences(items))
    for statistic, title in _BY_LAYER.items():
        yield from figures.paged(
            f"layers {statistic}",
            f"{title} at each layer. {figures.BANDS}",
            functools.partial(figures.layer_curves, statistic=statistic),
            swept_rows(with_names(summary, view.every_score), statistic),
            "probe",
            row_height=figures.CURVE_HEIGHT,
            column="curve",
            is_featured=True,
        )


def _score_figures(scores: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis import figures
    from metricprobe.analysis.figures.distributions import raw_and_rescaled

    if len(raw_and_rescaled(scores)) > 2:
        caption = "Rescaling spreads BERTScore's range and changes no ranking."
        yield figures.Plot("rescaling", caption, lambda: figures.raw_against_rescaled(scores))


KINDS = [
    Kind(
        name="card",
        frame="summary",
        place=30,
        tables=_card_tables,
        figures=_card_figures,
        claims=unranked_claims,
    ),
    Kind(name="rates", frame="summary", place=35, tables=_rate_tables, figures=_rate_figures),
    Kind(name="scores", frame="scores", place=36, figures=_score_figures),
]
