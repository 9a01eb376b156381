"""Whether scores rank on planted errors as they do on real ones."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.measures import error_measures
from metricprobe.analysis.items import ScoreGrid, score_grid
from metricprobe.analysis.labels.naming import leading_scores
from metricprobe.analysis.labels.selection import FEWEST_ITEMS, FEWEST_SENTENCES
from metricprobe.analysis.stats.resampling import (
    Floats,
    cluster_totals,
    estimate,
    intervals,
    ratio,
    replicated,
)
from metricprobe.core.frames import ESTIMATE, POOLED, SCORER, Record

MAJOR = "major"
FEWEST_SCORES = 3
PROBES_BY_CATEGORY = {
    "accuracy/mistranslation": (
        *("word_choice", "antonyms", "negation", "numbers", "entities", "reordering"),
    ),
    "accuracy/omission": ("omission",),
    "accuracy/addition": ("addition",),
    "fluency/grammar": ("function_words", "tense", "fluency"),
}
"""The probes whose errors an MQM rater would put in each category."""
CARD, WEIGHTED_CARD = "the card", "the weighted card"


class _Rates(NamedTuple):
    values: Floats
    """A column for each score: its discrimination on the data, and then in each draw."""
    pairs: int
    sentences: int


def discrimination(record: Record) -> pd.DataFrame:
    grid = score_grid(record)
    found = estimate([error_measures(grid)["discrimination"]], grid.clusters, grid.resampling)
    columns = dict(zip(ESTIMATE, found[:, 0], strict=True))
    return grid.scorers.assign(**columns, statistic="discrimination")


def card_prediction(
    ours: Record, real: Mapping[str, Record], profile: pd.DataFrame
) -> pd.DataFrame:
    """Spearman's ρ over `n` scores. Its interval draws sentences again, and keeps the scores.

    The first of the real sets also predicts the others, which shows what real errors can reach.
    """
    scorers = leading_scores(ours.details["ranking"].query("not is_baseline"))[SCORER]
    for record in real.values():  # a metric may fail on one set
        scorers = scorers.merge(record.scores[SCORER].drop_duplicates())
    by_probe = _rates(score_grid(ours), scorers, "probe", 0)
    probes = {probe: by_probe[probe].values for probe in ours.details["ranked_probes"]["probe"]}
    predictors = {**dict(_cards(probes, profile)), **probes}
    rows = []
    for place, (dataset, record) in enumerate(real.items(), start=1):
        by_category = _rates(score_grid(record), scorers, "phenomenon", place)
        for category, target in by_category.items():
            matching = PROBES_BY_CATEGORY.get(category, ())
            rows += [
                {"predictor": name, "dataset": dataset, "category": category}
                | _correlation(values, target)
                for name, values in predictors.items()
                if category == POOLED or name in matching
            ]
        if place == 1 and POOLED in by_category:
            predictors[dataset] = by_category[POOLED].values
    columns = ["predictor", "dataset", "category", "spearman", "ci_low", "ci_high", "n", "pairs"]
    return pd.DataFrame(rows, columns=columns)


def probe_weights(profile: pd.DataFrame, probes: list[str]) -> dict[str, float]:
    """A category's share of the penalty for major errors, split equally among its probes."""
    shares = profile[profile["severity"] == MAJOR].groupby("category")["penalty_share"].sum()
    weights: dict[str, float] = {}
    for category, matching in PROBES_BY_CATEGORY.items():
        present = [probe for probe in matching if probe in probes]
        weights |= {probe: shares.get(category, 0) / len(present) for probe in present}
    return {probe: weight / sum(weights.values()) for probe, weight in weights.items() if weight}


def _cards(probes: dict[str, Floats], profile: pd.DataFrame) -> Iterator[tuple[str, Floats]]:
    yield CARD, np.mean(list(probes.values()), axis=0)
    if weights := probe_weights(profile, list(probes)):
        yield WEIGHTED_CARD, np.sum([probes[p] * weight for p, weight in weights.items()], axis=0)


def _rates(grid: ScoreGrid, scorers: pd.DataFrame, by: str, stream: int) -> dict[str, _Rates]:
    """For all items and each large enough group. Each `stream` has its own draws."""
    columns = scorers.merge(grid.scorers.reset_index())["index"].to_numpy()
    credit = error_measures(grid)["discrimination"].values[:, columns]
    resampling = replace(grid.resampling, seed=grid.resampling.seed + stream)
    groups = [(POOLED, grid.items), *grid.items.groupby(by)]
    rates = {}
    for name, own in groups:
        sentences = own["source_id"].nunique()
        if len(own) >= FEWEST_ITEMS and sentences >= FEWEST_SENTENCES:
            counts = grid.items.index.isin(own.index)[:, None] & ~np.isnan(credit)
            totals = cluster_totals(np.hstack([np.where(counts, credit, 0), counts]), grid.clusters)
            values = ratio(*np.hsplit(replicated(totals, resampling), 2))
            rates[str(name)] = _Rates(values, len(own), sentences)
    return rates


def _correlation(predictor: Floats, target: _Rates) -> dict[str, object]:
    from scipy.stats import rankdata

    n = predictor.shape[1]
    # Rounded, so that equal rates tie however they were summed.
    x, y = (rankdata(own.round(12), axis=1) - (n + 1) / 2 for own in (predictor, target.values))
    rho = ratio((x * y).sum(axis=1), np.sqrt((x**2).sum(axis=1) * (y**2).sum(axis=1)))
    if n < FEWEST_SCORES:
        rho[:] = np.nan
    found = {name: own.item() for name, own in intervals(rho[:, None], target.sentences).items()}
    return {"spearman": found.pop("value"), **found, "n": n, "pairs": target.pairs}
