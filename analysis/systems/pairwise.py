"""Pairwise agreement with human judgments, on two outputs for a source or on two systems."""

from itertools import product
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr

from metricprobe.analysis.stats.correlation import cosine
from metricprobe.analysis.stats.resampling import (
    Floats,
    Integers,
    Resampling,
    bootstrap_totals,
    ratio,
)
from metricprobe.analysis.stats.significance import ROUNDING, flipped_totals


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

    Each correlation is the cosine between the two sides' differences over all pairs of systems:
    of scores for Pearson's, of ranks for Spearman's, and their signs for Kendall's tau-b.
    """
    x, y = differences(scores), differences(human)
    sides = {
        "pearson": (x, y),
        "spearman": (differences(_ranks(scores)), differences(_ranks(human))),
        "kendall": (np.sign(x), np.sign(y)),
    }
    found = {
        name: cosine((u * v).sum(axis=1), (u * u).sum(axis=1), (v * v).sum(axis=1))
        for name, (u, v) in sides.items()
    }
    agree = np.where(np.isnan(x + y), np.nan, np.sign(x) == np.sign(y))
    return found | {"pairwise_accuracy": agree.mean(axis=1)}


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
    ours, theirs = (_one_sided_p(differences(side), resampling) for side in (scores, human))
    return float(1 - np.abs(ours - theirs)[_rated_pairs(human)].mean())


def soft_pairwise_draws(scores: Floats, human: Floats, resampling: Resampling) -> Floats:
    """The same in each bootstrap draw, with the normal approximation to each permutation test."""
    ours, theirs = (_drawn_p(differences(side), resampling) for side in (scores, human))
    return np.asarray(1 - np.abs(ours - theirs)[:, _rated_pairs(human)].mean(axis=1))


def _pairs_within(sources: Integers) -> Integers:
    order = np.argsort(sources, kind="stable")
    groups = np.split(order, np.flatnonzero(np.diff(sources[order])) + 1)
    return np.hstack([rows[np.array(np.triu_indices(len(rows), k=1))] for rows in groups])


def _difference(first: Floats, second: Floats) -> Floats:
    return np.where(np.abs(first - second) <= 1e-12 * np.abs(first), 0, first - second)


def _ranks(scores: Floats) -> Floats:
    """Mean ranks within each row, up to a shift and a scale."""
    return np.asarray(np.sign(_difference(scores[:, :, None], scores[:, None, :])).sum(axis=2))


def _rated_pairs(human: Floats) -> Integers:
    return np.flatnonzero(~np.isnan(differences(human)).all(axis=0))


def _one_sided_p(gaps: Floats, resampling: Resampling) -> Floats:
    gaps = np.nan_to_num(gaps)
    if 2 ** len(gaps) <= resampling.draws:
        flipped = np.array(list(product([1.0, -1.0], repeat=len(gaps)))) @ gaps
    else:
        flipped = flipped_totals(gaps, resampling)
    excess = flipped - gaps.sum(axis=0)
    equal = np.abs(excess) <= ROUNDING * np.abs(gaps).sum(axis=0)
    return np.asarray(np.where(equal, 0.5, excess > 0).mean(axis=0))


def _drawn_p(gaps: Floats, resampling: Resampling) -> Floats:
    moments = np.nan_to_num(np.hstack([gaps, gaps**2]))
    total, squares = np.hsplit(bootstrap_totals(moments, resampling), 2)
    return np.asarray(ndtr(-np.nan_to_num(ratio(total, np.sqrt(squares)))))
