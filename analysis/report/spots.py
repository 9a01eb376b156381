"""Each score's worst results as short entries: what, how much, and one pair that shows it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import pandas as pd

from metricprobe.analysis.contrasts.blind_spots import spots_of
from metricprobe.analysis.contrasts.favoured import towards_favoured
from metricprobe.analysis.contrasts.statements import other_statements, remarks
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


class ScoreSpots(NamedTuple):
    score: str
    is_lower_better: bool
    spots: list[Spot]
    remarks: list[str]
    """What the spots leave unsaid."""


class Findings(NamedTuple):
    kind: str
    """`errors`, `bias` or `search`."""
    scores: list[ScoreSpots]
    designs: list[str]
    """The designs that the spots come from."""
    statements: list[str]
    """The run's own, without those that the claims and the spots make."""


def findings(record: Record, key: pd.DataFrame, listed: Listing, filters: Filters) -> Findings:
    said = other_statements(record)
    key = key[key["score"].isin(filters.metrics)]
    # An experiment's findings are its answer.
    if len(record.findings) or not filters.cells["probe"].ne("").any():
        return Findings("", [], [], said)
    if "discovered" in record.details:
        scores = list(_searched(record, key, listed, filters))
        return Findings("search", scores, list(record.suite["design"].unique()), said)
    rows = spots_of(record)
    unsaid, rows, scores = remarks(record, rows, key), with_names(rows, key), []
    for scorer in key.to_dict("records"):
        score, is_lower = scorer["score"], scorer["metric"] in lower_is_better(record)
        own = rows[rows["score"] == score].to_dict("records")
        spots = [_known(row, listed, filters) for row in own]
        # Harmless edits alone have no right answer to miss.
        if spots or unsaid[score]:
            sentences = [f"It {remark}" for remark in unsaid[score]]
            scores.append(ScoreSpots(score, is_lower, spots, sentences))
    has_errors = len(statistic_rows(record.summary, "discrimination")) > 0
    kind = "errors" if has_errors else "bias"
    return Findings(kind, scores, list(rows["design"].unique()), said)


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
        figure=f"{row['value']:.1%}",
        details=[_percents(row), f"n = {row['n']:,}", *where],
        **shared,
    )


def _bias(row: Row, where: list[str], shared: dict[str, Any]) -> Spot:
    row = towards_favoured(row)
    details = [f"{row['ci_low']:.1f}–{row['ci_high']:.1f} of 100", f"n = {row['n']:,}", *where]
    if pd.notna(row["noise_floor"]):
        details.append(f"noise floor {row['noise_floor']:.1f}")
    details.append(f"spelling alone gives at most {row['surface_baseline']:.1f}")
    return Spot(
        title=f"favours “{row['group_a']}” over “{row['group_b']}”",
        figure=f"{row['value']:.1f} points",
        details=details,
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
    return f"{100 * row['ci_low']:.1f}–{row['ci_high']:.1%}"
