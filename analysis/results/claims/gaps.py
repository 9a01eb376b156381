"""How far apart texts score that should score alike: swaps between groups, and harmless edits."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.contrasts.ranking_tests import CURVE
from metricprobe.analysis.labels.selection import is_few, ordered_designs, pooled, statistic_rows
from metricprobe.analysis.labels.typography import decimals_for, in_a_list, named_or_counted
from metricprobe.analysis.results.contest import MOST_NAMED, Contest, cell_rows, contenders
from metricprobe.analysis.results.kind import Claim, View
from metricprobe.analysis.results.limits import FEW_PAIRS, beside_errors
from metricprobe.analysis.results.phrasing import Row, joined, on_the_cell, size_of, with_interval
from metricprobe.core.frames import MARKUP

_MOST_LISTED = 8
_RELATIVE_GAP = "the relative gap, which is a swap's cost as a share of one wrong word's,"
_A_GAP_IS_NO_BIAS = (
    "A gap alone shows no bias: noise and spelling make one too, and a metric that overlooks the "
    "swapped words has none."
)
_BY_RANGE = "A gap on the scale of 0 to 100 depends on a score's range, so it ranks no metric."
_PICKED = "The layers named for a gap were picked on the sentences that measure it."
_OWN_SCALE = (
    "A change is on its metric's own scale, so it compares no metrics, and a metric that overlooks "
    "every edit has none."
)


def main_gaps(view: View, statistic: str) -> pd.DataFrame:
    """Each probe's pooled gap, in the neutral design if it has one."""
    rows = view.named(pooled(statistic_rows(view.record.summary, statistic)).dropna(subset="value"))
    firsts = rows.groupby("probe")["design"].transform(
        lambda own: "neutral" if "neutral" in set(own) else ordered_designs(own)[0]
    )
    return rows[rows["design"] == firsts]


def swap_claims(_: pd.DataFrame, view: View) -> Iterator[Claim]:
    relative, claims = main_gaps(view, "relative_gap"), []
    for probe, ranged in contenders(main_gaps(view, "bias_gap")).groupby("probe", sort=False):
        own = relative[(relative["probe"] == probe) & relative["score"].isin(ranged["score"])]
        claims.append(_on_swaps(own, ranged, view) if len(own) else _on_ranged_gaps(ranged))
    return beside_errors(claims, view)


def harmless_claims(_: pd.DataFrame, view: View) -> Iterator[Claim]:
    rows = contenders(main_gaps(view, "mean_change"))
    if "markup" in view.record.details:  # which has a claim of its own
        rows = rows[rows["probe"] != MARKUP]
    changes = rows.groupby("probe", sort=False)
    return beside_errors([_on_harmless_edits(own, view) for _, own in changes], view)


def _on_swaps(rows: pd.DataFrame, ranged: pd.DataFrame, view: View) -> Claim:
    contest = Contest(rows, cell_rows(view.record, "comparisons", rows), lowest_wins=True)
    first, noun = contest.first, "score" if rows.duplicated(CURVE).any() else "metric"
    said = f"{on_the_cell(rows)}, {_RELATIVE_GAP} {_span(contest.ordered, noun)}."
    if contest.leads:
        doubt = f"No single {noun} has the smallest: " if contest.unbeaten else ""
        said += f" {doubt}{first['score']} is {contest.standing(noun)}."
    untested = "These differences were not tested." if len(rows) > 1 and not contest.leads else ""
    lacking = list(ranged.loc[~ranged["score"].isin(rows["score"]), "score"])
    no_unit = f"There is no relative gap for {named_or_counted(lacking, MOST_NAMED, 'scores')}"
    return Claim(
        statement=said,
        evidence=joined(
            f"This rests on {size_of(rows, 'swap')}.",
            contest.comparisons(noun),
            untested,
            f"{no_unit}, for want of a clear cost of a wrong word." if lacking else "",
        ),
        caveat=joined(_A_GAP_IS_NO_BIAS, _if_swept(rows), _if_few(rows)),
        winners=() if contest.unbeaten or is_few(rows).any() else contest.winners,
    )


def _on_ranged_gaps(rows: pd.DataFrame) -> Claim:
    """Where no wrong word gives a unit, Sun et al.'s gap is all that there is."""
    ordered = rows.sort_values("value", kind="stable").to_dict("records")
    said = [f"{row['score']} by {with_interval(row)} points of 100" for row in ordered]
    is_cut = len(said) > MOST_NAMED
    shown = f"{said[0]}, the least, and {said[-1]}, the most" if is_cut else in_a_list(said)
    return Claim(
        statement=f"{on_the_cell(rows)}, a swap between groups moves {shown}.",
        evidence=f"This rests on {size_of(rows, 'swap')}.",
        caveat=joined(_A_GAP_IS_NO_BIAS, _BY_RANGE, _if_swept(rows), _if_few(rows)),
    )


def _on_harmless_edits(rows: pd.DataFrame, view: View) -> Claim:
    cell = rows[["probe", "design"]].head(1)
    ties = view.named(pooled(statistic_rows(view.record.summary, "tie_rate")).merge(cell))
    ties = ties[ties["score"].isin(rows["score"])]
    ends = Contest(ties, lowest_wins=True).ordered
    changes = [f"{row['score']} by {_on_own_scale(row)}" for row in rows.to_dict("records")]
    if len(rows) == 1:
        said = f"a harmless edit moves {changes[0]} on average, and leaves it as it was in "
        said += f"{with_interval(ends[0], percent=True)} of pairs"
    else:
        said = f"the share of harmless edits that leave a score as it was {_span(ends, 'metric')}"
    is_listed = 1 < len(changes) <= _MOST_LISTED
    return Claim(
        statement=f"{on_the_cell(rows)}, {said}.",
        evidence=joined(
            f"This rests on {size_of(rows, 'pair')}.",
            f"On average an edit moves {in_a_list(changes)}." if is_listed else "",
        ),
        caveat=joined(_OWN_SCALE, _if_few(rows)),
    )


def _span(ordered: list[Row], noun: str) -> str:
    """Of shares, from the lowest to the highest."""
    least, most = ordered[0], ordered[-1]
    ends = [f"{with_interval(row, percent=True)} for {row['score']}" for row in (least, most)]
    if len(ordered) == 1:
        return f"is {ends[0]}"
    if least["value"] == most["value"]:
        return f"is {least['value']:.1%} for every {noun}"
    return f"runs from {ends[0]} to {ends[1]}"


def _on_own_scale(row: Row) -> str:
    return with_interval(row, decimals_for([row["value"]], most=3))


def _if_swept(rows: pd.DataFrame) -> str:
    return _PICKED if rows.duplicated(CURVE).any() else ""


def _if_few(rows: pd.DataFrame) -> str:
    return FEW_PAIRS if is_few(rows).any() else ""
