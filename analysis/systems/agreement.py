"""Agreement between metrics and human judgments, at the segment and the system level.

`rated` has a row an output, with columns `source_id`, `system`, `human` (higher is better) and the
scores. A row with no human score is left out on both sides, and so is, for one metric, a row
that it has no score for. Where lower is better, scores are negated, so that more
agreement is always a higher number.
"""

import math
from collections.abc import Sequence
from functools import cache
from itertools import chain, combinations
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.measures import stacked
from metricprobe.analysis.stats.correlation import Correlations
from metricprobe.analysis.stats.resampling import (
    Floats,
    Integers,
    Interval,
    Mask,
    Resampling,
    as_column,
    bootstrap_weights,
    cluster_codes,
    effective_clusters,
    intervals,
    ratio,
    replicated,
)
from metricprobe.analysis.stats.significance import (
    COMPARISON,
    bootstrap_p,
    comparable,
    holm,
    pair_labels,
)
from metricprobe.analysis.systems.aggregation import (
    Aggregate,
    ScoreColumn,
    blocks,
    replicated_scores,
    system_totals,
)
from metricprobe.analysis.systems.limits import require_agreement_size
from metricprobe.analysis.systems.pairwise import (
    calibrate_ties,
    differences,
    rated_pairs,
    soft_pairwise_accuracy,
    soft_pairwise_draws,
    system_agreement,
)
from metricprobe.core.errors import UserError
from metricprobe.core.frames import ESTIMATE, GROUP, SCORER, SUMMARY_COLUMNS, frame_of

_LEVELS = ("segment", "system")

_Cells = dict[str, Any]
Replicates = dict[str, Floats]
"""For each statistic its value on the data, followed by its value in each bootstrap draw."""


class Agreement(NamedTuple):
    summary: pd.DataFrame
    comparisons: pd.DataFrame


class SystemPairs(NamedTuple):
    """How many pairs of systems a metric orders as the raters do, and how many there are."""

    hits: int
    pairs: int
    accuracy: Interval


class _Ratings(NamedTuple):
    table: pd.DataFrame
    rows: Integers
    """The positions in `table` of the rated rows, to which the arrays below belong."""
    human: Floats
    sources: Integers
    systems: Integers

    @classmethod
    def of(cls, table: pd.DataFrame, kept: Mask) -> "_Ratings":
        rows = np.flatnonzero(kept)
        codes = (cluster_codes(table[name].iloc[rows]) for name in ["source_id", "system"])
        return cls(table, rows, table["human"].to_numpy(float)[rows], *codes)

    def scores(self, scorer: ScoreColumn) -> Floats:
        return scorer.sign * scorer.segment_scores(self.table)[self.rows]

    def by_system(self, values: Floats) -> Floats:
        """A row a source and a column a system."""
        totals = system_totals(as_column(values), self.sources, self.systems)
        return ratio(totals[..., 0], totals[..., 1])

    def system_scores(self, scorer: ScoreColumn, resampling: Resampling) -> Floats:
        """A column a system: on the data, and then in each draw."""
        aggregate = scorer.aggregate_in(self.table)
        totals = system_totals(aggregate.statistics[self.rows], self.sources, self.systems)
        return scorer.sign * replicated_scores(aggregate, totals, resampling)

    @property
    def human_column(self) -> ScoreColumn:
        return ScoreColumn("human", aggregate=Aggregate(as_column(self.table["human"])))

    @property
    def n_sources(self) -> int:
        return int(self.sources.max(initial=-1)) + 1

    @property
    def n_systems(self) -> int:
        return int(self.systems.max(initial=-1)) + 1

    @property
    def units(self) -> float:
        return float(effective_clusters(np.bincount(self.sources).astype(float)))


class _Measured(NamedTuple):
    """One scorer's statistics on some of the rows."""

    ratings: _Ratings
    levels: dict[str, Replicates]

    def estimate(self, level: str, statistic: str, less: "_Measured | None" = None) -> _Cells:
        """With `less`, which is on the same rows, the difference and its test."""
        n = len(self.ratings.rows) if level == "segment" else self.ratings.n_systems
        cells = {"n": n, "n_sources": self.ratings.n_sources}
        if statistic not in self.levels[level]:
            return cells
        replicates, units = self.levels[level][statistic], self.ratings.units
        found = {}
        if less is not None:
            replicates = replicates - less.levels[level][statistic]
            found["p"] = bootstrap_p(replicates[0], replicates[1:], units)
        bounds = intervals(as_column(replicates), units)
        return cells | found | {name: part.item() for name, part in bounds.items()}


