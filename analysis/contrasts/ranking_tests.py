"""Which differences in the ranking are significant, and what a sweep's best layer is worth.

A score's best layer would be flattered by the sentences that chose it. So in a sweep, half of the
sentences choose each score's layer, and scores are measured and compared on the other half.
"""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.details import choosing_sources, tests_between
from metricprobe.analysis.contrasts.measures import error_measures, stacked
from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.labels.naming import leading_scores
from metricprobe.analysis.stats.resampling import Floats, Mask
from metricprobe.analysis.stats.significance import COMPARISON
from metricprobe.analysis.stats.strata import mean_of_rates
from metricprobe.core.frames import ESTIMATE, SCORER

CURVE = ["metric", "encoder"]
TEST_COLUMNS = ["among", "sentences", *COMPARISON]
HELD_OUT_COLUMNS = [*SCORER, *ESTIMATE, "selection_value", "is_baseline"]


def ranking_tests(
    grid: ScoreGrid, scorers: pd.DataFrame, strata: Sequence[Mask]
) -> dict[str, pd.DataFrame]:
    """`ranking_tests`, and for a sweep `ranking_held_out`.

    `scorers` are the grid's that are ranked, with `is_baseline`. All pairs of scores are one family
    of tests, and all pairs of one score's layers are another.
    """
    credit, scorers = error_measures(grid)["discrimination"].values, leading_scores(scorers)
    tests, tables, sentences = [], {}, "all"
    for _, layers in scorers[scorers.duplicated(CURVE, keep=False)].groupby(CURVE, sort=False):
        found = _tests(grid, credit, layers, strata)
        tests += [own.assign(among="layers", sentences=sentences) for own in found]
    if scorers.duplicated(CURVE).any():
        sources = grid.items["source_id"]
        chooses = sources.isin(choosing_sources(sources[np.any(strata, axis=0)], grid)).to_numpy()
        choosing, strata = ([own & half for own in strata] for half in (chooses, ~chooses))
        scorers, sentences = _held_out(grid, credit, scorers, choosing, strata), "held out"
        tables["ranking_held_out"] = scorers[HELD_OUT_COLUMNS].reset_index(drop=True)
    found = _tests(grid, credit, scorers[~scorers["is_baseline"]].sort_index(), strata)
    tests += [own.assign(among="scores", sentences=sentences) for own in found]
    tables["ranking_tests"] = stacked(tests, TEST_COLUMNS)
    return {name: table for name, table in tables.items() if len(table)}


def _held_out(
    grid: ScoreGrid,
    credit: Floats,
    scorers: pd.DataFrame,
    choosing: Sequence[Mask],
    measuring: Sequence[Mask],
) -> pd.DataFrame:
    """Each score at the layer that it does best with, or the lowest of those that are level."""
    seen, unseen = (
        pd.DataFrame(mean_of_rates(credit, half, grid.clusters, grid.resampling))
        for half in (choosing, measuring)
    )
    rows = scorers.join(unseen).assign(selection_value=seen["value"])
    rows = rows.dropna(subset=["value", "selection_value"])
    rows = rows.sort_values(["selection_value", "layer"], ascending=[False, True])
    return rows.drop_duplicates(CURVE).sort_values(["value", "is_baseline"], ascending=False)


def _tests(
    grid: ScoreGrid, credit: Floats, scorers: pd.DataFrame, strata: Sequence[Mask]
) -> Iterator[pd.DataFrame]:
    """On the items that all these scores have, unless that leaves a stratum empty."""
    values = credit[:, scorers.index]
    shared = [stratum & ~np.isnan(values).any(axis=1) for stratum in strata]
    if len(scorers) > 1 and all(stratum.any() for stratum in shared):
        weights = np.sum([stratum / stratum.sum() for stratum in shared], axis=0)
        at = weights > 0
        tests = tests_between(values[at], weights[at], scorers, grid.clusters[at], grid.resampling)
        yield tests.assign(statistic="discrimination")
