"""Pairwise agreement with human judgments, on two outputs for a source or on two systems."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr

from metricprobe.analysis.stats.correlation import cosine
from metricprobe.analysis.stats.resampling import (
    Floats,
    Integers,
    Resampling,
    bootstrap_weights,
    ratio,
)
from metricprobe.analysis.stats.significance import ROUNDING, flipped_totals
from metricprobe.analysis.systems.aggregation import blocks

# With so few sources most bootstrap draws repeat an earlier one, and are computed once.
_FEW_SOURCES = 10


class Calibration(NamedTuple):
    threshold: float
    """Scores that differ by no more than this are called tied."""
    accuracies: Floats
    """For each source code; NaN for a source with no pair."""


def calibrate_ties(scores: Floats, human: Floats, sources: Integers) -> Calibration:
    """Pairwise accuracy with tie calibration (Deutsch et al. 2023), within each source.

    A pair is right if the metric orders it as the raters do, or both tie it. One threshold for
    all sources maximises the mean of their accuracies; of equal ones the smallest is taken.
    Deviation: every pair is searched, where the authors allow a sample.
    """
    first, second = _pairs_within(sources)
    gaps, truth = scores[first] - scores[second], np.sign(human[first] - human[second])
    sizes, owners = np.abs(gaps), sources[first]
    right_if_tied, right_if_not = truth == 0, (np.sign(gaps) == truth) & (truth != 0)
    n_pairs = np.bincount(owners, minlength=sources.max() + 1).astype(float)
    gains = (right_if_tied.astype(float) - right_if_not) / n_pairs[owners]
    thresholds, steps = np.unique(np.append(sizes, 0), return_inverse=True)
    gained = np.bincount(steps, np.append(gains, 0)).cumsum()
    threshold = thresholds[np.argmax(gained >= gained.max() - ROUNDING)]
    right = np.where(sizes <= threshold, right_if_tied, right_if_not)
    n_right = np.bincount(owners[right], minlength=len(n_pairs)).astype(float)
    return Calibration(float(threshold), ratio(n_right, n_pairs))


def system_agreement(scores: Floats, human: Floats) -> dict[str, Floats]:
    """Correlations and Kocmi et al.'s (2021) pairwise accuracy, of system scores with a row a draw.

    A draw in which some system has no score has no statistic.
    """
    x, y = _ranks(scores), _ranks(human)
    alike, signed, untied_x, untied_y = np.zeros((4, len(x)))
    for system in range(1, x.shape[1]):
        u, v = (np.sign(side[:, :system] - side[:, [system]]) for side in (x, y))
        alike += (u == v).sum(axis=1)
        signed += (u * v).sum(axis=1)
        untied_x += np.count_nonzero(u, axis=1)
        untied_y += np.count_nonzero(v, axis=1)
    found = {
        "pearson": np.where(untied_x * untied_y > 0, _row_pearson(scores, human), np.nan),
        "spearman": _row_pearson(x.astype(float), y.astype(float)),
        "kendall": cosine(signed, untied_x, untied_y),
        "pairwise_accuracy": alike / math.comb(x.shape[1], 2),
    }
    incomplete = np.isnan(scores + human).any(axis=1)
    return {name: np.where(incomplete, np.nan, values) for name, values in found.items()}


def differences(scores: Floats) -> Floats:
    """The first minus the second of each pair of columns, rounding errors taken for ties."""
    first, second = np.triu_indices(scores.shape[1], k=1)
    return _difference(scores[:, first], scores[:, second])


def soft_pairwise_accuracy(scores: Floats, human: Floats, resampling: Resampling) -> float:
    """One minus the mean gap between the metric's and the human p-values (Thompson et al. 2024).

    Rows are sources and columns systems, NaN where unrated. Each pair of systems has a one-sided
    paired permutation test, exact if the draws allow. Deviation: a permutation that equals the
    observed difference counts half, so that the order of the systems does not matter.
    """
    gaps = [
        np.abs(_one_sided_p(ours, resampling) - _one_sided_p(theirs, resampling))
        for ours, theirs in _rated_differences(scores, human, resampling.draws)
    ]
    return float(1 - np.concatenate(gaps).mean())


def soft_pairwise_draws(scores: Floats, human: Floats, resampling: Resampling) -> Floats:
    """The same in each bootstrap draw, with the normal approximation to each permutation test."""
    drawn = []
    for weights in bootstrap_weights(len(scores), resampling):
        repeats = np.arange(len(weights))
        if len(scores) <= _FEW_SOURCES:
            weights, repeats = np.unique(weights, axis=0, return_inverse=True)
        total = sum(
            np.abs(_drawn_p(ours, weights) - _drawn_p(theirs, weights)).sum(axis=1)
            for ours, theirs in _rated_differences(scores, human, len(weights))
        )
        drawn.append(np.take(total, repeats.ravel()))
    return np.asarray(1 - np.concatenate(drawn) / rated_pairs(human).shape[1])


def rated_pairs(human: Floats) -> Integers:
    """The first and the second system of each pair that has a rated source in common."""
    is_rated = (~np.isnan(human)).astype(float)
    return np.array(np.nonzero(np.triu(is_rated.T @ is_rated, k=1)))


def _rated_differences(scores: Floats, human: Floats, draws: int) -> Iterator[list[Floats]]:
    """Both sides' differences, 0 where unrated, for a bounded number of pairs at a time."""
    first, second = rated_pairs(human)
    for block in blocks(len(first), max(len(scores), draws)):
        yield [
            np.nan_to_num(_difference(side[:, first[block]], side[:, second[block]]))
            for side in (scores, human)
        ]


