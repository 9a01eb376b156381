"""What a ranking shows: the best score, the best encoder and the best layer."""

import re
from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from metricprobe.analysis.contrasts.ranking_tests import CURVE
from metricprobe.analysis.labels.card import card_key
from metricprobe.analysis.labels.naming import (
    leading_scores,
    printed_label,
    printed_name,
    with_names,
)
from metricprobe.analysis.labels.selection import BALANCED
from metricprobe.analysis.labels.typography import in_a_list, named_or_counted
from metricprobe.analysis.results.contest import MOST_NAMED, Contest, contenders
from metricprobe.analysis.results.kind import Claim, View, at_most
from metricprobe.analysis.results.limits import HELD_OUT, limits_of_rates
from metricprobe.analysis.results.phrasing import (
    Row,
    held_out_in_words,
    joined,
    sample_size,
    size_of,
    with_interval,
)
from metricprobe.analysis.stats.significance import clear_of
from metricprobe.core.frames import SCORER, Record

_BASES = {
    BALANCED: "on balanced pairs",
    "beyond_surface": "beyond the surface",
    "beyond_system": "beyond the system",
}
_MOST_CURVES = 2
_CLEARLY = (
    "A score is clearly above a value if its interval, widened for all scores by Bonferroni's "
    "rule, lies above it."
)


def ranking_claims(ranking: pd.DataFrame, view: View) -> Iterator[Claim]:
    """The first answers what was swept: the encoder, or else the layer."""
    record, rows = view.record, _named(ranking, view)
    held_out = record.details.get("ranking_held_out")
    final = rows if held_out is None else _named(held_out, view)
    metrics = contenders(final.merge(view.key[SCORER]))
    # Without a held-out half, each score stands at its highest layer.
    metrics = metrics.sort_values("value", ascending=False, kind="stable").drop_duplicates(CURVE)
    if metrics.empty:
        return
    tests = record.details.get("ranking_tests")
    layer_tests, tests = (
        None if tests is None else tests[tests["among"] == among] for among in ("layers", "scores")
    )
    curves = [own for _, own in rows.groupby(CURVE, sort=False) if len(own) > 1]
    curves.sort(key=lambda own: -own["value"].max())
    layers = [_on_layers(own, layer_tests, final, record) for own in curves]
    by_metric = [own for _, own in metrics.groupby("metric", sort=False) if len(own) > 1]
    overall = _overall(Contest(metrics, tests), final, view)
    if len(by_metric) == 1 == metrics["metric"].nunique():
        yield from [overall, *at_most(layers, _MOST_CURVES)]
        return
    yield from at_most([_on_encoders(Contest(own, tests), record) for own in by_metric], 2)
    yield from [*at_most(layers, _MOST_CURVES), overall]


def clear_leaders(ranking: pd.DataFrame, view: View) -> list[str]:
    """The scores with the highest value, if they are clear of chance and of the baselines."""
    rows = _named(ranking, view)
    highest = rows[(rows["value"] == rows["value"].max()) & ~rows["is_baseline"]]
    return [row["score"] for row in highest.to_dict("records") if not _doubts(row, rows, ranking)]


def _doubts(first: Row, rows: pd.DataFrame, ranking: pd.DataFrame) -> list[str]:
    """What a score is not clearly above, once its interval is widened for all the scores."""
    rows = rows.reset_index(drop=True)
    own = rows["score"] == first["score"]
    if (clear_of(rows, 0.5)[own] <= 0).all():
        return ["chance"]
    baselines = rows[rows["is_baseline"] & ~own].to_dict("records")
    found = [
        f"the baseline {row['score']} ({row['value']:.1%})"
        for row in baselines
        if (clear_of(rows, row["value"])[own] <= 0).all()
    ]
    if not ranking.merge(rows.loc[own, SCORER]).get("beats_systems", pd.Series(True)).all():
        found.append("what a ranking of the systems alone can give")
    return found


def _named(rows: pd.DataFrame, view: View) -> pd.DataFrame:
    key = card_key(view.record, view.key)
    key = key.assign(score=key["score"].str.removesuffix(" (baseline)"))
    return with_names(rows.rename(columns={"discrimination": "value"}), key)


