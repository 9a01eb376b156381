"""Whether a new version of a metric, or a repaired one, is better or worse than the old."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.changes import Row, described, subject, telling_rows
from metricprobe.analysis.contrasts.changes import VERSIONS
from metricprobe.analysis.labels.naming import printed_name
from metricprobe.analysis.labels.selection import statistic_rows
from metricprobe.analysis.labels.typography import counted, in_a_list, number
from metricprobe.analysis.results.kind import Claim, View
from metricprobe.analysis.results.phrasing import (
    estimate_with_p,
    few_or_counted,
    joined,
    sample_size,
)
from metricprobe.core.frames import POOLED
from metricprobe.core.manifest import Repair

_MOST_DESCRIBED = 2
_SUN_GENDER = "metric_fairness"
_OVERLAP = "A whole probe and its phenomena are compared on the same pairs, so the counts overlap."
_UNCLEAR = "An unclear result does not show that nothing changed."


def has_several_versions(changes: pd.DataFrame) -> bool:
    return len(changes.filter(["run", *VERSIONS]).drop_duplicates()) > 1


def change_claims(changes: pd.DataFrame, view: View) -> Iterator[Claim]:
    """The outcome with the count of each verdict, then what got worse, then what got better."""
    counts = changes["verdict"].value_counts()
    yield _outcome(changes, counts)
    for verdict in ("worse", "better"):
        rows = telling_rows(changes, verdict).to_dict("records")[:_MOST_DESCRIBED]
        said = [_described(row, changes) for row in rows]
        rest = counts.get(verdict, 0) - len(said)
        more = f"The result is {verdict} in {counted(rest, 'more comparison')}." if rest else ""
        if rows:
            sizes = [_size(row) for row in rows]
            opening = "The named changes are" if len(rows) > 1 else "The named change is"
            yield Claim(
                statement=joined(f"{verdict.capitalize()}: {'; '.join(said)}.", more),
                evidence=f"{opening} {', and '.join(sizes)}.",
            )
    if repair := view.record.manifest.get("repair"):
        yield _beyond_our_rules(changes, view.record.manifest.get("datasets", []))
        yield from _on_suns_gap(repair, view.record.summary)


def _outcome(changes: pd.DataFrame, counts: "pd.Series[int]") -> Claim:
    new, old = (
        few_or_counted([*map(printed_name, changes[side].unique())], "scores") for side in VERSIONS
    )
    is_namesake = (changes["metric"] == changes["baseline"]).all()
    old = "the baseline" if is_namesake else old
    worse, better, same, unclear = (
        counts.get(verdict, 0) for verdict in ("worse", "better", "same", "unclear")
    )
    size = counted(len(changes), "comparison")
    verb = "is" if changes["metric"].nunique() == 1 else "are"
    if (changes["difference"] == 0).all():
        return Claim(statement=f"No value of {new} differs from that of {old}, in {size}.")
    if worse:
        said = f"{verb} worse than {old} in {worse:,} of {size}, and better in {better or 'none'}"
    elif better:
        said = f"{verb} better than {old} in {better:,} of {size}, and shown to be worse in none"
    else:
        said = f"{verb} not shown to be better or worse than {old} in any of {size}"
    rest = [f"the same in {same:,}"] if same else []
    rest += [f"unclear in {unclear:,}"] if unclear else []
    is_ahead = bool(better) != bool(worse) and not has_several_versions(changes)
    has_parts = (changes["phenomenon"] == POOLED).any() and changes["phenomenon"].nunique() > 1
    return Claim(
        statement=joined(f"{new} {said}.", f"The result is {in_a_list(rest)}." if rest else ""),
        caveat=joined(_OVERLAP if has_parts else "", _UNCLEAR if unclear else ""),
        winners=(new if better else old,) if is_ahead and (better or not is_namesake) else (),
    )


def _described(row: Row, changes: pd.DataFrame) -> str:
    whose = f"for {subject(row, changes)}, " if has_several_versions(changes) else ""
    return whose + described(row, changes)


def _size(row: Row) -> str:
    is_tau = row["statistic"] == "kendall"
    change = estimate_with_p(
        {**row, "value": row["difference"]}, 3 if is_tau else 1, points=not is_tau
    )
    return f"{change} on {sample_size(row['n'], 'output' if is_tau else 'pair', row['n_sources'])}"


def _beyond_our_rules(changes: pd.DataFrame, datasets: list[str]) -> Claim:
    rows = changes[changes["set"].isin(datasets) | (changes["statistic"] == "kendall")]
    better, worse = (f"{(rows['verdict'] == own).sum() or 'none'}" for own in ("better", "worse"))
    said = (
        f"On published sets and human ratings, the repair is better in {better} of "
        f"{counted(len(rows), 'comparison')} and shown to be worse in {worse}."
    )
    return Claim(
        statement=said if len(rows) else "The repair was judged on no published set.",
        caveat="The held-out pairs come from the rules that the repair was fitted to, so gains on "
        "them need not carry over to real errors.",
    )


def _on_suns_gap(repair: Repair, summary: pd.DataFrame) -> Iterator[Claim]:
    gaps = statistic_rows(summary, "bias_gap")
    gaps = gaps[(gaps["probe"] == _SUN_GENDER) & (gaps["phenomenon"] != POOLED)]
    values = gaps.set_index("metric")["value"].reindex([repair["score"], repair["repaired"]])
    if values.notna().all():
        before, after = (number(value, 2) for value in values)
        yield Claim(
            statement=f"Sun et al.'s gender gap went from {before} to {after}. It depends on a "
            "score's range, so the relative gap is what is tested."
        )
