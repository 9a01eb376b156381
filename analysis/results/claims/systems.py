"""Which system is the best, by its tests against the baseline and against the others."""

from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from metricprobe.analysis.labels.naming import lower_is_better
from metricprobe.analysis.labels.typography import count_range, decimals_for, in_a_list
from metricprobe.analysis.results.contest import Contest
from metricprobe.analysis.results.kind import Claim, View
from metricprobe.analysis.results.phrasing import every, few_or_counted, joined, with_interval
from metricprobe.analysis.results.selections import parts, titled
from metricprobe.analysis.systems.compare import FROM_FIRST
from metricprobe.core.frames import BOUNDS

_MOST_SCORES, _MOST_SYSTEMS = 4, 4
_CAVEAT = "The tests allow for the choice of sources, and not for a metric's own errors."


def system_claims(systems: pd.DataFrame, view: View) -> Iterator[Claim]:
    for part, (rows,) in parts(view.named(systems)):
        is_ranked = rows["is_ranked"] & (rows.groupby("score")["value"].transform("count") > 0)
        if rows["system"].nunique() == 1 and is_ranked.any():
            yield _on_one_system(rows[is_ranked], part)
        else:
            scores = rows[is_ranked].groupby("score", sort=False)
            orders = {str(score): _contest(own, view) for score, own in scores}
            if len(orders) > 1:
                yield _overall(orders, part, is_whole=len(orders) == rows["score"].nunique())
            yield from [_on_score(*order, part) for order in orders.items()][:_MOST_SCORES]
        unranked = rows[~rows["is_ranked"]].drop_duplicates("score")
        for note, own in unranked.groupby("note", sort=False):
            yield Claim(
                statement=titled(part, f"{few_or_counted(list(own['score']), 'scores')}: {note}")
            )


def _on_one_system(rows: pd.DataFrame, part: str) -> Claim:
    values = [
        f"{with_interval(row, decimals_for([row['value']]))} under {row['score']}"
        for row in rows.to_dict("records")
    ]
    said = f"{rows['system'].iloc[0] or 'The system'} scores {in_a_list(values[:_MOST_SCORES])}."
    return Claim(statement=titled(part, said), evidence=_size(rows, part))


def _size(rows: pd.DataFrame, part: str) -> str:
    whose = f" of {part}" if part else ""
    return f"The scores{whose} rest on {count_range(rows['n_sources'])} sources."


def _tests(rows: pd.DataFrame, prefix: str, other: str) -> pd.DataFrame:
    """Each system's difference from the baseline, or with `FROM_FIRST` from the best."""
    columns = ["difference", "difference_low", "difference_high", "p_holm"]
    tests = rows[[prefix + name for name in columns]].set_axis([*BOUNDS, "p_holm"], axis=1)
    return tests.assign(score_a=rows["system"], score_b=other).dropna(subset="p_holm")


def _contest(rows: pd.DataFrame, view: View) -> Contest:
    is_lower = rows["metric"].iloc[0] in lower_is_better(view.record)
    named = rows.assign(score=rows["system"])
    contest = Contest(named, lowest_wins=is_lower, decimals=decimals_for(rows["value"]))
    sides = {"": rows["baseline"].iloc[0], FROM_FIRST: contest.first["system"]}
    return replace(contest, tests=pd.concat(_tests(rows, *side) for side in sides.items()))


def _overall(orders: dict[str, Contest], part: str, *, is_whole: bool) -> Claim:
    led: dict[str, list[str]] = {}
    for score, order in orders.items():
        led.setdefault("a tie" if order.is_level else order.first["system"], []).append(score)
    clear = [score for score, order in orders.items() if order.is_clear]
    whole = every(len(orders), "scores") + ("" if is_whole else " that rank the systems")
    first = next(iter(led))
    if len(led) == 1 and len(clear) == len(orders):
        said = f"{first} is significantly better than every other system under {whole}."
        return Claim(statement=titled(part, said), winners=(first,))
    shares = [
        f"{system} under {few_or_counted(scores, 'scores')}" for system, scores in led.items()
    ]
    tests = f"only under {few_or_counted(clear, 'scores')}" if clear else "under none"
    tests = "under each" if len(clear) == len(orders) else tests
    said = (
        f"No system is shown to be the best under {whole}. First place goes to "
        f"{', and to '.join(shares)}. A significant lead over every other system is shown {tests}."
    )
    return Claim(statement=titled(part, said))


def _on_score(score: str, contest: Contest, part: str) -> Claim:
    rows, first = contest.rows, contest.first
    rank = "ties for first" if contest.is_level else "comes first"
    said = f"{first['system']} {rank} under {score}, with {contest.figure(first)}"
    return Claim(
        statement=titled(part, f"{said}{contest.which_is('system')}."),
        evidence=joined(contest.comparisons("system", _MOST_SYSTEMS), first["note"]),
        caveat=joined(_size(rows, part), _CAVEAT),
        winners=contest.winners,
    )