def _pairs_within(sources: Integers) -> Integers:
    order = np.argsort(sources, kind="stable")
    groups = np.split(order, np.flatnonzero(np.diff(sources[order])) + 1)
    return np.hstack([rows[np.array(np.triu_indices(len(rows), k=1))] for rows in groups])


def _difference(first: Floats, second: Floats) -> Floats:
    return np.where(np.abs(first - second) <= 1e-12 * np.abs(first), 0, first - second)


def _ranks(scores: Floats) -> NDArray[np.int16]:
    """Twice the mean ranks within each row, rounding errors taken for ties."""
    order = np.argsort(scores, axis=1)
    ordered = np.take_along_axis(scores, order, axis=1)
    starts = np.ones(scores.shape, bool)
    starts[:, 1:] = _difference(ordered[:, 1:], ordered[:, :-1]) != 0
    places = np.flatnonzero(starts)
    sizes = np.diff(places, append=starts.size)
    doubled = np.repeat(2 * (places % scores.shape[1]) + sizes, sizes).reshape(scores.shape)
    ranks = np.empty(scores.shape, np.int16)
    np.put_along_axis(ranks, order, doubled, axis=1)
    return ranks


def _row_pearson(x: Floats, y: Floats) -> Floats:
    x, y = (side - side.mean(axis=1, keepdims=True) for side in (x, y))
    return cosine((x * y).sum(axis=1), (x * x).sum(axis=1), (y * y).sum(axis=1))


def _one_sided_p(gaps: Floats, resampling: Resampling) -> Floats:
    if 2 ** len(gaps) <= resampling.draws:
        flipped = np.array(list(product([1.0, -1.0], repeat=len(gaps)))) @ gaps
    else:
        flipped = flipped_totals(gaps, resampling)
    excess = flipped - gaps.sum(axis=0)
    equal = np.abs(excess) <= ROUNDING * np.abs(gaps).sum(axis=0)
    return np.asarray(np.where(equal, 0.5, excess > 0).mean(axis=0))


def _drawn_p(gaps: Floats, weights: Floats) -> Floats:
    # Where every drawn gap is zero so is their sum, and p is one half.
    spread = np.sqrt(np.maximum(weights @ gaps**2, np.finfo(float).tiny))
    return np.asarray(ndtr(-(weights @ gaps) / spread))
