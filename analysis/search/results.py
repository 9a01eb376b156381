"""All the statistics of a search, from its saved frames."""

import dataclasses
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from metricprobe.analysis.items import scored_items
from metricprobe.analysis.labels.naming import leading_scores
from metricprobe.analysis.search.discovery import Spot, confirmed_spots
from metricprobe.analysis.stats.resampling import Resampling, mean_interval, proportion_interval
from metricprobe.core.frames import BOUNDS, POOLED, SCORER, Record, frame_of, segments_of

ERRORS, STACKS = "search_errors", "search_stacks"
"""The tables that a search saves for this analysis: the listed errors, and the stacks' heights."""
STACK_COLUMNS = [*SCORER, "text_id", "source_id", "errors_tolerated", "edits_tried"]
_POSITION = SCORER[1:]
COLUMNS = {
    "search": ["metric", "probe", "statistic", *BOUNDS, "n", "edits_tried", *_POSITION],
    "discovered": [
        *["metric", "rank", "description", "n", "failure_rate", "ci_low", "ci_high"],
        *["rest_failure_rate", "p_holm", "n_sources", *_POSITION],
    ],
    "discovered_items": ["metric", "rank", "item_id", *_POSITION],
    "search_effort": [
        *["metric", "calls", "sentences", "drawn", "drawn_failures", "guided", "guided_failures"],
        *["stacked", "stacked_failures", "conditions_tested", *_POSITION],
    ],
}
Row = dict[str, Any]


def is_search(record: Record) -> bool:
    return ERRORS in record.details


def analysed_search(record: Record, resampling: Resampling) -> Record:
    """The record with the search's tables. It has no summary: its items are no random sample."""
    rows: dict[str, list[Row]] = {name: [] for name in COLUMNS}
    items = leading_scores(scored_items(record)) if len(record.scores) else record.scores
    for _, own in items.groupby(SCORER, sort=False, dropna=False):
        scorer = {name: own[name].iloc[0] for name in SCORER}
        for name, row in _rows(record, own, resampling):
            rows[name].append(scorer | row)
    tables = {name: frame_of(rows[name], columns) for name, columns in COLUMNS.items()}
    details = {**record.details, **tables, "found": _found(record, items)}
    return dataclasses.replace(record, details=details)


def _rows(record: Record, items: pd.DataFrame, resampling: Resampling) -> Iterator[tuple[str, Row]]:
    """One score's rows, each with the name of its table."""
    outcome = (1 + items["outcome"]) / 2
    failed = (outcome < 1).astype(float).mask(outcome.isna())
    items = items.assign(outcome=outcome, failed=failed, is_tried=True)
    errors = record.details[ERRORS].sort_values("turn")
    errors = errors.merge(items[["item_id", "outcome", "failed", "is_tried"]], how="left")
    errors = errors.assign(is_tried=errors["is_tried"].notna())
    scored = errors.dropna(subset="outcome")
    stacks = record.details[STACKS].merge(items[SCORER].head(1))
    probes = scored["probe"].unique()
    for probe, own in [(POOLED, scored), *scored.groupby("probe")]:
        found = list(_discriminations(own, resampling))
        if (probe == POOLED or len(probes) == 1) and len(stacks):  # a stack mixes probes
            value = mean_interval(stacks["errors_tolerated"], stacks["source_id"], resampling)
            found.append(_estimate("errors_tolerated", value, stacks["edits_tried"]))
        yield from (("search", {"probe": probe} | row) for row in found)
    spots, tested = confirmed_spots(errors)
    for rank, spot in enumerate(spots, start=1):
        yield "discovered", {"rank": rank} | _spot_row(spot, resampling)
        for item in spot.errors["item_id"]:
            yield "discovered_items", {"rank": rank, "item_id": item}
    effort = {"calls": _calls(record, items), "conditions_tested": tested}
    yield "search_effort", effort | _stages(items, scored)


def _discriminations(errors: pd.DataFrame, resampling: Resampling) -> Iterator[Row]:
    """Random and worst-case discrimination, both over the sentences that have a random error."""
    drawn = errors[errors["is_drawn"]]
    if drawn.empty:
        return
    # A sentence's probes weigh equally, however many errors each lists.
    typical = drawn.groupby(["text_id", "probe"])["outcome"].mean().groupby("text_id").mean()
    tried = errors[errors["text_id"].isin(typical.index)].groupby("text_id")
    clusters = tried["source_id"].first()
    for statistic, values, counts in [
        ("random", typical, drawn.groupby("text_id").size()),
        ("worst_case", tried["outcome"].min(), tried.size()),
    ]:
        yield _estimate(statistic, proportion_interval(values, clusters, resampling), counts)


def _estimate(statistic: str, interval: tuple[float, ...], tried: "pd.Series[int]") -> Row:
    bounds = dict(zip(BOUNDS, interval, strict=True))
    return {"statistic": statistic, **bounds, "n": len(tried), "edits_tried": tried.mean()}


def _spot_row(spot: Spot, resampling: Resampling) -> Row:
    rate = proportion_interval(spot.errors["failed"], spot.errors["source_id"], resampling)
    return {
        "description": spot.description,
        "n": len(spot.errors),
        **dict(zip(["failure_rate", *BOUNDS[1:]], rate, strict=True)),
        "rest_failure_rate": spot.rest["failed"].mean(),
        "p_holm": spot.p_holm,
        "n_sources": spot.errors["source_id"].nunique(),
    }


def _calls(record: Record, items: pd.DataFrame) -> int:
    pairwise = {e["metric"] for e in record.manifest["signatures"] if e["is_pairwise"]}
    if items["metric"].iloc[0] in pairwise:
        return 2 * len(items)
    return len({segment for side in "ab" for segment in segments_of(items, side)})


def _stages(items: pd.DataFrame, singles: pd.DataFrame) -> Row:
    stages: Mapping[str, pd.DataFrame] = {
        "drawn": singles[singles["is_drawn"]],
        "guided": singles[~singles["is_drawn"]],
        "stacked": items[~items["item_id"].isin(singles["item_id"])].dropna(subset="failed"),
    }
    row = {"sentences": singles["text_id"].nunique()}
    for stage, own in stages.items():
        row |= {stage: len(own), f"{stage}_failures": int(own["failed"].sum())}
    return row


def _found(record: Record, items: pd.DataFrame) -> pd.DataFrame:
    """The failures alone, as a suite."""
    if items.empty:
        return record.suite.head(0)
    failures = items[items["outcome"] < 1]
    names = failures.groupby("item_id")["metric"].agg(lambda own: ", ".join(np.unique(own)))
    found = record.suite[record.suite["item_id"].isin(names.index)]
    return found.assign(chosen_for=found["item_id"].map(names)).reset_index(drop=True)
