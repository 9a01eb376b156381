"""The difference between two versions of one statistic, with its interval and its test."""

from dataclasses import replace
from itertools import chain

import numpy as np

from metricprobe.analysis.stats.correlation import Correlations
from metricprobe.analysis.stats.resampling import (
    LEVEL,
    MOST_DRAWS,
    Floats,
    Integers,
    Interval,
    Resampling,
    as_column,
    block_sizes,
    bootstrap_weights,
    cluster_totals,
    effective_clusters,
    ratio,
    rounding_error,
)
from metricprobe.analysis.stats.significance import (
    bootstrap_test,
    flipped_totals,
    permutation_interval,
    permutation_p,
)

PAIRED = ["before", "after", "difference", "ci_low", "ci_high", "p", "n", "n_sources", "n_changed"]
"""`n_changed` counts the clusters in which the versions differ."""

_UNCHANGED = 1e-6
_SMALL_P = 0.005


def paired_means(values: Floats, clusters: Integers, resampling: Resampling) -> dict[str, float]:
    """A sign-flip test of the columns before and after, whose unit is about one item's range."""
    shared = ~np.isnan(values).any(axis=1)
    if not shared.any():
        before, after = ratio(np.nansum(values, axis=0), (~np.isnan(values)).sum(axis=0))
        sizes = {"n": len(values), "n_sources": len(np.unique(clusters)), "n_changed": 0}
        return dict.fromkeys(PAIRED, np.nan) | {"before": before, "after": after, **sizes}
    gaps = np.diff(values[shared], axis=1)
    totals = cluster_totals(np.hstack([gaps, np.ones_like(gaps)]), clusters[shared])
    totals[np.abs(totals) < _UNCHANGED] = 0
    changed, n = totals[totals[:, 0] != 0, 0], len(gaps)
    flipped, balance = flipped_totals(totals, _with_enough_draws(resampling)).T / n
    difference = changed.sum() / n
    p = permutation_p(difference, flipped)
    if p < _SMALL_P:  # a correction multiplies it, so the number of draws must not be its floor
        p = _finer_p(changed, resampling)
    units = effective_clusters(totals[:, 1]).item()
    interval = _with_unseen(permutation_interval(difference, flipped, balance), p, units)
    found = *values[shared].mean(axis=0), *interval, p, n, len(totals), len(changed)
    return dict(zip(PAIRED, found, strict=True))


def paired_kendall(
    scores: Floats, human: Floats, clusters: Integers, resampling: Resampling
) -> dict[str, float]:
    """A bootstrap test of Kendall's τ of the columns before and after. `clusters` has no gaps."""
    before, after = (
        _kendall_draws(own, human, clusters, _with_enough_draws(resampling)) for own in scores.T
    )
    units = effective_clusters(np.bincount(clusters).astype(float)).item()
    is_same = (scores[:, 0] == scores[:, 1]) | np.isnan(scores).all(axis=1)
    changed, gaps = len(np.unique(clusters[~is_same])), after - before
    # Versions that are the same on most clusters differ by the evidence of the others.
    interval, p = bootstrap_test(gaps[0], gaps[1:], min(units, changed or units))
    sizes = len(human), clusters.max() + 1, changed
    found = before[0], after[0], *_with_unseen(interval, p, units), p, *sizes
    return dict(zip(PAIRED, found, strict=True))


def _finer_p(totals: Floats, resampling: Resampling) -> float:
    """From the most draws, or by Hoeffding's (1963) bound if that is below what they can show."""
    bound = float(2 * np.exp(-(totals.sum() ** 2) / (2 * (totals**2).sum())))
    if bound < 1 / MOST_DRAWS:
        return bound
    flipped = flipped_totals(as_column(totals), replace(resampling, draws=MOST_DRAWS))
    return permutation_p(totals.sum(), flipped[:, 0])


def _with_enough_draws(resampling: Resampling) -> Resampling:
    """With few draws no test could reject, and every regression would pass."""
    return replace(resampling, draws=max(resampling.draws, Resampling.draws))


def _with_unseen(interval: Interval, p: float, clusters: float) -> Interval:
    """Widened by the share of clusters that could change with none of them in the sample.

    Or ten unchanged pairs would prove two versions equal. A zero that the test rejects stays out.
    """
    value, low, high = interval
    reach = 1 - (LEVEL / 2) ** (1 / clusters)
    return Interval(
        value,
        low if p < LEVEL and value > 0 else np.minimum(low, max(value - reach, -1)),
        high if p < LEVEL and value < 0 else np.maximum(high, min(value + reach, 1)),
    )


def _kendall_draws(
    scores: Floats, human: Floats, clusters: Integers, resampling: Resampling
) -> Floats:
    """On the data and then in each draw. A pair with a missing score counts as discordant."""
    known = ~np.isnan(scores)
    if known.sum() < 2:
        return np.full(1 + resampling.draws, -1.0)
    distinct, places = np.unique(scores[known], return_inverse=True)
    ranks = np.cumsum(np.diff(distinct, prepend=distinct[0]) > rounding_error(scores))[places]
    correlations, found = Correlations(ranks.astype(float), human[known]), []
    counts = np.column_stack([np.bincount(clusters, known), np.bincount(clusters)])
    for block in chain([np.ones((1, len(counts)))], bootstrap_weights(len(counts), resampling)):
        for weights in np.array_split(block, len(block_sizes(len(block), len(scores)))):
            rows = weights @ counts
            tau = np.nan_to_num(correlations(weights.T[clusters[known]])["kendall"])
            found.append(ratio(*(rows * (rows - 1)).T) * (1 + tau) - 1)
    return np.concatenate(found)
