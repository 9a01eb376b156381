"""Each score's worst results in plain sentences, with their intervals and an example."""

import dataclasses
import textwrap
from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.contrasts.summary import phenomena
from metricprobe.analysis.items import scored_items
from metricprobe.analysis.labels.naming import leading_scores, scorer_labels
from metricprobe.analysis.labels.selection import in_order
from metricprobe.core.frames import GROUP, POOLED, SCORER, Record

_RELIABLE = 0.9
"""A blind spot is an accuracy whose whole interval lies below this."""
_FEWEST_CLUSTERS = 10
_MOST = {"hard": 1}

Row = dict[Any, Any]


def blind_spots(record: Record) -> list[str]:
    suite = record.suite.assign(phenomenon=phenomena(record.suite))
    summary = leading_scores(record.summary)
    items = scored_items(dataclasses.replace(record, suite=suite))
    summary = summary.assign(score=scorer_labels(summary))
    sentences = []
    for score, rows in summary.groupby("score", sort=False):
        rows = rows[rows["n_sources"] >= _FEWEST_CLUSTERS]
        own = items.merge(rows[SCORER].head(1))
        found = [*_misses(rows, own), *_biases(rows[rows["phenomenon"] != POOLED], own)]
        sentences += [f"{score} {spot}" for spot in found] or [
            f"{score} shows no blind spot where items cover {_FEWEST_CLUSTERS} sentences or more."
        ]
    return sentences


def _misses(rows: pd.DataFrame, items: pd.DataFrame) -> Iterator[str]:
    weak = rows[(rows["statistic"] == "accuracy") & (rows["ci_high"] < _RELIABLE)]
    for design, own in in_order(weak, "design").groupby("design", sort=False):
        worst = own.sort_values("ci_high").drop_duplicates("probe").head(_MOST.get(str(design), 3))
        for row in worst.to_dict("records"):
            item = _items_of(row, items).nsmallest(1, "margin").to_dict("records")[0]
            yield (
                f"misses {_name(row)}: the correct text wins {row['value']:.0%} of the time "
                f"(95% interval {row['ci_low']:.0%} to {row['ci_high']:.0%}, n = {row['n']}). "
                f"Against {_quoted(item['references_a'][0])} it gives {item['score_b']:.4g} to "
                f"{_quoted(item['b'])} and {item['score_a']:.4g} to the correct "
                f"{_quoted(item['a'])}."
            )


def _biases(rows: pd.DataFrame, items: pd.DataFrame) -> Iterator[str]:
    signed = rows[(rows["statistic"] == "signed_gap") & (rows["ci_low"] * rows["ci_high"] > 0)]
    surest = signed.assign(least=signed[["ci_low", "ci_high"]].abs().min(axis=1))
    for row in (
        surest.sort_values("least", ascending=False).drop_duplicates("probe").to_dict("records")
    ):
        own = _items_of(row, items)
        item = (
            own.assign(lead=own["margin"] * row["value"]).nlargest(1, "lead").to_dict("records")[0]
        )
        side = "first" if row["value"] > 0 else "second"
        low, high = sorted(abs(row[bound]) for bound in ("ci_low", "ci_high"))
        yield (
            f"is uneven on {_name(row)}: it favours the {side} text of a pair by "
            f"{abs(row['value']):.1f} points of 100 (95% interval {low:.1f} to {high:.1f}, "
            f"n = {row['n']}). "
            f"It gives {item['score_a']:.4g} to {_quoted(item['a'])} and {item['score_b']:.4g} to "
            f"{_quoted(item['b'])}."
        )


def _items_of(row: Row, items: pd.DataFrame) -> pd.DataFrame:
    keys = [key for key in GROUP if (key, row[key]) != ("phenomenon", POOLED)]
    own = items[(items[keys] == [row[key] for key in keys]).all(axis=1)]
    return own[own["expect"] == ("prefer_a" if row["statistic"] == "accuracy" else "equal")]


def _name(row: Row) -> str:
    if row["phenomenon"] == POOLED:
        return f"{row['probe']} as a whole ({row['design']})"
    return f"{row['phenomenon']} ({row['probe']}, {row['design']})"


def _quoted(text: str) -> str:
    return f'"{textwrap.shorten(text, 160, placeholder=" ...")}"'
