"""Each score's worst results as short entries: what, how much, and one pair that shows it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import pandas as pd

from metricprobe.analysis.contrasts.blind_spots import blind_spots
from metricprobe.analysis.contrasts.favoured import group_gaps
from metricprobe.analysis.contrasts.statements import remarks, statements
from metricprobe.analysis.labels.naming import lower_is_better, printed_label, with_names
from metricprobe.analysis.labels.selection import BALANCED, statistic_rows
from metricprobe.analysis.report.edits import excerpt, lines
from metricprobe.analysis.report.filters import Filters
from metricprobe.analysis.report.listing import Listing, discovered_spots
from metricprobe.analysis.report.payload import as_items
from metricprobe.analysis.report.wording import distinct_scores
from metricprobe.core.frames import POOLED, Record

_MOST_DISCOVERED = 3
_NONE_DISCOVERED = "The search confirmed none. A metric that fails evenly has none either."
Row = Mapping[Any, Any]


class Side(NamedTuple):
    label: str
    score: str
    parts: list[tuple[str, str]]


@dataclass(frozen=True, kw_only=True)
class Spot:
    title: str
    figure: str
    details: list[str]
    link: str | None
    item_id: str
    example: list[Side]
    favours: str = ""
    """For a bias, which group is favoured: “a” over “b”."""


class ScoreSpots(NamedTuple):
    score: str
    is_lower_better: bool
    spots: list[Spot]
    remarks: list[str]
    """What the spots leave unsaid."""
    is_tested_for_bias: bool = False


class Findings(NamedTuple):
    kind: str
    """`errors`, `bias` or `search`."""
    scores: list[ScoreSpots]
    designs: list[str]
    """The designs that the spots come from."""
    statements: list[str]
    """The run's own, without those that the spots already make."""


def findings(record: Record, key: pd.DataFrame, listed: Listing, filters: Filters) -> Findings:
    said = record.manifest.get("statements", [])
    key = key[key["score"].isin(filters.metrics)]
    # An experiment's findings are its answer.
    if len(record.findings) or not filters.cells["probe"].ne("").any():
        return Findings("", [], [], said)
    if "discovered" in record.details:
        scores = list(_searched(record, key, listed, filters))
        return Findings("search", scores, list(record.suite["design"].unique()), said)
    rows = record.details.get("blind_spots")
    if rows is None or "run" in rows:
        rows = blind_spots(record)
    repeated = statements(record, rows) if said else []
    # Biases keep their order, which is the surest first.
    rates = rows["value"].where(rows["statistic"] == "discrimination")
    unsaid, gaps = remarks(record, rows, key), with_names(group_gaps(record), key)
    rows, scores = with_names(rows.loc[rates.sort_values(kind="stable").index], key), []
    for scorer in key.to_dict("records"):
        score, is_lower = scorer["score"], scorer["metric"] in lower_is_better(record)
        own = rows[rows["score"] == score].to_dict("records")
        spots = [_known(row, listed, filters) for row in own]
        is_tested = bool(gaps.loc[gaps["score"] == score, "is_tested"].any())
        # Harmless edits alone have no right answer to miss.
        if spots or unsaid[score]:
            sentences = [f"It {remark}" for remark in unsaid[score]]
            scores.append(ScoreSpots(score, is_lower, spots, sentences, is_tested))
    has_errors = len(statistic_rows(record.summary, "discrimination")) > 0
    kind = "errors" if has_errors else "bias"
    return Findings(
        kind, scores, list(rows["design"].unique()), [s for s in said if s not in repeated]
    )


def _known(row: Row, listed: Listing, filters: Filters) -> Spot:
    example = _example(listed, row["item_id"], row["score_a"], row["score_b"])
    shared = {"link": filters.link(row), "item_id": row["item_id"], "example": example}
    # A probe or design that all spots share is named once above the list, and not in each.
    where = [printed_label(row["probe"])] if filters.cells["probe"].nunique() > 1 else []
    where += [printed_label(row["design"])] if row["design"] != BALANCED else []
    if row["statistic"] != "discrimination":
        return _bias(row, where, shared)
    if row["ungrammatical"]:
        where.append("ungrammatical on purpose")
    is_whole = row["phenomenon"] == POOLED
    return Spot(
        title=printed_label(row["probe"]) if is_whole else printed_label(row["phenomenon"]),
        figure=f"{row['value']:.0%}",
        details=[_percents(row), f"n = {row['n']:,}", *where],
        **shared,
    )


def _bias(row: Row, where: list[str], shared: dict[str, Any]) -> Spot:
    sign = 1 if row["value"] > 0 else -1
    favours = " over ".join(f"“{row[f'group_{side}']}”" for side in "ab"[::sign])
    low, high = sorted(abs(row[bound]) for bound in ("ci_low", "ci_high"))
    details = [f"{low:.1f}–{high:.1f} of 100", f"n = {row['n']:,}", *where]
    if pd.notna(row["noise_floor"]):
        details.append(f"noise floor {row['noise_floor']:.1f}")
    details.append(f"spelling alone gives at most {max(0, sign * row['surface_baseline']):.1f}")
    return Spot(
        title=f"favours {favours}",
        figure=f"{abs(row['value']):.1f} points",
        details=details,
        favours=favours,
        **shared,
    )


def _searched(
    record: Record, key: pd.DataFrame, listed: Listing, filters: Filters
) -> Iterator[ScoreSpots]:
    found = discovered_spots(record, key)
    failures = listed.rows[listed.rows["kind"].isin(["loss", "tie"])]
    for scorer in key.to_dict("records"):
        own, spots = failures[failures["metric"] == scorer["score"]], []
        for row in found[found["score"] == scorer["score"]].to_dict("records")[:_MOST_DISCOVERED]:
            worst = own[own["spots"].str.contains(f",{row['spot']},")].iloc[0]
            item_id = listed.entries["item_id"].iloc[worst["entry"]]
            spot = Spot(
                title=row["description"],
                figure=f"fails {row['failure_rate']:.0%}",
                details=[
                    _percents(row),
                    f"n = {row['n']:,}",
                    f"{row['rest_failure_rate']:.0%} elsewhere",
                ],
                link=filters.link(row),
                item_id=item_id,
                example=_example(listed, item_id, worst["a"], worst["b"]),
            )
            spots.append(spot)
        is_lower = scorer["metric"] in lower_is_better(record)
        yield ScoreSpots(scorer["score"], is_lower, spots, [] if spots else [_NONE_DISCOVERED])


def _example(listed: Listing, item_id: str, a: float, b: float) -> list[Side]:
    (item,) = as_items(listed.entries[listed.entries["item_id"] == item_id])
    labels = ["correct", "wrong"] if item["role"] == "error" else [item["group_a"], item["group_b"]]
    sides = [list(excerpt(line)) for line in lines(item) if line.role in ("a", "b")]
    return list(map(Side, labels, distinct_scores(a, b), sides))


def _percents(row: Row) -> str:
    return f"{100 * row['ci_low']:.0f}–{row['ci_high']:.0%}"
