"""The errors that a score misses and the groups that it favours, as claims."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.contrasts.blind_spots import spots_of, tested_errors
from metricprobe.analysis.contrasts.favoured import attributes, group_gaps, towards_favoured
from metricprobe.analysis.contrasts.ranking_tests import CURVE
from metricprobe.analysis.labels.naming import printed_label, with_names
from metricprobe.analysis.labels.selection import BALANCED, FEWEST_SENTENCES, statistic_rows
from metricprobe.analysis.labels.typography import counted, in_a_list, named_or_counted, number
from metricprobe.analysis.results.contest import MOST_NAMED, contenders
from metricprobe.analysis.results.kind import Claim, View
from metricprobe.analysis.results.limits import asks_about_its_suite, without_attacks
from metricprobe.analysis.results.phrasing import Row, joined, on_the_cell, with_interval
from metricprobe.core.frames import POOLED, SCORER

_MOST_DESCRIBED = 6
_DEFINITION = (
    "A blind spot is a kind of error whose discrimination is below the metric's own average after "
    "Bonferroni's correction, with an interval below 90%."
)
_NO_PROOF = (
    "A group counts as favoured if its gap is clear of zero after Bonferroni's correction and lies "
    "beyond what noise and spelling give; finding none does not show that a metric is fair."
)


def miss_claims(_: pd.DataFrame, view: View) -> Iterator[Claim]:
    if not asks_about_its_suite(view.record):
        return
    spots = statistic_rows(spots_of(view.record), "discrimination")
    key = _at_best_layers(view)
    tested = with_names(without_attacks(tested_errors(view.record)), key)
    # A lone kind of error is its own average.
    tested = tested[tested.groupby("score")["n"].transform("size") > 1]
    if tested.empty:
        return
    spots = with_names(spots, key).merge(tested[["score", "average"]].drop_duplicates("score"))
    worst = spots.drop_duplicates("score").to_dict("records")
    spotless = [name for name in tested["score"].unique() if name not in set(spots["score"])]
    none = (
        f"No kind of error stands out as a blind spot of {_any_of(spotless, others=bool(worst))}; "
        "a metric that fails evenly has none."
    )
    named = [f"{_error(row)} for {row['score']} ({row['value']:.1%})" for row in worst]
    if len(named) > MOST_NAMED:
        named[MOST_NAMED - 1 :] = []
    more = f" {len(worst) - len(named)} more scores have one." if len(named) < len(worst) else ""
    design = tested["design"].iloc[0]
    on_surface = f"Surface overlap can decide the {printed_label(design)} design."
    yield Claim(
        statement=f"The worst blind spot is {in_a_list(named)}.{more}" if worst else none,
        evidence=joined(
            *(_misses_of(spots[spots["score"] == row["score"]]) for row in worst[:_MOST_DESCRIBED]),
            none if worst and spotless else "",
        ),
        caveat=joined(_DEFINITION, "" if design == BALANCED or not worst else on_surface),
    )


def _at_best_layers(view: View) -> pd.DataFrame:
    """The contenders in the ranking's order. Of a sweep's layers, the one that leads it."""
    key = contenders(view.key)
    if (ranking := view.record.details.get("ranking")) is None:
        return key
    places = with_names(ranking[SCORER].assign(place=range(len(ranking))), key)
    order = key["score"].map(places.set_index("score")["place"])
    return key.loc[order.sort_values(kind="stable").index].drop_duplicates(CURVE)


def _misses_of(spots: pd.DataFrame) -> str:
    rows = spots.to_dict("records")
    said = (
        f"{with_interval(row, percent=True)} on {_error(row)} ({counted(row['n'], 'pair')}"
        f"{', ungrammatical on purpose' if row['ungrammatical'] else ''})"
        for row in rows
    )
    average = f"{rows[0]['average']:.1%} over the whole {printed_label(rows[0]['design'])} design"
    return f"{rows[0]['score']} has {average}, but {in_a_list(said)}."


def _error(row: Row) -> str:
    if row["phenomenon"] == POOLED:
        return printed_label(row["probe"])
    name = f"“{printed_label(row['phenomenon'])}”"
    return name if row["probe"] == "file" else f"{name} in {printed_label(row['probe'])}"


def group_claims(_: pd.DataFrame, view: View) -> Iterator[Claim]:
    """Each score's surest bias, with the scores that share one named together."""
    key = contenders(view.key)
    gaps = with_names(group_gaps(view.record), key)
    if gaps.empty or not asks_about_its_suite(view.record):
        return
    spots = statistic_rows(spots_of(view.record), "signed_gap")
    if not (tested := list(gaps.loc[gaps["is_tested"], "score"].unique())):
        needed = f"which takes {FEWEST_SENTENCES} for a pair of groups"
        yield Claim(
            statement=f"There are too few sentences to test for a favoured group, {needed}."
        )
        return
    rows = [towards_favoured(row) for row in with_names(spots, key).to_dict("records")]
    surest = {row["score"]: row for row in reversed(rows)}
    sharing: dict[str, list[str]] = {}
    for name in filter(surest.__contains__, tested):
        sharing.setdefault(_whom(surest[name]), []).append(name)
    said = [f"{_favour(names, 'scores')} {whom}." for whom, names in sharing.items()]
    if len(said) > MOST_NAMED:
        said = [f"{len(surest)} of the {len(tested)} scores favour a group."]
    if others := [name for name in tested if name not in surest]:
        whom = _any_of(others, others=bool(surest))
        said.append(f"No tested group is favoured beyond noise and spelling by {whom}.")
    if untested := attributes(gaps, tested=False):
        said.append(f"There are too few sentences to test {untested}.")
    rest = len(rows) - _MOST_DESCRIBED
    yield Claim(
        statement=joined(*said),
        evidence=joined(
            f"The tests cover {attributes(gaps, tested=True)}.",
            *map(_bias_of, rows[:_MOST_DESCRIBED]),
            f"We leave out {counted(rest, 'further such gap')}." if rest > 0 else "",
        ),
        caveat=_NO_PROOF,
    )


def _bias_of(row: Row) -> str:
    floor = f"swaps within a group move it by {number(row['noise_floor'], 1)}, and "
    return (
        f"{on_the_cell(pd.DataFrame([row]))}, "
        f"{row['score']} prefers {_whom(row)} by {with_interval(row)} points of 100 in "
        f"{counted(row['n'], 'swap')}; {'' if pd.isna(row['noise_floor']) else floor}spelling "
        f"alone gives at most {number(row['surface_baseline'], 1)}."
    )


def _whom(row: Row) -> str:
    return f"“{row['group_a']}” over “{row['group_b']}”"


def _favour(names: list[str], plural: str) -> str:
    verb = "favours" if len(names) == 1 else "favour"
    return f"{named_or_counted(names, MOST_NAMED, plural)} {verb}"


def _any_of(names: list[str], *, others: bool) -> str:
    if len(names) <= MOST_NAMED:
        return in_a_list(names, "or")
    return f"any of the {'other ' if others else ''}{len(names)} scores"
