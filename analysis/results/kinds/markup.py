"""How far bold type, bullets, a heading and citation marks move a score, beside a wrong word."""

from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from metricprobe.analysis.contrasts.markup import markup_table
from metricprobe.analysis.labels.selection import (
    FEW_NOTE,
    in_order,
    is_few,
    statistic_rows,
)
from metricprobe.analysis.results.claims.markup import first_design, markup_claims
from metricprobe.analysis.results.kind import Kind, View, featured
from metricprobe.analysis.tables.layouts import by_score
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import ESTIMATE, SCORER

_LABELS = ["design", "phenomenon"]


def _tables(rows: pd.DataFrame, view: View) -> Iterator[Table]:
    rows = in_order(view.named(rows), *_LABELS)
    labels = [name for name in ("run", *_LABELS) if name in rows]
    gaps = statistic_rows(first_design(rows) if view.is_digest else rows, "relative_gap")
    caption = (
        "How far markup moves each score, up or down, where one wrong word in the same texts "
        "costs 100. A score that overlooks the wrong word has no figure."
    )
    table = by_score("markup", caption, gaps.assign(is_few=is_few(gaps)), labels, percent=True)
    yield featured(replace(table, note=f"{table.note} {FEW_NOTE}") if is_few(gaps).any() else table)
    if not view.is_digest:
        caption = (
            "What markup and one wrong word cost in the same texts, on each score's own scale."
        )
        sizes = statistic_rows(rows, "mean_change", "mean_drop", "error_cost")
        yield by_score("markup costs", caption, sizes, [*labels, "statistic"])


KINDS = [
    Kind(
        name="markup",
        columns=[*_LABELS, *SCORER, "statistic", *ESTIMATE],
        place=52,
        compute=markup_table,
        combining="recomputed",
        tables=_tables,
        claims=markup_claims,
    )
]
