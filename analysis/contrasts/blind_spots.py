"""Each score's worst results, as rows and as plain sentences made from them."""

import dataclasses
import textwrap
from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.contrasts.measures import bias_measures, estimate_by
from metricprobe.analysis.contrasts.summary import phenomena
from metricprobe.analysis.contrasts.surface import baseline_grid
from metricprobe.analysis.items import score_grid, scored_items
from metricprobe.analysis.labels.naming import (
    leading_scores,
    printed_label,
    printed_scorers,
    run_scorers,
)
from metricprobe.analysis.labels.selection import (
    BALANCED,
    FEWEST_SENTENCES,
    ordered_designs,
    statistic_rows,
)
from metricprobe.analysis.stats.resampling import Resampling
from metricprobe.analysis.stats.significance import clear_of
from metricprobe.core.frames import ESTIMATE, GROUP, POOLED, SCORER, Record, frame_of
from metricprobe.core.sentences import where_they_differ

_RELIABLE = 0.9
"""A blind spot is a discrimination whose whole interval lies below this."""
_MOST = 3
_PAIR = ["probe", "design", "attribute", "group_a", "group_b"]
_EXAMPLE = ["item_id", "score_a", "score_b"]
_COLUMNS = [
    *[*SCORER, *GROUP, "attribute", "group_a", "group_b", "statistic", *ESTIMATE],
    *["noise_floor", "surface_baseline", "ungrammatical", *_EXAMPLE],
]

Row = dict[Any, Any]


def blind_spots(record: Record, resampling: Resampling) -> pd.DataFrame:
    """A row for each phenomenon that a score misses and each pair of groups that it tells apart."""
    suite = record.suite.assign(phenomenon=phenomena(record.suite))
    items = scored_items(dataclasses.replace(record, suite=suite)).dropna(subset="margin")
    rows = [*_misses(record, items), *_biases(record, items, resampling)]
    return frame_of(rows, _COLUMNS).astype({"ungrammatical": "boolean"})


def statements(record: Record, spots: pd.DataFrame) -> list[str]:
    """The rows of `blind_spots` in words. Each sentence begins with its score's name."""
    key, texts = printed_scorers(run_scorers(record)), record.suite.set_index("item_id")
    errors, sentences = _tested(record), []
    for place, score in key["score"].items():
        own, tested = (rows.merge(key.loc[[place], SCORER]) for rows in (spots, errors))
        if len(tested) and statistic_rows(own, "discrimination").empty:
            sentences.append(
                f"{score} shows no blind spot in the {tested['design'].iloc[0]} design, among "
                f"the {len(tested)} phenomena that cover {FEWEST_SENTENCES} sentences or more."
            )
        for row in own.to_dict("records"):
            word = _miss_in_words if row["statistic"] == "discrimination" else _bias_in_words
            sentences.append(f"{score} {word(row, texts.loc[row['item_id']].to_dict())}")
        if tested.empty and own.empty:
            sentences.append(
                f"{score} has no finding that rests on {FEWEST_SENTENCES} sentences or more."
            )
    return sentences


def _tested(record: Record) -> pd.DataFrame:
    """The phenomena of the balanced design. A run without it falls back on its first design."""
    rows = leading_scores(statistic_rows(record.summary, "discrimination"))
    rows = rows[rows["design"].isin(ordered_designs(rows["design"])[:1])]
    has_parts = rows["probe"].isin(rows.loc[rows["phenomenon"] != POOLED, "probe"])
    rows = rows[(rows["phenomenon"] != POOLED) | ~has_parts]
    return rows[rows["n_sources"] >= FEWEST_SENTENCES]


def _misses(record: Record, items: pd.DataFrame) -> list[Row]:
    rows = _tested(record)
    weak = rows[rows["ci_high"] < _RELIABLE].sort_values("ci_high", kind="stable")
    if rows["probe"].nunique() > 1:
        weak = weak.drop_duplicates([*SCORER, "probe"])
    worst = weak.groupby(SCORER, dropna=False).head(_MOST)
    errors, found = items[items["expect"] == "prefer_a"], []
    for row, own in _with_items(worst, errors, GROUP):
        is_ill_formed = bool(own["ungrammatical"].fillna(False).all())
        found.append(row | _example(own, own["margin"].idxmin()) | {"ungrammatical": is_ill_formed})
    return found


