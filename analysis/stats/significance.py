"""Paired tests that treat a cluster, not an item, as the unit, and Holm's correction."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import ndtri, stdtr

from metricprobe.analysis.stats.resampling import (
    LEVEL,
    MOST_DRAWS,
    Floats,
    Interval,
    Resampling,
    block_sizes,
    ratio,
    student_quantile,
    weighted_totals,
)
from metricprobe.core.frames import BOUNDS, ESTIMATE, SCORER

PAIR = [f"{name}_{side}" for side in "ab" for name in SCORER]
COMPARISON = [*PAIR, "statistic", *ESTIMATE, "p", "p_holm"]
"""The columns of a test between two scores. `value` is the first's statistic minus the second's."""

ROUNDING = 1e-9
"""Sums that differ by less than this share are equal: they were only added in another order."""

FEWEST_CLUSTERS = 6
"""Five point the same way by chance once in sixteen times, so they can show nothing."""

_DRAWS_A_TEST = 100
_MOST_LAYERS = 3


def flipped_totals(totals: Floats, resampling: Resampling) -> Floats:
    """The column sums of `totals` (one row per cluster), with each row's sign drawn at random."""
    return weighted_totals(totals, _signs(len(totals), resampling))


def permutation_p(observed: float, permuted: Floats, rounding: float = 0) -> float:
    """Two-sided, (1 + count) / (1 + draws) as in Phipson and Smyth (2010), so never zero."""
    kept, flipped = _parts(observed, permuted, rounding)
    count = np.count_nonzero(np.sign(kept) * np.sign(flipped) <= 0)
    return (1 + int(count)) / (1 + len(permuted))


def permutation_interval(
    observed: float, permuted: Floats, balance: Floats, rounding: float = 0
) -> Interval:
    """The differences that `permutation_p` would not reject, from the same draws (Hartigan 1969).

    `observed` and `permuted` are differences of means, and `balance` is each draw's mean sign over
    the items. A draw accepts all values between the mean of its flipped items and that of the rest.
    With so few clusters that nothing can be rejected, there are no bounds.
    """
    means = ratio(_parts(observed, permuted, rounding), np.stack([1 + balance, 1 - balance]))
    ends = np.stack([means.min(axis=0), -means.max(axis=0)])
    ends = np.sort(np.where(np.isnan(ends), -np.inf, ends), axis=1)
    rejected = np.count_nonzero(np.arange(1, len(permuted) + 1) / (1 + len(permuted)) < LEVEL)
    low, high = ends[:, rejected - 1]
    if not rejected or np.isinf(low):
        return Interval(observed, np.nan, np.nan)
    return Interval(observed, min(low, observed), max(0 - high, observed))


def bootstrap_test(observed: float, drawn: Floats, clusters: float) -> tuple[Interval, float]:
    """A difference's interval and two-sided p, both from Student's t and its bootstrap error.

    For statistics that are not sums over clusters, and so have no signs to flip. The error is taken
    around the observed difference, so it includes the bias that resampling gives a rank statistic.
    """
    drawn = drawn[~np.isnan(drawn)]
    if np.isnan(observed) or len(drawn) < 2:
        return Interval(observed, np.nan, np.nan), np.nan
    is_tie = abs(observed) <= ROUNDING
    if clusters < FEWEST_CLUSTERS:
        return Interval(observed, np.nan, np.nan), 1.0 if is_tie else np.nan
    error = max(np.sqrt(np.mean((drawn - observed) ** 2) * clusters / (clusters - 1)), ROUNDING)
    reach = float(student_quantile(clusters)) * error
    p = 1.0 if is_tie else float(2 * stdtr(clusters - 1, -abs(observed) / error))
    return Interval(observed, observed - reach, observed + reach), p


def for_family(resampling: Resampling, tests: int) -> Resampling:
    """Enough draws that Holm's correction of so many tests can still give a p below 0.01."""
    return replace(resampling, draws=max(resampling.draws, min(_DRAWS_A_TEST * tests, MOST_DRAWS)))


def holm(p_values: ArrayLike) -> Floats:
    """Holm's (1979) step-down adjustment. NaN stays NaN and is not counted as a test."""
    p = np.asarray(p_values, dtype=float)
    order = np.argsort(p)[: np.count_nonzero(~np.isnan(p))]
    adjusted = np.full_like(p, np.nan)
    adjusted[order] = np.maximum.accumulate(p[order] * np.arange(len(order), 0, -1))
    return np.asarray(np.minimum(adjusted, 1))


def clear_of(rows: pd.DataFrame, level: "float | pd.Series[float]") -> "pd.Series[int]":
    """1 for each estimate that is above the level, -1 for one below it, and 0 where unsure.

    Each 95% interval is widened for the number of rows, by Bonferroni's rule and the normal
    approximation, so that among many cells none is clear by luck.
    """
    widening = ndtri(0.025 / max(len(rows), 1)) / ndtri(0.025)
    low, high = (rows["value"] + widening * (rows[end] - rows["value"]) for end in BOUNDS[1:])
    return (low > level).astype(int) - (high < level).astype(int)


def comparable(scorers: pd.DataFrame) -> list[int]:
    """The scorers to test in pairs: not a sweep's layers, whose pairs would drown all others."""
    layers = scorers.groupby(["metric", "encoder"])["metric"].transform("size")
    return [position for position, count in enumerate(layers) if count <= _MOST_LAYERS]


def pair_labels(scorers: pd.DataFrame, pairs: list[tuple[int, int]]) -> pd.DataFrame:
    sides = [
        scorers[SCORER].iloc[[pair[i] for pair in pairs]].add_suffix(f"_{side}")
        for i, side in enumerate("ab")
    ]
    return pd.concat([side.reset_index(drop=True) for side in sides], axis=1)


def _parts(observed: float, permuted: Floats, rounding: float) -> Floats:
    """What the clusters that kept their sign add to `observed`, and what the rest add, doubled."""
    parts = np.stack([observed + permuted, observed - permuted])
    return np.where(np.abs(parts) <= max(ROUNDING * np.abs(permuted).max(), rounding), 0, parts)


def _signs(n_clusters: int, resampling: Resampling) -> Iterator[Floats]:
    rng = np.random.default_rng(resampling.seed)
    for rows in block_sizes(resampling.draws, n_clusters):
        yield np.where(rng.integers(2, size=(rows, n_clusters), dtype=np.bool_), 1.0, -1.0)
