"""How far bold type, bullets, a heading and citation marks move a score, beside a wrong word."""

from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from metricprobe.analysis.contrasts.markup import markup_table
from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import (
    FEW_NOTE,
    in_order,
    is_few,
    ordered_designs,
    pooled,
    statistic_rows,
)
from metricprobe.analysis.labels.typography import decimals_for
from metricprobe.analysis.results.kind import Claim, Kind, View, featured
from metricprobe.analysis.results.phrasing import in_a_list, sample_size, with_interval
from metricprobe.analysis.tables.layouts import by_score
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import ESTIMATE, POOLED, SCORER

_LABELS = ["design", "phenomenon"]
_MOST_NAMED = 4
_CAVEAT = (
    "Markup is added or removed throughout a text, and the wrong word beside it is one unrelated "
    "noun. A score that overlooks that word has no relative gap."
)


def _tables(rows: pd.DataFrame, view: View) -> Iterator[Table]:
    rows = in_order(view.named(rows), *_LABELS)
    labels = [name for name in ("run", *_LABELS) if name in rows]
    gaps = statistic_rows(_first_design(rows) if view.is_digest else rows, "relative_gap")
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


def _claims(rows: pd.DataFrame, view: View) -> Iterator[Claim]:
    if "run" in rows or (rows := view.named(_first_design(rows))).empty:
        return
    gaps = pooled(statistic_rows(rows, "relative_gap")).sort_values("value", ascending=False)
    shares = [
        f"{gap['score']} by {with_interval(gap, 0, percent=True)}" for _, gap in gaps.iterrows()
    ]
    statement = ""
    if shares:
        named = shares if len(shares) <= _MOST_NAMED else [shares[0], shares[-1]]
        ends = "" if named is shares else f" These are the most and the least of {len(shares)}."
        statement = (
            "As a share of what one wrong word costs, Markdown and citation marks move "
            f"{in_a_list(named)}.{ends}"
        )
    evidence = [_on_score(str(score), own) for score, own in rows.groupby("score", sort=False)]
    yield Claim(statement=statement, evidence=" ".join(evidence), caveat=_CAVEAT)


def _on_score(score: str, rows: pd.DataFrame) -> str:
    changes = statistic_rows(rows, "mean_change")
    change, cost = pooled(changes).iloc[0], pooled(statistic_rows(rows, "error_cost")).iloc[0]
    largest = changes[changes["phenomenon"] != POOLED].nlargest(1, "value").iloc[0]
    decimals = decimals_for([change["value"], cost["value"]], most=3)
    most = ""
    if largest["value"] > 0:
        name, size = printed_label(largest["phenomenon"]), with_interval(largest, decimals)
        most = f"; the largest mean change is {size}, with {name} (n = {largest['n']:,})"
    return (
        f"On {sample_size(change['n'], 'pair', change['n_sources'])} in the {change['design']} "
        f"design, one wrong word costs {score} {with_interval(cost, decimals)}, and markup moves "
        f"it by {with_interval(change, decimals)} on average{most}."
    )


def _first_design(rows: pd.DataFrame) -> pd.DataFrame:
    """`matched` if there is any: in `identity`, every change departs from a perfect match."""
    return rows[rows["design"].isin(ordered_designs(rows["design"])[:1])]


KINDS = [
    Kind(
        name="markup",
        columns=[*_LABELS, *SCORER, "statistic", *ESTIMATE],
        place=52,
        compute=markup_table,
        combining="recomputed",
        tables=_tables,
        claims=_claims,
    )
]