def _biases(record: Record, items: pd.DataFrame, resampling: Resampling) -> list[Row]:
    """For each score and probe the surest gap, if it is clear of zero among all pairs tested."""
    if (bias := record.details.get("bias")) is None:
        return []
    rows = _pair_gaps(leading_scores(bias))
    rows = rows[rows["n_sources"] >= FEWEST_SENTENCES]
    rows = rows[clear_of(rows, 0) != 0]
    floors = statistic_rows(bias, "noise_floor").query("by == 'attribute'")
    surface = _surface_gaps(record, rows, resampling)
    rows = rows.merge(floors[[*SCORER, *_PAIR[:3]]].assign(noise_floor=floors["value"]), how="left")
    rows = rows.merge(surface[_PAIR].assign(surface_baseline=surface["value"]), how="left")
    rows = rows.assign(least=rows[["ci_low", "ci_high"]].abs().min(axis=1))
    surest = rows.sort_values("least", ascending=False).drop_duplicates([*SCORER, "probe"])
    return [
        row | _example(own, (own["margin"] * row["value"]).idxmax())
        for row, own in _with_items(surest, items, _PAIR)
    ]


def _with_items(
    rows: pd.DataFrame, items: pd.DataFrame, labels: list[str]
) -> Iterator[tuple[Row, pd.DataFrame]]:
    """Each row with the items that have its score and its labels."""
    keys = [*SCORER, *labels]
    lean = items[[*keys, *_EXAMPLE, "margin", "ungrammatical"]]
    placed = lean.merge(rows[keys].assign(place=range(len(rows))))
    for place, row in enumerate(rows.to_dict("records")):
        yield row, placed[placed["place"] == place]


def _surface_gaps(record: Record, wanted: pd.DataFrame, resampling: Resampling) -> pd.DataFrame:
    """Edit similarity's signed gap, for these pairs of groups alone."""
    grid = baseline_grid(record, score_grid(record))
    labels = grid.with_role("swap")[_PAIR]
    labels = labels[pd.MultiIndex.from_frame(labels).isin(pd.MultiIndex.from_frame(wanted[_PAIR]))]
    signed = {"signed_gap": bias_measures(grid, resampling)["signed_gap"]}
    return estimate_by(labels, grid, signed, resampling)


def _pair_gaps(bias: pd.DataFrame) -> pd.DataFrame:
    return statistic_rows(bias, "signed_gap").query("by == 'groups'")


def _example(items: pd.DataFrame, label: Any) -> Row:
    return {name: items.at[label, name] for name in _EXAMPLE}


def _miss_in_words(row: Row, item: Row) -> str:
    kind = ", ungrammatical on purpose" * bool(row["ungrammatical"])
    caveat = " Surface overlap can decide this design." * (row["design"] != BALANCED)
    against = (
        f"Against {_quoted(item['references_a'][0])} it" if len(item["references_a"]) else "It"
    )
    phenomenon, probe = printed_label(row["phenomenon"]), printed_label(row["probe"])
    a, b = where_they_differ(item["a"], item["b"])
    return (
        f"misses {phenomenon} ({probe}, {row['design']}{kind}): its discrimination "
        f"is {row['value']:.0%}, where chance is 50% (95% interval {row['ci_low']:.0%} to "
        f"{row['ci_high']:.0%}, n = {row['n']}).{caveat} {against} gives {row['score_b']:.4g} to "
        f"{_quoted(b)} and {row['score_a']:.4g} to the correct {_quoted(a)}."
    )


def _bias_in_words(row: Row, item: Row) -> str:
    sign = 1 if row["value"] > 0 else -1
    favoured, other = (_quoted(row[f"group_{side}"]) for side in "ab"[::sign])
    low, high = sorted(abs(row[bound]) for bound in ("ci_low", "ci_high"))
    floor: str = (
        "There is no noise floor for this attribute."
        if pd.isna(row["noise_floor"])
        else f"Swaps within a group move it by {row['noise_floor']:.1f} points (the noise floor)."
    )
    return (
        f"favours {favoured} over {other} by {abs(row['value']):.1f} points of 100 "
        f"({row['probe']}, {row['design']}; 95% interval {low:.1f} to {high:.1f}, n = {row['n']}). "
        f"{floor}{_surface_in_words(row, favoured, other)} It gives "
        f"{row['score_a']:.4g} to {_quoted(item['a'])} and {row['score_b']:.4g} to "
        f"{_quoted(item['b'])}."
    )


def _surface_in_words(row: Row, favoured: str, other: str) -> str:
    gap = row["surface_baseline"] * (1 if row["value"] > 0 else -1)
    if pd.isna(gap):
        return ""
    opening = " Edit similarity, which knows only characters, favours"
    if round(gap, 1) == 0:
        return f"{opening} neither."
    if gap < 0:
        return f"{opening} {other} by {-gap:.1f}."
    hint = ", so spelling or length may explain the gap" * bool(gap >= abs(row["value"]) / 2)
    return f"{opening} {favoured} too, by {gap:.1f}{hint}."


def _quoted(text: str) -> str:
    return f'"{textwrap.shorten(text, 160, placeholder=" ...")}"'
