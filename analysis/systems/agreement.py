"""Agreement between metrics and human judgments, at the segment and the system level.

`rated` has a row an output, with columns `source_id`, `system`, `human` (higher is better) and the
scores. A row with no human score is left out on both sides. Where lower is better, scores are
negated, so that more agreement is always a higher number.
"""

from collections.abc import Sequence
from itertools import chain, combinations
from typing import NamedTuple

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.measures import stacked
from metricprobe.analysis.stats.correlation import kendall, pearson, spearman
from metricprobe.analysis.stats.resampling import (
    Floats,
    Integers,
    Interval,
    Resampling,
    as_column,
    block_sizes,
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
    corpus_scores,
    system_totals,
)
from metricprobe.analysis.systems.pairwise import (
    calibrate_ties,
    differences,
    soft_pairwise_accuracy,
    soft_pairwise_draws,
    system_agreement,
)
from metricprobe.core.errors import UserError
from metricprobe.core.frames import GROUP, SCORER, SUMMARY_COLUMNS, frame_of

_CORRELATIONS = {"pearson": pearson, "spearman": spearman, "kendall": kendall}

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
        sums = replicated(totals.reshape(len(totals), -1), resampling)
        return scorer.sign * corpus_scores(aggregate, sums.reshape(-1, *totals.shape[1:]))

    @property
    def human_column(self) -> ScoreColumn:
        return ScoreColumn("human", aggregate=Aggregate(as_column(self.table["human"])))

    @property
    def n_sources(self) -> int:
        return int(self.sources.max()) + 1

    @property
    def units(self) -> float:
        return float(effective_clusters(np.bincount(self.sources).astype(float)))


def agreement(
    rated: pd.DataFrame,
    scorers: Sequence[ScoreColumn],
    resampling: Resampling,
    *,
    dataset: str,
    dimension: str = "human",
) -> Agreement:
    """Summary rows with clustered intervals, and paired tests between the scorers.

    The system level needs two systems. The tests of one level and statistic are a family.
    """
    ratings, names = _ratings(rated), frame_of((one.labels for one in scorers), SCORER)
    levels = {"segment": (_segment_level, len(ratings.rows))}
    if ratings.systems.max() > 0:
        levels["system"] = (_system_level, int(ratings.systems.max()) + 1)
    summaries, comparisons = [], []
    for design, (measure, n) in levels.items():
        found = [measure(ratings, scorer, resampling) for scorer in scorers]
        for statistic in found[0] if found else []:
            replicates = np.column_stack([one[statistic] for one in found])
            labels: dict[str, str | int] = {"probe": dataset, "phenomenon": dimension, "n": n}
            labels |= {"design": design, "statistic": statistic, "n_sources": ratings.n_sources}
            summaries.append(names.assign(**labels, **intervals(replicates, ratings.units)))
            comparisons.append(_paired_tests(replicates, names, ratings.units).assign(**labels))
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
    ratings = _ratings(rated)
    ours, theirs = (
        np.sign(differences(ratings.system_scores(one, resampling)))
        for one in (scorer, ratings.human_column)
    )
    agree = np.where(np.isnan(ours + theirs), np.nan, ours == theirs)
    if alpha is not None:
        gaps = differences(ratings.by_system(ratings.human))
        agree = agree[:, [_wilcoxon_p(pair) < alpha for pair in gaps.T]]
    shares = as_column(ratio(agree.sum(axis=1), agree.shape[1]))
    accuracy = Interval(*(part.item() for part in intervals(shares, ratings.units).values()))
    return SystemPairs(int(agree[0].sum()), agree.shape[1], accuracy)


def _ratings(rated: pd.DataFrame) -> _Ratings:
    human = rated["human"].to_numpy(float)
    rows = np.flatnonzero(np.isfinite(human))
    if len(rows) < 2:
        raise UserError("Fewer than two rows have a human score. Fill the `human` column.")
    sources, systems = (cluster_codes(rated[name].iloc[rows]) for name in ["source_id", "system"])
    return _Ratings(rated, rows, human[rows], sources, systems)


def _segment_level(ratings: _Ratings, scorer: ScoreColumn, resampling: Resampling) -> Replicates:
    scores, human, sources = ratings.scores(scorer), ratings.human, ratings.sources
    n_sources = ratings.n_sources
    parts: dict[str, list[Floats]] = {name: [] for name in _CORRELATIONS}
    for block in chain([np.ones((1, n_sources))], bootstrap_weights(n_sources, resampling)):
        for draws in np.array_split(block, len(block_sizes(len(block), len(scores)))):
            weights = draws.T[sources]
            for name, correlate in _CORRELATIONS.items():
                parts[name].append(correlate(scores, human, weights))
    found = {name: np.concatenate(values) for name, values in parts.items()}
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
    if not np.isnan(differences(theirs)).all():
        value = soft_pairwise_accuracy(ours, theirs, resampling)
        drawn = soft_pairwise_draws(ours, theirs, resampling)
        found["soft_pairwise_accuracy"] = np.append(value, drawn)
    return found


def _paired_tests(replicates: Floats, names: pd.DataFrame, clusters: float) -> pd.DataFrame:
    pairs = list(combinations(comparable(names), 2))
    gaps = replicates[:, [i for i, _ in pairs]] - replicates[:, [j for _, j in pairs]]
    p = np.array([bootstrap_p(gap[0], gap[1:], clusters) for gap in gaps.T])
    return pair_labels(names, pairs).assign(**intervals(gaps, clusters), p=p, p_holm=holm(p))


def _wilcoxon_p(gaps: Floats) -> float:
    from scipy.stats import wilcoxon

    gaps = gaps[~np.isnan(gaps)]
    return float(wilcoxon(gaps).pvalue) if gaps.any() else 1.0
