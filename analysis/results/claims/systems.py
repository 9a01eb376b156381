"""Which system is the best. Systems are tested against one baseline, and not against each other."""

from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd

from metricprobe.analysis.labels.naming import lower_is_better
from metricprobe.analysis.labels.typography import count_range, decimals_for
from metricprobe.analysis.results.claims.leads import (
    Lead,
    estimate_with_p,
    every,
    joined,
    lead_of,
    listed,
)
from metricprobe.analysis.results.kind import Claim, View
from metricprobe.analysis.results.phrasing import with_interval
from metricprobe.analysis.results.selections import parts, titled

_MOST_SCORES, _MOST_SYSTEMS = 4, 4
_DIFFERENCE = {"difference": "value", "difference_low": "ci_low", "difference_high": "ci_high"}
_CAVEAT = "The tests allow for the choice of sources, and not for a metric's own errors."


class _Order(NamedTuple):
    score: str
    rows: pd.DataFrame
    """Best first."""
    lead: Lead


def system_claims(systems: pd.DataFrame, view: View) -> Iterator[Claim]:
    for part, (rows,) in parts(view.named(systems)):
        is_ranked = rows["is_ranked"] & (rows.groupby("score")["value"].transform("count") > 0)
        if rows["system"].nunique() == 1 and is_ranked.any():
            yield _on_one_system(rows[is_ranked], part)
        else:
            scores = rows[is_ranked].groupby("score", sort=False)
            orders = [_order(str(score), own, view) for score, own in scores]
            if len(orders) > 1:
                yield _overall(orders, part, is_whole=len(orders) == rows["score"].nunique())
            yield from (_on_score(order, part) for order in orders[:_MOST_SCORES])
        unranked = rows[~rows["is_ranked"]].drop_duplicates("score")
        for note, own in unranked.groupby("note", sort=False):
            yield Claim(statement=titled(part, f"{listed(list(own['score']), 'scores')}: {note}"))


def _on_one_system(rows: pd.DataFrame, part: str) -> Claim:
    values = [
        f"{with_interval(row, decimals_for([row['value']]))} under {row['score']}"
        for row in rows.to_dict("records")
    ]
    said = f"{rows['system'].iloc[0] or 'The system'} scores {listed(values[:_MOST_SCORES])}."
    return Claim(statement=titled(part, said), evidence=_size(rows, part))


def _size(rows: pd.DataFrame, part: str) -> str:
    whose = f" of {part}" if part else ""
    return f"The scores{whose} rest on {count_range(rows['n_sources'])} sources."


def _tests(rows: pd.DataFrame) -> pd.DataFrame:
    """Each other system's difference from the baseline."""
    others = rows[rows["system"] != rows["baseline"]]
    return others.drop(columns=list(_DIFFERENCE.values())).rename(columns=_DIFFERENCE)


def _order(score: str, rows: pd.DataFrame, view: View) -> _Order:
    is_lower = rows["metric"].iloc[0] in lower_is_better(view.record)
    rows = rows.sort_values("value", ascending=is_lower, kind="stable")
    sides = ["b", "a"] if is_lower else ["a", "b"]
    tests = _tests(rows).rename(columns=dict(zip(["system", "baseline"], sides, strict=True)))
    merits = rows.set_index("system")["value"] * (-1 if is_lower else 1)
    return _Order(score, rows, lead_of(merits, tests))


def _overall(orders: list[_Order], part: str, *, is_whole: bool) -> Claim:
    led: dict[str, list[str]] = {}
    for order in orders:
        led.setdefault("a tie" if order.lead.is_tied else order.lead.first, []).append(order.score)
    clear = [order.score for order in orders if order.lead.is_clear]
    whole = every(len(orders), "scores") + ("" if is_whole else " that rank the systems")
    first = orders[0].lead.first
    if len(led) == 1 and len(clear) == len(orders):
        said = f"{first} is significantly ahead of every other system under {whole}."
        return Claim(statement=titled(part, said), winners=(first,))
    shares = [f"{system} under {listed(scores, 'scores')}" for system, scores in led.items()]
    tests = f"only under {listed(clear, 'scores')}" if clear else "under none"
    tests = "under each" if len(clear) == len(orders) else tests
    said = (
        f"No system is shown to be the best under {whole}. First place goes to "
        f"{', and to '.join(shares)}. A significant lead over every other system is shown {tests}."
    )
    return Claim(statement=titled(part, said))


def _on_score(order: _Order, part: str) -> Claim:
    rows, lead, decimals = order.rows, order.lead, decimals_for(order.rows["value"])
    rank = "ties for first" if lead.is_tied else "comes first"
    value = with_interval(rows.iloc[0], decimals)
    tests = _tests(rows).dropna(subset="p_holm").to_dict("records")
    differences = [f"{estimate_with_p(row, decimals)} for {row['system']}" for row in tests]
    which = f", for the best {_MOST_SYSTEMS} of the others," if len(tests) > _MOST_SYSTEMS else ""
    gaps = (
        f"The difference in {order.score} from {rows['baseline'].iloc[0]} is{which} "
        f"{listed(differences[:_MOST_SYSTEMS])}."
    )
    said = f"{lead.first} {rank} under {order.score}, with {value}."
    return Claim(
        statement=titled(part, joined(said, lead.verdict("system"))),
        evidence=joined(gaps if tests else "", rows["note"].iloc[0]),
        caveat=joined(_size(rows, part), _CAVEAT),
        winners=lead.winners,
    )