def agreement(
    rated: pd.DataFrame,
    scorers: Sequence[ScoreColumn],
    resampling: Resampling,
    *,
    dataset: str,
    dimension: str = "human",
) -> Agreement:
    """Summary rows with clustered intervals, and paired tests between the scorers.

    The system level needs two systems. Two scorers are tested on the rows that both have, and the
    tests of one level and statistic are a family.
    """
    is_rated, names = _is_rated(rated, resampling), frame_of((s.labels for s in scorers), SCORER)
    masks = [is_rated & scorer.is_scored(rated) for scorer in scorers]

    @cache
    def measured(scorer: ScoreColumn, kept: bytes) -> _Measured:
        return _measure(_Ratings.of(rated, np.frombuffer(kept, bool)), scorer, resampling)

    pairs = list(combinations(comparable(names), 2))
    own = [measured(scorer, mask.tobytes()) for scorer, mask in zip(scorers, masks, strict=True)]
    shared = [
        [measured(scorers[one], (masks[i] & masks[j]).tobytes()) for one in (i, j)]
        for i, j in pairs
    ]
    summaries, comparisons = [], []
    for level in _LEVELS:
        for statistic in dict.fromkeys(name for one in own for name in one.levels[level]):
            labels = {"probe": dataset, "phenomenon": dimension}
            labels |= {"design": level, "statistic": statistic}
            found = frame_of([one.estimate(level, statistic) for one in own], ESTIMATE)
            summaries.append(names.join(found).assign(**labels))
            gaps = [first.estimate(level, statistic, less=second) for first, second in shared]
            tests = pair_labels(names, pairs).join(frame_of(gaps, [*ESTIMATE, "p"]))
            comparisons.append(tests.assign(p_holm=holm(tests["p"]), **labels))
    return Agreement(
        stacked(summaries, SUMMARY_COLUMNS), stacked(comparisons, [*GROUP, *COMPARISON])
    )


def system_pair_accuracy(
    rated: pd.DataFrame, scorer: ScoreColumn, resampling: Resampling, *, alpha: float | None = None
) -> SystemPairs:
    """The share of system pairs whose metric and human differences agree (Kocmi et al. 2021).

    With `alpha`, only of the pairs that Wilcoxon's signed-rank test on the human segment scores
    separates at that level. The interval resamples sources and keeps the pairs fixed.
    """
    ratings = _Ratings.of(rated, _is_rated(rated, resampling) & scorer.is_scored(rated))
    if not len(ratings.rows):
        return SystemPairs(0, 0, Interval(np.nan, np.nan, np.nan))
    ours, theirs = (ratings.system_scores(s, resampling) for s in (scorer, ratings.human_column))
    kept = np.ones(math.comb(ratings.n_systems, 2), bool)
    if alpha is not None:
        human = combinations(ratings.by_system(ratings.human).T, 2)
        kept &= np.array([_wilcoxon_p(np.column_stack(pair)) < alpha for pair in human], bool)
    hits = np.zeros(len(ours))
    for draws in blocks(len(ours), max(len(kept), 1)):
        x, y = (np.sign(differences(side[draws]))[:, kept] for side in (ours, theirs))
        hits[draws] = np.where(np.isnan(x + y), np.nan, x == y).sum(axis=1)
    shares = as_column(ratio(hits, int(kept.sum())))
    accuracy = Interval(*(part.item() for part in intervals(shares, ratings.units).values()))
    return SystemPairs(int(hits[0]), int(kept.sum()), accuracy)


def _is_rated(rated: pd.DataFrame, resampling: Resampling) -> Mask:
    is_rated: Mask = np.isfinite(rated["human"].to_numpy(float))
    if is_rated.sum() < 2:
        raise UserError("Fewer than two rows have a human score. Fill the `human` column.")
    require_agreement_size(rated.loc[is_rated, ["source_id", "system"]], resampling)
    return is_rated


def _measure(ratings: _Ratings, scorer: ScoreColumn, resampling: Resampling) -> _Measured:
    levels: dict[str, Replicates] = {level: {} for level in _LEVELS}
    if len(ratings.rows) > 1:
        levels["segment"] = _segment_level(ratings, scorer, resampling)
    if ratings.n_systems > 1:
        levels["system"] = _system_level(ratings, scorer, resampling)
    return _Measured(ratings, levels)


def _segment_level(ratings: _Ratings, scorer: ScoreColumn, resampling: Resampling) -> Replicates:
    scores, human, sources = ratings.scores(scorer), ratings.human, ratings.sources
    n_sources = ratings.n_sources
    correlations = Correlations(scores, human)
    parts = [
        correlations(block[draws].T[sources])
        for block in chain([np.ones((1, n_sources))], bootstrap_weights(n_sources, resampling))
        for draws in blocks(len(block), len(scores))
    ]
    found = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    if n_sources < len(scores):
        accuracies = calibrate_ties(scores, human, sources).accuracies
        totals = np.column_stack([np.nan_to_num(accuracies), ~np.isnan(accuracies)])
        found["calibrated_accuracy"] = ratio(*replicated(totals, resampling).T)
    return found


def _system_level(ratings: _Ratings, scorer: ScoreColumn, resampling: Resampling) -> Replicates:
    found = system_agreement(
        *(ratings.system_scores(one, resampling) for one in (scorer, ratings.human_column))
    )
    ours, theirs = ratings.by_system(ratings.scores(scorer)), ratings.by_system(ratings.human)
    if rated_pairs(theirs).size:
        value = soft_pairwise_accuracy(ours, theirs, resampling)
        drawn = soft_pairwise_draws(ours, theirs, resampling)
        found["soft_pairwise_accuracy"] = np.append(value, drawn)
    return found


def _wilcoxon_p(pair: Floats) -> float:
    from scipy.stats import wilcoxon

    gaps = differences(pair[~np.isnan(pair).any(axis=1)]).ravel()
    return float(wilcoxon(gaps).pvalue) if gaps.any() else 1.0
