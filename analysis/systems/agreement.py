"""Agreement between metrics and human judgments, at the segment and the system level.

`rated` has a row an output, with columns `source_id`, `system`, `human` (higher is better) and the
scores. A row with no human score is left out on both sides, and so is, for one metric, a row that
lacks a text that it needs. A pair in which it withheld a score earns what a tie does: nothing.
Where lower is better, scores are negated, so that more agreement is always a higher number.
"""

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
    rounding_error,
)
from metricprobe.analysis.stats.significance import (
    COMPARISON,
    FEWEST_CLUSTERS,
    bootstrap_test,
    comparable,
    holm,
    pair_labels,
)
from metricprobe.analysis.systems.aggregation import ScoreColumn, blocks, system_totals
from metricprobe.analysis.systems.limits import require_agreement_size
from metricprobe.analysis.systems.pairwise import (
    calibrate_ties,
    soft_pairwise_accuracy,
    soft_pairwise_draws,
    source_leads,
)
from metricprobe.analysis.systems.system_pairs import RatedPairs, Verdicts, system_agreement
from metricprobe.core.errors import UserError
from metricprobe.core.frames import BOUNDS, ESTIMATE, GROUP, SCORER, SUMMARY_COLUMNS, frame_of

_LEVELS = ("segment", "system")
_CORRELATIONS = ("pearson", "spearman", "kendall")
_HUMAN = ScoreColumn("human")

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
        return scorer.sign * scorer.row_scores(self.table)[self.rows]

    def totals(self, statistics: Floats) -> Floats:
        """A system has none for a source if one of its outputs for it has none."""
        totals = system_totals(statistics, self.sources, self.systems)
        withheld = np.isnan(statistics).any(axis=1)
        totals[self.sources[withheld], self.systems[withheld]] = 0
        return totals

    def by_system(self, values: Floats) -> Floats:
        """A row a source and a column a system."""
        totals = self.totals(as_column(values))
        return ratio(totals[..., 0], totals[..., 1])

    def verdicts(self, scorer: ScoreColumn, resampling: Resampling) -> Verdicts:
        aggregate = scorer.aggregate_in(self.table)
        statistics = np.where(scorer.is_scored(self.table)[:, None], aggregate.statistics, np.nan)
        tolerance = resampling.tolerance(self.scores(scorer))
        return Verdicts(aggregate, self.totals(statistics[self.rows]), scorer.sign, tolerance)

    def interval(self, replicates: Floats, units: float) -> Interval:
        if self.units < FEWEST_CLUSTERS:
            return Interval(replicates[0], np.nan, np.nan)
        return Interval(*(part.item() for part in intervals(as_column(replicates), units).values()))

    def varied_sources(self, values: Floats) -> int:
        """How many sources have a value other than the commonest, the rest counting as one.

        A correlation rests on these alone, however many sources there are.
        """
        known = ~np.isnan(values)
        if not known.any():
            return 0
        ranks = np.unique(values[known], return_inverse=True)[1]
        return 1 + len(np.unique(self.sources[known][ranks != np.bincount(ranks).argmax()]))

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
    scores: Floats
    levels: dict[str, Replicates]

    def estimate(self, level: str, statistic: str, less: "_Measured | None" = None) -> _Cells:
        """With `less`, which is on the same rows, the difference and its test."""
        n = len(self.ratings.rows) if level == "segment" else self.ratings.n_systems
        cells = {"n": n, "n_sources": self.ratings.n_sources}
        if any(statistic not in one.levels[level] for one in (self, less or self)):
            return cells
        replicates, units = self.levels[level][statistic], self._units(statistic)
        if less is None:
            return cells | dict(zip(BOUNDS, self.ratings.interval(replicates, units), strict=True))
        # Two metrics that are the same on most sources differ by the evidence of the others.
        differing = np.unique(self.ratings.sources[self.scores != less.scores])
        units = min(max(units, less._units(statistic)), len(differing))
        gaps = replicates - less.levels[level][statistic]
        interval, p = bootstrap_test(gaps[0], gaps[1:], units)
        return cells | dict(zip(BOUNDS, interval, strict=True)) | {"p": p}

    def _units(self, statistic: str) -> float:
        sides = (self.scores, self.ratings.human) if statistic in _CORRELATIONS else ()
        return min([self.ratings.units, *map(self.ratings.varied_sources, sides)])


