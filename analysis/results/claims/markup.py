"""How far markup moves each score, as a share of what one wrong word costs."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import (
    is_few,
    ordered_designs,
    pooled,
    statistic_rows,
)
from metricprobe.analysis.labels.typography import decimals_for, in_a_list
from metricprobe.analysis.results.kind import Claim, View
from metricprobe.analysis.results.limits import asks_about_its_suite, beside_errors
from metricprobe.analysis.results.phrasing import sample_size, with_interval
from metricprobe.core.frames import POOLED

_MOST_NAMED = 4
_CAVEAT = (
    "Markup is added or removed throughout a text, and the wrong word beside it is one unrelated "
    "noun. A score that overlooks that word has no relative gap."
)


def markup_claims(rows: pd.DataFrame, view: View) -> Iterator[Claim]:
    if "run" in rows or (rows := view.named(first_design(rows))).empty:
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
    claim = Claim(statement=statement, evidence=" ".join(evidence), caveat=_CAVEAT)
    # Markup that surely counts for more than an error is a main finding of any run.
    is_grave = ((gaps["ci_low"] > 1) & ~is_few(gaps)).any() and asks_about_its_suite(view.record)
    yield from [claim] if is_grave else beside_errors([claim], view)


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


def first_design(rows: pd.DataFrame) -> pd.DataFrame:
    """`matched` if there is any: in `identity`, every change departs from a perfect match."""
    return rows[rows["design"].isin(ordered_designs(rows["design"])[:1])]
