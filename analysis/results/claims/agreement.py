"""Which score agrees best with people, on each rated dimension and on all of them."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.labels.naming import printed_scorers, run_scorers, with_names
from metricprobe.analysis.labels.selection import statistic_rows
from metricprobe.analysis.labels.typography import counted, in_a_list, number
from metricprobe.analysis.results.contest import Contest
from metricprobe.analysis.results.kind import Claim, View
from metricprobe.analysis.results.phrasing import Row, every, joined, with_interval
from metricprobe.analysis.stats.significance import COMPARISON, clear_of
from metricprobe.core.frames import GROUP

_MOST_COMPARED = 3
_TAU = "segment-level Kendall's τ"
_POOLING = "That τ pools all outputs, so it also reflects differences between systems and sources."
_CHOSEN_LAYER = "The highest layer was chosen on these same ratings, which flatters it."


def _winners(contest: Contest) -> tuple[str, ...]:
    return contest.winners if contest.first["agrees"] else ()


def judgments(dimension: object) -> str:
    return "human judgments" if dimension == "human" else f"human judgments of {dimension}"


def agreement_claims(summary: pd.DataFrame, view: View) -> Iterator[Claim]:
    taus = view.named(statistic_rows(summary, "kendall"))
    taus = taus.assign(agrees=clear_of(taus, 0) > 0)
    taus = taus[taus["design"] == "segment"]
    for dataset, rows in taus.groupby("probe", sort=False):
        where = f" on {dataset}" if taus["probe"].nunique() > 1 else ""
        found = {str(name): _ranked(own, view) for name, own in rows.groupby("phenomenon")}
        dimensions = [one for one in found.values() if one]
        if len(found) > 1 and dimensions:
            yield _overall(dimensions, len(found), where)
        for name, one in found.items():
            undefined = f"No score has a defined {_TAU} with {judgments(name)}{where}."
            yield _on_dimension(one, where, view) if one else Claim(statement=undefined)
    yield from _on_separation(view.named(statistic_rows(summary, "auc")))


def _ranked(rows: pd.DataFrame, view: View) -> Contest | None:
    """The rows are of one family of tests."""
    if (rows := rows.dropna(subset="value")).empty:
        return None
    family = [*GROUP, "statistic"]
    tests = view.record.details.get("agreement_tests", pd.DataFrame(columns=[*GROUP, *COMPARISON]))
    tests = tests.merge(rows[family].head(1))
    if rows["design"].iloc[0] == "segment":
        return Contest(rows, tests, decimals=3, item="output")
    return Contest(rows, tests, item="system")


def _overall(dimensions: list[Contest], count: int, where: str) -> Claim:
    led: dict[str, list[str]] = {}
    for one in dimensions:
        leader = "several scores" if one.is_level else one.first["score"]
        led.setdefault(leader, []).append(one.first["phenomenon"])
    clear = [one.first["phenomenon"] for one in dimensions if one.first["agrees"] and one.is_clear]
    whole, (first, *others) = every(count, "rated dimensions") + where, led
    if not any(one.rivals for one in dimensions) and not others:
        agreed = [one for one in dimensions if one.first["agrees"]]
        return Claim(
            statement=f"{first} clearly agrees with human judgments on "
            f"{len(agreed) or 'none'} of the {count} rated dimensions{where}."
        )
    if len(clear) == count and not others:
        return Claim(statement=f"{first} agrees best with people on {whole}.", winners=(first,))
    shares = [f"{score} for {in_a_list(names)}" for score, names in led.items()]
    tests = f"only for {in_a_list(clear)}" if clear else "for none"
    tests = "for each" if len(clear) == count else tests
    return Claim(
        statement=f"No score is shown to agree best with people on {whole}. The highest {_TAU} is "
        f"that of {', and of '.join(shares)}. A significant lead over every other score is shown "
        f"{tests}."
    )


def _on_dimension(contest: Contest, where: str, view: View) -> Claim:
    first, name = contest.first, contest.first["score"]
    subject, value = judgments(first["phenomenon"]) + where, contest.figure(first)
    if not contest.rivals:
        doubt = "" if first["agrees"] else ", which is not clearly above zero"
        statement = f"{name} has a {_TAU} of {value} with {subject}{doubt}."
    elif first["agrees"]:
        highest = f"the highest {_TAU} with {subject}{_among(contest)}"
        statement = f"{name} {contest.has} {highest}, {value}{contest.which_is('score')}."
    else:
        among = _among(contest)
        statement = (
            f"No {'metric' if among else 'score'} clearly agrees with {subject}, given the number "
            f"of comparisons. The highest {_TAU}{among} is {value}, for {name}."
        )
    size = f"{counted(first['n'], 'rated output')} for {counted(first['n_sources'], 'source')}"
    is_swept = (view.key["curve"] == first["curve"]).sum() > 1
    return Claim(
        statement=joined(statement, _on_parts(first, view)),
        evidence=joined(contest.comparisons("score", _MOST_COMPARED), _on_systems(first, view)),
        caveat=joined(
            f"The {_TAU}{where} rests on {size}.", _POOLING, _CHOSEN_LAYER if is_swept else ""
        ),
        winners=_winners(contest),
    )


def _among(contest: Contest) -> str:
    """A baseline cannot come first, but it can be higher."""
    is_passed = any(row["value"] > contest.first["value"] for row in contest.rivals)
    return " among the metrics" if is_passed else ""


def _family(first: Row, level: str, statistic: str, view: View) -> pd.DataFrame:
    rows = statistic_rows(view.record.summary, statistic)
    return rows[(rows[GROUP] == [first["probe"], first["phenomenon"], level]).all(axis=1)]


def _on_parts(first: Row, view: View) -> str:
    """Precision and recall are not ranked beside their F, but one of them may be higher."""
    key = printed_scorers(run_scorers(view.record), only_leading=False)
    rows = with_names(_family(first, "segment", "kendall", view), key)
    higher = rows[~rows["metric"].isin(view.key["metric"]) & (rows["value"] > first["value"])]
    if higher.empty:
        return ""
    part = higher.nlargest(1, "value").iloc[0]
    return f"{part['score']}, which is not ranked beside its F, has {number(part['value'], 3)}."


def _on_systems(segment: Row, view: View) -> str:
    one = _ranked(view.named(_family(segment, "system", "pairwise_accuracy", view)), view)
    if one is None:
        return ""
    pairs = f"pairs of the {one.first['n']:,} systems as people do"
    if not one.rivals:
        return f"{one.first['score']} orders {one.figure(one.first)} of the {pairs}."
    return (
        f"In ordering {pairs}, {one.first['score']} {one.has} the highest accuracy{_among(one)}, "
        f"{one.figure(one.first)}{one.which_is('score')}."
    )


def _on_separation(rows: pd.DataFrame) -> Iterator[Claim]:
    for _, own in rows.dropna(subset="value").groupby("probe", sort=False):
        found = own.sort_values("value", ascending=False).to_dict("records")
        values = [f"{with_interval(row, 3)} for {row['score']}" for row in found]
        values = values if len(values) <= 4 else [f"between {values[-1]}", values[0]]
        yield Claim(
            statement="The area under the ROC curve for telling paraphrases from other pairs, "
            f"where chance is 0.5, is {in_a_list(values)}.",
            evidence=f"This rests on {counted(found[0]['n'], 'pair')}.",
            caveat="Differences between these areas were not tested." if len(found) > 1 else "",
        )
