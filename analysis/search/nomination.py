"""Proposes the conditions that best separate a metric's failures from its successes.

This is subgroup discovery by sequential covering: the errors of each proposed condition are set
aside before the next is sought, so that no two say the same. Nothing here is a test.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import xlogy

from metricprobe.analysis.search.conditions import FEWEST_SENTENCES, Condition, FeatureTable
from metricprobe.analysis.stats.resampling import Floats, Mask

MOST_NOMINATED = 10
_LEAST_FIT = 8
_COST_OF_A_PAIR, _SHARE_FOR_A_PAIR = 12, 0.05
"""A second feature must add so much to the fit, and this share of the first one's."""
_FIRST_FEATURES, _OF_ONE_FAMILY, _REFINEMENTS = 40, 3, 3


class _Candidate(NamedTuple):
    fit: float
    features: tuple[int, ...]


def nominated(table: FeatureTable, failed: Mask) -> list[Condition]:
    """The best condition first."""
    covering = _Covering(table, failed)
    found: list[Condition] = []
    while len(found) < MOST_NOMINATED and (best := covering.best()).fit >= _LEAST_FIT:
        found.append(tuple(covering.features[place] for place in best.features))
        covering.set_aside(table.holds(*found[-1]))
    return found


class _Covering:
    """Sets of errors are the bits of an integer, so that many can be intersected quickly."""

    def __init__(self, table: FeatureTable, failed: Mask) -> None:
        self.table, self.features = table, [*table.traits(), *table.bounds()]
        self._members = [_bits(table.holds(feature)) for feature in self.features]
        self._costs = np.array([feature.cost for feature in self.features])
        self._failed, self._left = failed, np.ones(len(failed), bool)

    def set_aside(self, errors: Mask) -> None:
        self._left &= ~errors

    def best(self) -> _Candidate:
        fits = self._fits(())
        single = self._best_supported(fits, ())
        pairs = (self._best_partner(first) for first in self._promising(fits))
        pair = max(pairs, key=lambda one: one.fit, default=single)
        for _ in range(_REFINEMENTS if len(pair.features) == 2 else 0):
            pair = max(pair, self._best_partner(pair.features[1]), key=lambda one: one.fit)
        is_worth_it = pair.fit > single.fit * (1 + _SHARE_FOR_A_PAIR) + _COST_OF_A_PAIR
        return pair if is_worth_it else single

    def _promising(self, fits: Floats) -> list[int]:
        taken: Counter[str] = Counter()
        chosen = []
        for place in map(int, np.argsort(-fits, kind="stable")[: np.count_nonzero(fits > 0)]):
            taken[self.features[place].family] += 1
            if taken[self.features[place].family] <= _OF_ONE_FAMILY:
                chosen.append(place)
        return chosen[:_FIRST_FEATURES]

    def _best_partner(self, first: int) -> _Candidate:
        return self._best_supported(self._fits((first,)), (first,))

    def _best_supported(self, fits: Floats, given: tuple[int, ...]) -> _Candidate:
        """The best whose failures come from enough sentences."""
        for place in map(int, np.argsort(-fits, kind="stable")[: np.count_nonzero(fits > 0)]):
            errors = self.table.holds(*(self.features[one] for one in (*given, place)))
            if self.table.count_sentences(errors & self._left & self._failed) >= FEWEST_SENTENCES:
                return _Candidate(float(fits[place]), (*given, place))
        return _Candidate(0, ())

    def _fits(self, given: Sequence[int]) -> Floats:
        """For each feature, how well it explains the failures together with the given ones."""
        left, failed = _bits(self._left), _bits(self._left & self._failed)
        totals = left.bit_count(), failed.bit_count()
        for place in given:
            left, failed = left & self._members[place], failed & self._members[place]
        sizes = np.array([(left & own).bit_count() for own in self._members], float)
        failures = np.array([(failed & own).bit_count() for own in self._members], float)
        fits = _likelihood_ratio(sizes, failures, *totals)
        return np.asarray(fits - self._costs - self._costs[list(given)].sum()).round(6)


def _likelihood_ratio(sizes: Floats, failures: Floats, n: int, n_failed: int) -> Floats:
    """The G statistic of each group against the rest, or 0 if the group fails no more often."""

    def likelihood(size: Floats | int, hits: Floats | int) -> Floats:
        return np.asarray(xlogy(hits, hits) + xlogy(size - hits, size - hits) - xlogy(size, size))

    split = likelihood(sizes, failures) + likelihood(n - sizes, n_failed - failures)
    return np.where(failures * n > n_failed * sizes, 2 * (split - likelihood(n, n_failed)), 0)


def _bits(mask: Mask) -> int:
    return int.from_bytes(np.packbits(mask).tobytes())