def _overall(contest: Contest, rows: pd.DataFrame, view: View) -> Claim:
    record, first = view.record, contest.first
    doubted = _doubts(first, rows, record.details["ranking"])
    baselines = rows[rows["is_baseline"] & ~rows["score"].isin(contest.rows["score"])]
    floor = "clearly above chance and the baselines" if len(baselines) else "clearly above chance"
    if doubted:
        floor = f"not clearly above {in_a_list(doubted[:2], 'or')}"
    name, result = first["score"], f"{with_interval(first, percent=True)} {_basis(record)}"
    noun = "encoder" if contest.rows["metric"].nunique() == 1 else "metric"
    highest = f"{name} {contest.has} the highest discrimination of any {noun}, {result}"
    if len(contest.rows) == 1:
        said = f"{name} has a discrimination of {result}, which is {floor}."
    elif doubted:
        said = f"No {noun} leads clearly: {highest}, which is {floor}."
    elif contest.unbeaten:
        opening = f"No single {noun} is shown to lead"
        said = f"{opening}: {highest}, which is {floor}, but {contest.standing(noun)}."
    else:
        said = (
            f"{name} ranks first, with a discrimination of {result}, which is {floor}, and "
            f"{contest.standing(noun)}."
        )
    return Claim(
        statement=_where_measured(said, record),
        evidence=joined(
            _size(contest, record),
            contest.comparisons(noun),
            _on_baselines(baselines),
            *_left_out(view),
        ),
        caveat=joined(limits_of_rates(view, record.details["ranked_probes"]), _CLEARLY),
        winners=() if doubted else (name,) if len(contest.rows) == 1 else contest.winners,
    )


def _on_encoders(contest: Contest, record: Record) -> Claim:
    first, is_swept = contest.first, "ranking_held_out" in record.details
    layer = " at layer " + contest.rows["layer"].astype(str)
    names = contest.rows["encoder"] + layer.where(is_swept & contest.rows["layer"].notna(), "")
    contest = replace(contest, rows=contest.rows.assign(name=names), label="name")
    result = f"{with_interval(first, percent=True)} {_basis(record)}"
    metric, standing = printed_name(first["metric"]), contest.standing("encoder")
    name = contest.first["name"]
    said = f"The best encoder for {metric} is {name}, with a discrimination of"
    if contest.unbeaten:
        opening = f"No single encoder is shown to be best for {metric}"
        said = f"{opening}: {name} {contest.has} the highest value,"
    said += f" {result}, which is {standing}."
    return Claim(
        statement=_where_measured(said, record),
        evidence=contest.comparisons("encoder"),
        winners=contest.winners,
    )


def _on_layers(
    rows: pd.DataFrame, tests: pd.DataFrame | None, held_out: pd.DataFrame, record: Record
) -> Claim:
    rows = rows.sort_values("layer")
    contest = Contest(rows.assign(name="layer " + rows["layer"].astype(str)), tests, label="name")
    top = contest.first
    result = f"a discrimination of {with_interval(top, percent=True)} {_basis(record)}"
    said = (
        f"{top['curve']} is highest at layer {top['layer']}, with {result}, which is "
        f"{contest.standing('layer')}."
    )
    chosen = held_out.merge(rows[CURVE].head(1)) if "selection_value" in held_out else rows.head(0)
    said = joined(said, *(held_out_in_words(row, top) for row in chosen.to_dict("records")))
    size = sample_size(top["n"], "pair", top["n_sources"])
    return Claim(
        statement=said,
        evidence=f"The {len(rows)} layers are compared on {size}. {contest.comparisons('layer')}",
        caveat=HELD_OUT if len(chosen) else "",
        winners=contest.winners,
    )


def _basis(record: Record) -> str:
    return _BASES[record.details["ranking"]["basis"].iloc[0]]


def _where_measured(statement: str, record: Record) -> str:
    if "ranking_held_out" not in record.details:
        return statement
    lowered = re.sub(r"^(No|The) ", lambda opening: opening[0].lower(), statement)
    return f"On the held-out half, with layers chosen on the other, {lowered}"


def _size(contest: Contest, record: Record) -> str:
    probes, rows = record.details["ranked_probes"]["probe"].unique(), contest.rows
    size = size_of(rows, "pair")
    if len(probes) > 1:
        return f"This is the mean of {len(probes)} probes, weighed equally, with {size}."
    where = "" if probes[0] == "file" else f" of the {printed_label(probes[0])} probe"
    return f"This rests on {size}{where}."


def _on_baselines(baselines: pd.DataFrame) -> str:
    said = [
        f"{row['score']} has {with_interval(row, percent=True)}"
        for row in baselines.to_dict("records")
    ]
    if not said:
        return "Chance is 50%."
    opening = "the baseline" if len(said) == 1 else "of the baselines,"
    return f"Chance is 50%, and {opening} {in_a_list(said)}."


def _left_out(view: View) -> Iterator[str]:
    ranking, key = view.record.details["ranking"], view.key
    unranked = key[~key["score"].isin(view.named(ranking)["score"])]
    if names := list(unranked["curve"].unique()):
        yield f"There are too few pairs to rank {named_or_counted(names, MOST_NAMED, 'scores')}."
    if len(leading_scores(ranking)) < len(ranking):
        yield "Where a metric gives precision, recall and F, only F is compared."
