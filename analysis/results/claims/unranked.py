"""What a run of errors shows when nothing can rank its metrics."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.contrasts.ranking_tests import CURVE
from metricprobe.analysis.labels.selection import (
    BALANCED,
    FEWEST_ITEMS,
    FEWEST_SENTENCES,
    is_few,
    ordered_designs,
    pooled,
    statistic_rows,
)
from metricprobe.analysis.results.contest import Contest, cell_rows, contenders
from metricprobe.analysis.results.kind import Claim, View, at_most
from metricprobe.analysis.results.limits import (
    FEW_PAIRS,
    HELD_OUT,
    asks_about_its_suite,
    limits_of_rates,
    without_attacks,
)
from metricprobe.analysis.results.phrasing import (
    held_out_in_words,
    joined,
    on_the_cell,
    sample_size,
    with_interval,
)
from metricprobe.core.frames import Record, has_real_pairs

_MOST_PROBES = 2


def main_rates(view: View) -> pd.DataFrame:
    """Each probe's discrimination in the first of its designs."""
    rows = without_attacks(pooled(statistic_rows(view.record.summary, "discrimination")))
    rows = view.named(rows.dropna(subset="value"))
    firsts = rows.groupby("probe")["design"].transform(lambda own: ordered_designs(own)[0])
    return rows[rows["design"] == firsts]


def is_ranked(view: View) -> bool:
    ranking = view.record.details.get("ranking")
    return ranking is not None and len(view.named(ranking)) > 0


def unranked_claims(_: pd.DataFrame, view: View) -> Iterator[Claim]:
    """They name no winner, since the surface or luck may decide these rates."""
    if not asks_about_its_suite(view.record) or is_ranked(view):
        return
    if (rows := main_rates(view)).empty:
        return
    cells = [own for _, own in contenders(rows).groupby("probe", sort=False)]
    cells.sort(key=lambda own: -own["n"].max())
    layers = [claim for own in cells for claim in _on_layers(own, view.record)]
    yield from at_most(layers, _MOST_PROBES)
    probes = [_on_a_probe(own, view.record) for own in cells]
    yield from at_most(probes, 0 if layers else _MOST_PROBES)
    more = len(cells) - _MOST_PROBES
    yield Claim(
        statement=joined(
            "The card has the other probes." if more > 0 else "", _why_unranked(rows, view.record)
        ),
        caveat=limits_of_rates(view, rows),
    )


def _on_a_probe(rows: pd.DataFrame, record: Record) -> Claim:
    tests = cell_rows(record, "comparisons", rows)
    contest = Contest(rows, tests)
    first, noun = contest.first, "score" if rows.duplicated(CURVE).any() else "metric"
    result = with_interval(first, percent=True)
    said = f"{first['score']} has a discrimination of {result}, where chance is 50%"
    if len(rows) > 1:
        said = f"{first['score']} {contest.has} the highest discrimination, {result}"
        said += f", which is {contest.standing(noun)}" if contest.leads else ""
    size = sample_size(first["n"], "pair", first["n_sources"])
    untested = "These differences were not tested." if len(rows) > 1 and not contest.leads else ""
    return Claim(
        statement=f"{on_the_cell(rows)}, {said}.",
        evidence=joined(f"This rests on {size}.", contest.comparisons(noun), untested),
        caveat=FEW_PAIRS if is_few(rows).any() else "",
    )


def _on_layers(rows: pd.DataFrame, record: Record) -> Iterator[Claim]:
    choices = cell_rows(record, "layer_choice", rows)
    for _, layers in rows[rows.duplicated(CURVE, keep=False)].groupby(CURVE, sort=False):
        top = Contest(layers.sort_values("layer")).first
        said = (
            f"{on_the_cell(rows)}, {top['curve']} is highest at layer {top['layer']}, with a "
            f"discrimination of {with_interval(top, percent=True)}."
        )
        chosen = rows.head(0) if choices is None else choices.merge(layers[CURVE].head(1))
        held_out = [held_out_in_words(row, top) for row in chosen.to_dict("records")]
        yield Claim(statement=joined(said, *held_out), caveat=HELD_OUT if held_out else "")


def _why_unranked(rows: pd.DataFrame, record: Record) -> str:
    opening = "The run ranks no metric"
    if has_real_pairs(record.suite):
        return f"{opening}: the system that wrote a text, and surface overlap, can decide this."
    if BALANCED not in set(rows["design"]):
        return f"{opening}: it has no balanced pairs, so surface overlap can decide these rates."
    if is_few(rows[rows["design"] == BALANCED]).groupby(rows["probe"]).any().all():
        needed = f"{FEWEST_ITEMS} balanced pairs from {FEWEST_SENTENCES} sentences"
        return f"{opening}: no probe has {needed} for every score."
    if "surface_baseline" in record.details and record.manifest.get("combined_from"):
        return f"{opening}: its scores share no probe with enough balanced pairs."
    return "The run holds no ranking of metrics."
