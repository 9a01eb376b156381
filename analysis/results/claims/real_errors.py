"""What stands beside the ranking on real errors: the system alone, another rater, the errors."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.contrasts.real_errors import ANOTHER_RATER
from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import pooled, statistic_rows
from metricprobe.analysis.labels.typography import counted, in_a_list
from metricprobe.analysis.results.kind import Claim, View
from metricprobe.analysis.results.phrasing import sample_size, with_interval
from metricprobe.core.frames import POOLED, has_real_pairs
from metricprobe.core.system_means import SYSTEM_MEAN

_NAMED_SHARES = 3
_CAVEAT = "Two real outputs differ in more than the marked errors, and raters miss some errors."


def system_baseline_claims(summary: pd.DataFrame, view: View) -> Iterator[Claim]:
    if not has_real_pairs(view.record.suite):
        return
    rates = view.named(pooled(statistic_rows(summary, "discrimination"))).dropna(subset="value")
    for probe, own in rates.groupby("probe", sort=False):
        baseline, metrics = own[own["metric"] == SYSTEM_MEAN], own[~own["is_baseline"]]
        if len(baseline) and len(metrics):
            known, where = baseline.iloc[0], _where(probe, rates)
            size = sample_size(known["n"], "pair", known["n_sources"])
            yield Claim(
                statement="Knowing only which system wrote a text gives a plain discrimination of "
                f"{with_interval(known, percent=True)}{where}, {_beside(known['value'], metrics)}.",
                evidence=f"Plain discrimination weighs all {size} alike, so it differs from "
                "discrimination beyond the system.",
            )
    yield Claim(statement="", caveat=_CAVEAT)


def _where(probe: object, rows: pd.DataFrame) -> str:
    return f" on {printed_label(probe)}" if rows["probe"].nunique() > 1 else ""


def _beside(value: float, metrics: pd.DataFrame) -> str:
    lower = int((metrics["value"] < value).sum())
    if len(metrics) > 1 and lower:
        some = "every score" if lower == len(metrics) else f"{lower} of the {len(metrics)} scores"
        return f"which is more than that of {some}"
    last = metrics.nsmallest(1, "value").iloc[0]
    name = f"the lowest score, {last['score']}," if len(metrics) > 1 else last["score"]
    return f"where {name} has {with_interval(last, percent=True)}"


def ceiling_claims(rows: pd.DataFrame, view: View) -> Iterator[Claim]:
    for probe, own in rows[rows["severity"] == POOLED].groupby("probe", sort=False):
        rater, metrics = own[own["metric"] == ANOTHER_RATER].iloc[0], view.named(own)
        metrics = metrics[~metrics["is_baseline"]].dropna(subset="value")
        said = (
            f"On the {sample_size(rater['n'], 'pair', rater['n_sources'])} that other raters rated "
            f"too{_where(probe, rows)}, another rater has a plain discrimination of "
            f"{with_interval(rater, percent=True)}"
        )
        for first in metrics.nlargest(1, "value").to_dict("records"):
            name = f"the highest score, {first['score']}," if len(metrics) > 1 else first["score"]
            said += f" and {name} has {with_interval(first, percent=True)}"
        yield Claim(statement=f"{said}.")


def profiles(rows: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    """Each distinct one of a sweep, with words that name its run if there are several."""
    runs = {
        own.drop(columns="run", errors="ignore").to_csv(index=False): (run, own)
        for run, own in rows.groupby(rows.get("run", pd.Series("", rows.index)), sort=False)
    }
    return ((f" in {run}" if len(runs) > 1 else "", own) for run, own in runs.values())


def profile_claims(rows: pd.DataFrame, view: View) -> Iterator[Claim]:
    for where, own in profiles(rows):
        shares = own.groupby("category")["penalty_share"].sum().nlargest(_NAMED_SHARES)
        named = [f"{category} ({share:.0%})" for category, share in shares.items()]
        subject = "largest shares of the penalty" if len(named) > 1 else "whole penalty"
        verb = "come" if len(named) > 1 else "comes"
        errors = counted(int(own["count"].sum()), "marked error")
        yield Claim(
            statement=f"The {subject} for the {errors}{where} {verb} from {in_a_list(named)}."
        )
