"""95% intervals that resample clusters. A cluster is all the items made from one sentence.

Every statistic here is a function of sums. So a sample shrinks to one row of sums per cluster, and
a whole bootstrap is one product of those rows with the number of times each cluster was drawn.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Annotated, Any, Literal, NamedTuple, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from pydantic import Field
from scipy.special import ndtr, ndtri, stdtrit

from metricprobe.core.errors import UserError
from metricprobe.core.options import Options

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Mask = NDArray[np.bool_]

MOST_DRAWS = 100_000
LEVEL = 0.05
"""Every test's significance level. An interval holds the values that the test would not reject."""
_TAIL = LEVEL / 2
_Z = float(-ndtri(_TAIL))
_BLOCK_CELLS = 2**21
# Below either count the bootstrap of a rate covers too little, and Wilson's interval takes over.
_ENOUGH_CLUSTERS = 50
ENOUGH_RARE_OUTCOMES = 20
_ASSUMED_OUTCOMES = 2
_MOST_SPREADS = 100


@dataclass(frozen=True)
class Resampling(Options):
    """The settings of every interval and test."""

    seed: Annotated[int, Field(ge=0)] = 0
    draws: Annotated[int, Field(ge=2, le=MOST_DRAWS)] = 2000
    tie_tolerance: Annotated[float, Field(ge=0)] = 1e-6
    """Two scores that differ by no more than this share of their metric's scale are tied."""

    @classmethod
    def of(cls, config: Mapping[str, Any]) -> Self:
        """From a run's config, in which each is a top-level key."""
        return cls(**{own.name: config[own.name] for own in fields(cls) if own.name in config})

    def tolerance(self, scores: ArrayLike) -> float:
        """The largest difference that is a tie, given all the scores (not margins) of one metric.

        Rounding errors grow with the size of a score, so the scale is their typical size. Above 1
        it is at most a hundred times their spread, lest a large offset hide real differences.
        Each distinct score counts once, so neither an outlier nor a stated worst value moves it.
        """
        values = np.asarray(scores, dtype=float)
        distinct = np.unique(values[np.isfinite(values)])
        if not len(distinct):
            return 0.0
        spread = _typical_size(distinct - distinct[len(distinct) // 2])
        return self.tie_tolerance * min(_typical_size(distinct), max(_MOST_SPREADS * spread, 1))


class Interval(NamedTuple):
    value: float
    low: float
    high: float


class Measure(NamedTuple):
    """What a statistic is made from: a row an item, a column a score, NaN where there is none."""

    values: Floats
    kind: Literal["rate", "mean", "effect_size"]


def proportion_interval(hits: ArrayLike, clusters: ArrayLike, resampling: Resampling) -> Interval:
    """The share of hits, where `clusters` labels each one. NaN is left out."""
    return _single(Measure(as_column(hits), "rate"), clusters, resampling)


def mean_interval(values: ArrayLike, clusters: ArrayLike, resampling: Resampling) -> Interval:
    """The mean, where `clusters` labels each value. One cluster gives no interval."""
    return _single(Measure(as_column(values), "mean"), clusters, resampling)


def estimate(measures: Sequence[Measure], clusters: Integers, resampling: Resampling) -> Floats:
    """Value, low, high, n and the number of clusters, as an array of 5 x measures x scores."""
    moments = [_moments(measure, clusters) for measure in measures]
    totals = np.hstack([part for parts in moments for part in parts])
    n_scores = measures[0].values.shape[1]
    drawn = iter(np.hsplit(bootstrap_totals(totals, resampling), totals.shape[1] // n_scores))
    estimates = [
        _estimate(measure, parts, [next(drawn) for _ in parts])
        for measure, parts in zip(measures, moments, strict=True)
    ]
    return np.stack(estimates, axis=1)


def cluster_codes(clusters: ArrayLike | pd.Series) -> Integers:
    """Clusters numbered in the order of their names, so that the order of rows moves no draw."""
    codes, _ = pd.factorize(pd.Series(np.asarray(clusters)), sort=True, use_na_sentinel=False)
    return codes.astype(np.int64)


def cluster_totals(values: Floats, clusters: Integers) -> Floats:
    """A row of sums for each cluster that occurs, in the order of their codes."""
    order = np.argsort(clusters, kind="stable")
    starts = np.flatnonzero(np.diff(clusters[order], prepend=-1))
    return np.add.reduceat(values[order], starts, axis=0)


def bootstrap_weights(n_clusters: int, resampling: Resampling) -> Iterator[Floats]:
    """How often each cluster is drawn, one row per draw, in blocks of bounded size."""
    rng = np.random.default_rng(resampling.seed)
    for rows in block_sizes(resampling.draws, n_clusters):
        picks = rng.integers(n_clusters, size=(rows, n_clusters), dtype=np.int32)
        picks += np.arange(rows, dtype=np.int32)[:, None] * n_clusters  # one count for all rows
        yield np.bincount(picks.ravel(), minlength=picks.size).reshape(picks.shape).astype(float)


def block_sizes(draws: int, width: int) -> list[int]:
    most = max(1, _BLOCK_CELLS // width)
    return [min(most, draws - start) for start in range(0, draws, most)]


def weighted_totals(totals: Floats, weights: Iterable[Floats]) -> Floats:
    """Weights times totals. Columns often repeat (counts do), and are multiplied once."""
    seen: dict[bytes, int] = {}
    originals = [seen.setdefault(column.tobytes(), i) for i, column in enumerate(totals.T)]
    kept, places = np.unique(originals, return_inverse=True)
    distinct = totals[:, kept]
    return np.vstack([block @ distinct for block in weights])[:, places]


def bootstrap_totals(totals: Floats, resampling: Resampling) -> Floats:
    """The column sums of `totals`, one row per cluster, in each draw."""
    return weighted_totals(totals, bootstrap_weights(len(totals), resampling))


def effective_clusters(counts: Floats) -> Floats:
    """How many clusters of equal size these are worth (Kish 1965), for each column of counts."""
    return ratio(counts.sum(axis=0) ** 2, (counts**2).sum(axis=0))


def percentile_bounds(value: Floats, draws: Floats, clusters: Floats | float) -> Floats:
    """Low and high of each column of draws, of which the undefined ones are left out.

    The percentiles are Hesterberg's (2015) expanded ones, which correct the bootstrap's narrowness
    in small samples and tend to 2.5 and 97.5. Deviations: n is the effective number of clusters,
    and an interval that would miss the value itself, as biased draws can, is stretched to it.
    """
    tail = ndtr(-student_quantile(clusters) * np.sqrt(ratio(clusters, clusters - 1)))
    last = np.maximum(np.count_nonzero(~np.isnan(draws), axis=0) - 1, 0)
    place = np.nan_to_num(np.stack([tail * last, (1 - tail) * last]))
    ordered = np.sort(draws, axis=0)
    below = np.take_along_axis(ordered, np.floor(place).astype(int), axis=0)
    above = np.take_along_axis(ordered, np.ceil(place).astype(int), axis=0)
    low, high = np.where(np.isnan(tail), np.nan, below + (above - below) * (place % 1))
    return np.stack([np.minimum(low, value), np.maximum(high, value)])


def replicated(totals: Floats, resampling: Resampling) -> Floats:
    """The column sums of `totals` on the data, and then in each draw."""
    return np.vstack([totals.sum(axis=0), bootstrap_totals(totals, resampling)])


def intervals(replicates: Floats, clusters: Floats | float) -> dict[str, Floats]:
    """The value and bounds of each column, whose first row is the data's and the rest draws."""
    low, high = percentile_bounds(replicates[0], replicates[1:], np.atleast_1d(clusters))
    return {"value": replicates[0], "ci_low": low, "ci_high": high}


def wilson_bounds(rate: Floats, size: Floats) -> Floats:
    """Low and high of Wilson's (1927) score interval."""
    pull = ratio(_Z**2, size)
    centre = (rate + pull / 2) / (1 + pull)
    half = np.sqrt(rate * (1 - rate) * pull + pull**2 / 4) / (1 + pull)
    # Rounding must not leave a rate of 0 or 1 outside its own interval.
    return np.stack([np.clip(centre - half, 0, rate), np.clip(centre + half, rate, 1)])


def effective_size(rate: Floats, variance: Floats, clusters: Floats) -> Floats:
    """How many independent items would give this variance (Korn and Graubard 1998).

    Deviation: never fewer than the effective clusters, which is what items that always agree within
    a cluster are worth, and what is assumed when a rate of 0 or 1 shows no variance.
    """
    size = ratio(rate * (1 - rate), variance) * (_Z / student_quantile(clusters)) ** 2
    return np.fmax(size, clusters)


def student_quantile(clusters: Floats | float) -> Floats:
    return np.asarray(stdtrit(np.maximum(clusters - 1, 1), 1 - _TAIL))


def ratio(top: Floats | float, bottom: Floats | float) -> Floats:
    """A quotient that is NaN, with no warning, where the divisor is zero."""
    return np.asarray(top / np.where(bottom == 0, np.nan, bottom))


def as_column(values: ArrayLike) -> Floats:
    return np.asarray(values, dtype=float).reshape(-1, 1)


def rounding_error(scores: Floats) -> float:
    """How far apart arithmetic may leave sums or differences of these scores that are equal."""
    return 1e-14 * _typical_size(scores[np.isfinite(scores)])


def _typical_size(values: Floats) -> float:
    """The lower median of the absolute values other than zero."""
    sizes = np.abs(values[values != 0])
    return float(np.quantile(sizes, 0.5, method="lower")) if len(sizes) else 0.0


def _single(measure: Measure, clusters: ArrayLike, resampling: Resampling) -> Interval:
    codes = cluster_codes(clusters)
    if len(codes) != len(measure.values):
        raise UserError(f"{len(measure.values)} values have {len(codes)} clusters. Give one each.")
    if not len(codes):
        return Interval(np.nan, np.nan, np.nan)
    return Interval(*estimate([measure], codes, resampling)[:3, 0, 0].tolist())


def _moments(measure: Measure, clusters: Integers) -> list[Floats]:
    """Each cluster's count and sum, and for an effect size its sum of squares."""
    present = ~np.isnan(measure.values)
    values = np.where(present, measure.values, 0)
    powers = [present.astype(float), values]
    if measure.kind == "effect_size":
        powers.append(values**2)
    return [cluster_totals(power, clusters) for power in powers]


def _estimate(measure: Measure, moments: list[Floats], drawn: list[Floats]) -> Floats:
    statistic = _effect_size if measure.kind == "effect_size" else _mean
    counts = moments[0]
    value = statistic([moment.sum(axis=0) for moment in moments])
    bounds = percentile_bounds(value, statistic(drawn), effective_clusters(counts))
    if measure.kind == "rate":
        bounds = _rate_bounds(value, counts, moments[1], bounds)
    return np.vstack([value, bounds, counts.sum(axis=0), np.count_nonzero(counts, axis=0)])


def _rate_bounds(rate: Floats, counts: Floats, hits: Floats, bootstrap: Floats) -> Floats:
    n, clusters = counts.sum(axis=0), effective_clusters(counts)
    spread = ((hits - rate * counts) ** 2).sum(axis=0)
    variance = ratio(spread * clusters, n**2 * (clusters - 1))
    size = np.minimum(effective_size(rate, variance, clusters), n)
    rarer = np.minimum(rate, 1 - rate)
    trusted = (clusters >= _ENOUGH_CLUSTERS) & (size * rarer >= ENOUGH_RARE_OUTCOMES)
    # With few failures the intra-cluster correlation is unknown, so assume some correlated ones.
    size = (n * rarer + _ASSUMED_OUTCOMES) / (n * rarer / size + _ASSUMED_OUTCOMES / clusters)
    return np.where(trusted, bootstrap, wilson_bounds(rate, size))


def _mean(moments: list[Floats]) -> Floats:
    return ratio(moments[1], moments[0])


def _effect_size(moments: list[Floats]) -> Floats:
    """Cohen's d for paired differences: 0 if all are zero, else undefined without spread."""
    n, total, squares = moments
    mean = ratio(total, n)
    scatter = squares - total * mean
    # What is left of a constant after the subtraction is rounding, not spread.
    scatter = np.where(scatter > 1e-12 * squares, scatter, 0)
    return np.where((squares == 0) & (n > 0), 0, ratio(mean, np.sqrt(ratio(scatter, n - 1))))
