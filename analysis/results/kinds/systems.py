"""The corpus scores of systems, and the scores of their outputs."""

from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from metricprobe.analysis.labels.naming import corpus_level_signatures, lower_is_better
from metricprobe.analysis.labels.typography import decimals_for
from metricprobe.analysis.results.claims.systems import system_claims
from metricprobe.analysis.results.kind import Kind, Plots, View, featured
from metricprobe.analysis.results.standings import Standing, axis, cells_of, placed
from metricprobe.analysis.systems.compare import SYSTEM_COLUMNS
from metricprobe.analysis.tables.layouts import by_score, listing
from metricprobe.analysis.tables.marks import ALPHA
from metricprobe.analysis.tables.table import Table


def _tables(systems: pd.DataFrame, view: View) -> Iterator[Table]:
    rows = view.named(systems.assign(is_significant=systems["p_holm"] < ALPHA))
    baselines = ", ".join(rows["baseline"].unique())
    marks = f"* Differs from {baselines} (paired test, p < {ALPHA} after Holm's correction)."
    labels = [name for name in ("run", "system") if name in rows]
    signatures = tuple(corpus_level_signatures(view.record))
    table = by_score("systems", "Corpus scores.", rows, labels, marks=marks)
    notes = rows.loc[rows["note"] != "", ["score", "note"]].drop_duplicates()
    said = [f"{', '.join(own['score'])}: {note}" for note, own in notes.groupby("note", sort=False)]
    yield featured(replace(table, note=" ".join([table.note, *said]), signatures=signatures))
    tested = rows.dropna(subset="p_holm")[[*labels, "score", "difference", "p_holm"]]
    caption = f"Differences from {baselines}, with p after Holm's correction."
    table = listing("system differences", caption, tested.rename(columns={"p_holm": "p"}), "", 4)
    yield replace(table, signatures=signatures)


def _figures(systems: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis import figures

    if systems["system"].nunique() > 1:
        caption, rows = f"Each system's corpus score. {figures.LINES}", view.named(systems)
        yield from figures.paged("systems", caption, figures.system_scores, rows, "system")


def _standings(systems: pd.DataFrame, view: View) -> Iterator[Standing]:
    for score, rows in view.named(systems).groupby("score", sort=False):
        if len(rows) > 1 and "run" not in rows:
            is_lower = rows["metric"].iloc[0] in lower_is_better(view.record)
            rows = rows.sort_values("value", ascending=is_lower, kind="stable")
            cells = cells_of(rows.assign(is_baseline=False), "system", decimals_for(rows["value"]))
            note = f"{'Lower' if is_lower else 'Higher'} is better. The lines are 95% intervals."
            note = f"{note} {rows['note'].iloc[0]}".strip()
            yield Standing(f"Systems by {score}.", note, placed(cells, *axis(rows)))


KINDS = [
    Kind(
        name="systems",
        columns=SYSTEM_COLUMNS,
        place=70,
        tables=_tables,
        figures=_figures,
        standings=_standings,
        claims=system_claims,
    ),
    Kind(name="segments", columns=["flags"]),
]