def agreement(
    rated: pd.DataFrame,
    scorers: Sequence[ScoreColumn],
    resampling: Resampling,
    *,
    dataset: str,
    dimension: str = "human",
) -> Agreement:
    """Summary rows with clustered intervals, and paired tests between the scorers.

    The system level needs two systems with a rated source in common. Two scorers are tested on the
    rows that both were asked for, and the tests of one level and statistic are a family.
    """
    is_rated, names = _is_rated(rated, resampling), frame_of((s.labels for s in scorers), SCORER)
    masks = [is_rated & scorer.is_asked(rated) for scorer in scorers]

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
    ratings = _Ratings.of(rated, _is_rated(rated, resampling) & scorer.is_asked(rated))
    none = SystemPairs(0, 0, Interval(np.nan, np.nan, np.nan))
    if not len(ratings.rows):
        return none
    metric, human = (ratings.verdicts(one, resampling) for one in (scorer, _HUMAN))
    pairs = RatedPairs.of(metric.has_score, human.has_score)
    if alpha is not None:
        means = ratings.by_system(ratings.human)
        kept = np.array([_wilcoxon_p(means[:, pair]) < alpha for pair in pairs.systems.T], bool)
        pairs = RatedPairs(pairs.systems[:, kept], pairs.answered[kept])
    if not (count := len(pairs.answered)):
        return none
    shares = system_agreement(metric, human, pairs, resampling)["pairwise_accuracy"]
    accuracy = ratings.interval(shares, ratings.units)
    return SystemPairs(round(accuracy.value * count), count, accuracy)


def _is_rated(rated: pd.DataFrame, resampling: Resampling) -> Mask:
    is_rated: Mask = np.isfinite(rated["human"].to_numpy(float))
    if is_rated.sum() < 2:
        raise UserError("Fewer than two rows have a human score. Fill the `human` column.")
    require_agreement_size(rated.loc[is_rated, ["source_id", "system"]], resampling)
    return is_rated


def _measure(ratings: _Ratings, scorer: ScoreColumn, resampling: Resampling) -> _Measured:
    found: dict[str, Replicates] = {level: {} for level in _LEVELS}
    scores = ratings.scores(scorer)
    if np.count_nonzero(~np.isnan(scores)) > 1:
        scores = _without_noise(scores, resampling)
        found["segment"] = _segment_level(ratings, scores, resampling)
        found["system"] = _system_level(ratings, scorer, scores, resampling)
    # A draw in which one side is constant shows no agreement, and must count in the interval.
    for replicates in found.values():
        for name in replicates.keys() & _CORRELATIONS:
            replicates[name][1:] = np.nan_to_num(replicates[name][1:])
    return _Measured(ratings, scores, found)


def _without_noise(scores: Floats, resampling: Resampling) -> Floats:
    """Scores that differ only in their last digits become equal, as do scores that all tie."""
    distinct, places = np.unique(scores, return_inverse=True)
    is_constant = np.nanmax(scores) - distinct[0] <= resampling.tolerance(scores)
    repeats = np.diff(distinct, prepend=np.nan) <= (
        np.inf if is_constant else rounding_error(scores)
    )
    return np.asarray(distinct[~repeats][np.cumsum(~repeats) - 1][places])


def _segment_level(ratings: _Ratings, scores: Floats, resampling: Resampling) -> Replicates:
    human, sources, n_sources = ratings.human, ratings.sources, ratings.n_sources
    known = ~np.isnan(scores)
    correlations, parts = Correlations(scores[known], human[known]), []
    counts = np.column_stack([np.bincount(sources, known), np.bincount(sources)])
    for block in chain([np.ones((1, n_sources))], bootstrap_weights(n_sources, resampling)):
        for draws in blocks(len(block), len(scores)):
            rows = block[draws] @ counts
            answered = ratio(*(rows * (rows - 1)).T)  # the share of pairs that have both scores
            own = correlations(block[draws].T[sources[known]])
            parts.append({name: answered * values for name, values in own.items()})
    found = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    if n_sources < len(scores):
        accuracies = calibrate_ties(scores, human, sources).accuracies
        totals = np.column_stack([np.nan_to_num(accuracies), ~np.isnan(accuracies)])
        found["calibrated_accuracy"] = ratio(*replicated(totals, resampling).T)
    return found


def _system_level(
    ratings: _Ratings, scorer: ScoreColumn, scores: Floats, resampling: Resampling
) -> Replicates:
    metric, human = (ratings.verdicts(one, resampling) for one in (scorer, _HUMAN))
    pairs = RatedPairs.of(metric.has_score, human.has_score)
    if not len(pairs.answered):
        return {}
    ours, theirs = ratings.by_system(scores), ratings.by_system(ratings.human)
    value = soft_pairwise_accuracy(ours, theirs, resampling)
    soft = np.append(value, soft_pairwise_draws(ours, theirs, resampling))
    return system_agreement(metric, human, pairs, resampling) | {"soft_pairwise_accuracy": soft}


def _wilcoxon_p(pair: Floats) -> float:
    from scipy.stats import wilcoxon

    gaps = source_leads(pair[~np.isnan(pair).any(axis=1)], np.arange(2))
    return float(wilcoxon(gaps).pvalue) if gaps.any() else 1.0
