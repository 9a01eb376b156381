"""Pairwise agreement with human judgments, on two outputs for a source or on two systems."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr

from metricprobe.analysis.stats.resampling import (
    Floats,
    Integers,
    Resampling,
    bootstrap_weights,
    ratio,
    rounding_error,
)
from metricprobe.analysis.stats.significance import ROUNDING, flipped_totals
from metricprobe.analysis.systems.aggregation import blocks
from metricprobe.analysis.systems.system_pairs import RatedPairs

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
    A pair with a missing score is never right, even if the raters tie it.
    Deviation: every pair is searched, where the authors allow a sample.
    """
    first, second = _pairs_within(sources)
    gaps, truth = scores[first] - scores[second], np.sign(human[first] - human[second])
    sizes, owners = np.nan_to_num(np.abs(gaps)), sources[first]
    right_if_tied = (truth == 0) & ~np.isnan(gaps)
    right_if_not = (np.sign(gaps) == truth) & (truth != 0)
    n_pairs = np.bincount(owners, minlength=sources.max() + 1).astype(float)
    gains = (right_if_tied.astype(float) - right_if_not) / n_pairs[owners]
    thresholds, steps = np.unique(np.append(sizes, 0), return_inverse=True)
    gained = np.bincount(steps, np.append(gains, 0)).cumsum()
    # No threshold falls between two gaps that only rounding tells apart.
    reach = np.searchsorted(thresholds, thresholds + rounding_error(scores), side="right") - 1
    threshold = thresholds[reach[np.argmax(gained[reach] >= gained[reach].max() - ROUNDING)]]
    right = np.where(sizes <= threshold, right_if_tied, right_if_not)
    n_right = np.bincount(owners[right], minlength=len(n_pairs)).astype(float)
    return Calibration(float(threshold), ratio(n_right, n_pairs))


def soft_pairwise_accuracy(scores: Floats, human: Floats, resampling: Resampling) -> float:
    """One minus the mean gap between the metric's and the human p-values (Thompson et al. 2024).

    Rows are sources and columns systems, NaN where unrated. Each pair of systems has a one-sided
    paired permutation test, exact if the draws allow. Deviation: a permutation that equals the
    observed difference counts half, so that the order of the systems does not matter.
    """
    gaps = [
        _p_gaps(_one_sided_p(ours, resampling), _one_sided_p(theirs, resampling), answered)
        for ours, theirs, answered in _rated_differences(scores, human, resampling.draws)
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
            _p_gaps(_drawn_p(ours, weights), _drawn_p(theirs, weights), answered).sum(axis=1)
            for ours, theirs, answered in _rated_differences(scores, human, len(weights))
        )
        drawn.append(np.take(total, repeats.ravel()))
    pairs = RatedPairs.of(~np.isnan(scores), ~np.isnan(human))
    return np.asarray(1 - np.concatenate(drawn) / len(pairs.answered))


def source_leads(scores: Floats, pairs: Integers) -> Floats:
    """By source, the first system's score minus the second's; 0 where either has none."""
    leads = scores[:, pairs[0]] - scores[:, pairs[1]]
    return np.where(np.abs(leads) > rounding_error(scores), leads, 0)


def _rated_differences(scores: Floats, human: Floats, draws: int) -> Iterator[list[Floats]]:
    """Both sides' leads and the answered share, for a bounded number of pairs at a time."""
    systems, answered = RatedPairs.of(~np.isnan(scores), ~np.isnan(human))
    for block in blocks(len(answered), max(len(scores), draws)):
        yield [*(source_leads(one, systems[:, block]) for one in (scores, human)), answered[block]]


def _p_gaps(ours: Floats, theirs: Floats, answered: Floats) -> Floats:
    """For the share of sources that the metric did not answer, its p is that of a tie."""
    return np.abs(0.5 + answered * (ours - 0.5) - theirs)


def _pairs_within(sources: Integers) -> Integers:
    order = np.argsort(sources, kind="stable")
    groups = np.split(order, np.flatnonzero(np.diff(sources[order])) + 1)
    return np.hstack([rows[np.array(np.triu_indices(len(rows), k=1))] for rows in groups])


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
