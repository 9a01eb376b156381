"""How far a search beat each metric, and whether its failures gather in a blind spot."""

from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd

from metricprobe.analysis.labels.typography import counted, number
from metricprobe.analysis.results.kind import Claim, View
from metricprobe.analysis.results.phrasing import (
    Row,
    corrected_p,
    few_or_counted,
    joined,
    sample_size,
    with_interval,
)
from metricprobe.analysis.search.shown import named_rows
from metricprobe.core.frames import POOLED

_MOST_SPOTS = 3
_CAVEAT = (
    "A failure is an error that does not score below the correct text. The worst case falls as "
    "more errors are tried, and each metric met its own errors, so these figures do not rank "
    "metrics."
)


class _Outcome(NamedTuple):
    effort: Row
    estimates: dict[str, Row]
    """By statistic, over all probes."""
    spots: list[Row]

    @property
    def score(self) -> str:
        return str(self.effort["score"])

    @property
    def tried(self) -> int:
        return int(self.effort["drawn"] + self.effort["guided"])

    @property
    def failures(self) -> int:
        return int(self.effort["drawn_failures"] + self.effort["guided_failures"])


def search_claims(search: pd.DataFrame, view: View) -> Iterator[Claim]:
    details = view.record.details
    rates, spots = (named_rows(rows, view.key) for rows in (search, details["discovered"]))
    outcomes = []
    for effort in named_rows(details["search_effort"], view.key).to_dict("records"):
        own = rates[(rates["score"] == effort["score"]) & (rates["probe"] == POOLED)]
        estimates: dict[str, Row] = {row["statistic"]: row for row in own.to_dict("records")}
        found = spots[spots["score"] == effort["score"]].to_dict("records")
        outcomes.append(_Outcome(effort, estimates, list(found)))
    if len(outcomes) > 1:
        yield _overall(outcomes)
    for one in outcomes:
        yield Claim(
            statement=joined(_on_failures(one), _on_spots(one)),
            evidence=joined(*_evidence(one)),
            caveat=_CAVEAT,
        )


def _overall(outcomes: list[_Outcome]) -> Claim:
    beaten = [one.score for one in outcomes if one.failures]
    blind = [one.score for one in outcomes if one.spots]
    if not beaten:
        return Claim(statement=f"No single error got past any of the {len(outcomes)} scores.")
    is_all = len(beaten) == len(outcomes)
    whom = f"each of the {len(beaten)} scores" if is_all else few_or_counted(beaten, "scores")
    spots = f", and confirmed a blind spot of {few_or_counted(blind, 'scores')}" if blind else ""
    return Claim(statement=f"The search found errors that are missed by {whom}{spots}.")


def _on_failures(one: _Outcome) -> str:
    if not one.tried:
        return f"{one.score} scored none of the errors."
    if not one.failures:
        return f"{one.score} noticed all {one.tried:,} single errors that the search tried."
    if "worst_case" not in one.estimates:
        return f"{one.score} missed {one.failures:,} of the {one.tried:,} single errors tried."
    drawn, worst = (one.estimates[name] for name in ("random", "worst_case"))
    return (
        f"{one.score} has a discrimination of {with_interval(drawn, percent=True)} against a "
        f"random error, and of {with_interval(worst, percent=True)} against the worst found for "
        f"each of {counted(worst['n'], 'sentence')}."
    )


def _on_spots(one: _Outcome) -> str:
    if one.spots:
        count = len(one.spots)
        subject = "Its blind spot" if count == 1 else f"The first of its {count} blind spots"
        return f"{subject}, confirmed on held-out sentences: {one.spots[0]['description']}."
    if not one.failures:
        return ""
    if tested := one.effort["conditions_tested"]:
        conditions = counted(tested, "condition")
        return f"Its failures are not shown to gather under any condition ({conditions} tested)."
    return "No condition stood out enough among its failures to be tested."


def _evidence(one: _Outcome) -> Iterator[str]:
    effort = one.effort
    if one.failures:
        ways = {"drawn": "errors drawn at random", "guided": "errors that the search chose"}
        counts = [
            f"on {effort[f'{way}_failures']:,} of {effort[way]:,} {errors}"
            for way, errors in ways.items()
            if effort[way]
        ]
        yield f"In {counted(effort['calls'], 'call')} it failed {', and '.join(counts)}."
    if (stacks := one.estimates.get("errors_tolerated")) and stacks["value"] > 0:
        yield (
            f"On average over {counted(stacks['n'], 'sentence')}, a text could take "
            f"{with_interval(stacks, 2)} errors without scoring below the correct one."
        )
    for spot in one.spots[:_MOST_SPOTS]:
        rate = with_interval(spot, percent=True, value="failure_rate")
        yield (
            f"Under the condition “{spot['description']}” it fails on {rate} of "
            f"{sample_size(spot['n'], 'held-out error', spot['n_sources'])}, against "
            f"{number(100 * spot['rest_failure_rate'], 1)}% of the rest "
            f"({corrected_p(spot['p_holm'])})."
        )
