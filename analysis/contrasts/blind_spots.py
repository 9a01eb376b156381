"""Each score's worst results: the errors that it misses, and the groups that it favours."""

import dataclasses
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.favoured import GROUP_PAIR, favoured_groups
from metricprobe.analysis.contrasts.summary import phenomena
from metricprobe.analysis.items import scored_items
from metricprobe.analysis.labels.naming import leading_scores
from metricprobe.analysis.labels.selection import (
    FEWEST_SENTENCES,
    ordered_designs,
    pooled,
    statistic_rows,
)
from metricprobe.analysis.stats.significance import clear_of
from metricprobe.core.frames import ESTIMATE, GROUP, POOLED, SCORER, Record, frame_of
from metricprobe.core.system_means import SYSTEM_MEAN

_RELIABLE = 0.9
"""A discrimination whose interval reaches this is no blind spot, however good the others are."""
_MOST = 3
_EXAMPLE = ["item_id", "score_a", "score_b"]
_COLUMNS = [
    *[*SCORER, *GROUP, "attribute", "group_a", "group_b", "statistic", *ESTIMATE],
    *["noise_floor", "surface_baseline", "ungrammatical", *_EXAMPLE],
]

Row = dict[Any, Any]


def blind_spots(record: Record) -> pd.DataFrame:
    """A row for each kind of error that a score misses, and for each group that it favours."""
    # Of pairs that are equally bad, the example is the one that heads the page's list.
    suite = record.suite.assign(phenomenon=phenomena(record.suite)).sort_values("item_id")
    items = scored_items(dataclasses.replace(record, suite=suite)).dropna(subset="margin")
    favoured = [
        row | _example(own, (own["margin"] * row["value"]).idxmax())
        for row, own in _with_items(favoured_groups(record), items, GROUP_PAIR)
    ]
    rows = frame_of([*_misses(record, items), *favoured], _COLUMNS)
    return _worst_first(rows.astype({"ungrammatical": "boolean"}))


def spots_of(record: Record) -> pd.DataFrame:
    """The blind spots that every output names: a score's worst miss first, and its surest bias."""
    rows = record.details.get("blind_spots")
    # A run of an earlier format has none, or has those of a looser rule or of each of its parts.
    if rows is None or set(rows) != set(_COLUMNS):
        return blind_spots(record)
    return _worst_first(rows)


def _worst_first(rows: pd.DataFrame) -> pd.DataFrame:
    rates = rows["value"].where(rows["statistic"] == "discrimination")
    return rows.loc[rates.sort_values(kind="stable").index].reset_index(drop=True)


def tested_errors(record: Record) -> pd.DataFrame:
    """The probes and phenomena of the balanced design, or else of the run's first design."""
    rows = leading_scores(statistic_rows(record.summary, "discrimination"))
    rows = rows[rows["metric"] != SYSTEM_MEAN]
    rows = rows[rows["design"].isin(ordered_designs(rows["design"])[:1])]
    rows = rows.merge(_averages(rows), on=SCORER)
    has_one_phenomenon = rows.groupby([*SCORER, "probe"], dropna=False)["n"].transform("size") == 2
    is_repeat = has_one_phenomenon & (rows["phenomenon"] == POOLED)
    return rows[~is_repeat & (rows["n_sources"] >= FEWEST_SENTENCES)]


def _averages(rows: pd.DataFrame) -> pd.DataFrame:
    """Each score's discrimination over all pairs."""
    whole = pooled(rows).assign(credit=lambda own: own["value"] * own["n"])
    sums = whole.groupby(SCORER, dropna=False)[["credit", "n"]].sum()
    return (sums["credit"] / sums["n"]).reset_index(name="average")


def below_average(rows: pd.DataFrame) -> "pd.Series[bool]":
    """Among many rows some are always the worst, so each must be clearly below the average."""
    is_below = pd.Series(False, rows.index)
    for _, own in rows.groupby(SCORER, dropna=False):
        is_below[own.index] = clear_of(own, own["average"]) < 0
    return is_below & (rows["ci_high"] < _RELIABLE)


def _misses(record: Record, items: pd.DataFrame) -> Iterator[Row]:
    rows = tested_errors(record)
    weak = rows[below_average(rows)].sort_values("ci_high", kind="stable")
    if rows["probe"].nunique() > 1:
        weak = weak.drop_duplicates([*SCORER, "probe"])
    worst = weak.groupby(SCORER, dropna=False).head(_MOST)
    errors = items[items["expect"] == "prefer_a"]
    errors = pd.concat([errors, errors.assign(phenomenon=POOLED)])
    for row, own in _with_items(worst, errors, GROUP):
        is_ill_formed = bool(own["ungrammatical"].fillna(False).all())
        yield row | _example(own, own["margin"].idxmin()) | {"ungrammatical": is_ill_formed}


def _with_items(
    rows: pd.DataFrame, items: pd.DataFrame, labels: list[str]
) -> Iterator[tuple[Row, pd.DataFrame]]:
    """Each row with the scored items that have its score and its labels, if there are any."""
    if rows.empty:
        return
    keys = [*SCORER, *labels]
    lean = items[[*keys, *_EXAMPLE, "margin", "ungrammatical"]]
    placed = lean.merge(rows[keys].assign(place=np.arange(len(rows))))
    for place, row in enumerate(rows.to_dict("records")):
        if len(own := placed[placed["place"] == place]):
            yield row, own


def _example(items: pd.DataFrame, label: Any) -> Row:
    return {name: items.at[label, name] for name in _EXAMPLE}
