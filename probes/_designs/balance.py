"""Chooses among close pairs so that no string measure favours the correct texts, or the wrong.

Close pairs alone are not enough: if every error is one character longer than its partner, length
tells them apart. So each measure must point each way about equally often, within every phenomenon
and within the probe. A measure's lead is the number of pairs in which the wrong text is further
from the reference, less the number in which the correct text is. Each sentence in turn takes the
pair that suits the leads best, or none, while the price of passing a bound rises round by round.
"""

import functools
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from metricprobe.probes._designs.pairing import Pair, PairOptions
from metricprobe.probes._designs.surface import PHENOMENON_LEAD, PROBE_LEAD

FEWEST_OF_A_PHENOMENON, FEWEST_OF_A_PROBE = 3, 10
_LEAST_KEPT = 0.1
"""If a smaller share of a phenomenon's sentences is left, they no longer stand for it."""
_DEVIATIONS_OF_A_PHENOMENON, _DEVIATIONS_OF_A_PROBE = 1.5, 1.0
_WORTH_OF_A_PAIR, _COST_OF_A_LEAD = 20.0, 0.3
"""In edits. Leads cost something within their bounds too, so that they tend to zero."""
_COSTS_OF_AN_EXCESS = (0.1, 0.3, 1, 3, 10, 30, 100)
_LEAST_GAIN = 0.5
"""In edits. A smaller gain is not worth measuring another pair for."""
_MORE_OR_LESS = np.array([1, -1])[:, None, None]

Floats = NDArray[np.float64]


class _Sentence(NamedTuple):
    phenomenon: int
    pairs: PairOptions


@functools.lru_cache(maxsize=256)
def bounds(of_a_phenomenon: int, of_a_probe: int) -> Floats:
    """The largest leads that a phenomenon and a probe with so many pairs may have."""
    own = _bounds(of_a_phenomenon, PHENOMENON_LEAD, _DEVIATIONS_OF_A_PHENOMENON)
    return np.array([own, _bounds(of_a_probe, PROBE_LEAD, _DEVIATIONS_OF_A_PROBE)])


def _bounds(pairs: int, shares: Floats, deviations: float) -> Floats:
    """A coin's lead has a standard deviation of the root of its tosses. Where the tightest bound
    would ask more of a small sample than that, all are widened by the difference."""
    return shares * pairs + max(deviations * math.sqrt(pairs) - shares.min() * pairs, 0)


def balanced_pairs(options: Mapping[str, Sequence[PairOptions]]) -> dict[PairOptions, Pair]:
    """One pair each for as many of the phenomena's sentences as can be balanced.

    Phenomena that would keep too few pairs are left out, and the rest balanced without them.
    """
    sentences = [_Sentence(n, one) for n, own in enumerate(options.values()) for one in own]
    offered = kept = Counter(one.phenomenon for one in sentences)
    fewest = {p: max(FEWEST_OF_A_PHENOMENON, _LEAST_KEPT * n) for p, n in offered.items()}
    while True:
        sentences = [one for one in sentences if kept[one.phenomenon] >= fewest[one.phenomenon]]
        if len(sentences) < FEWEST_OF_A_PROBE:
            return {}
        chosen = _Choice(sentences).balanced()
        kept = Counter(one.phenomenon for one in chosen)
        if all(count >= fewest[phenomenon] for phenomenon, count in kept.items()):
            pairs = {one.pairs: one.pairs[place] for one, place in chosen.items()}
            return pairs if len(pairs) >= FEWEST_OF_A_PROBE else {}


class _Choice:
    """The pair that each sentence has taken, and the leads that they add up to."""

    def __init__(self, sentences: Sequence[_Sentence]) -> None:
        self._sentences = sentences
        self._places: dict[_Sentence, int] = {}
        groups = max(one.phenomenon for one in sentences) + 2
        self._leads, self._counts = np.zeros((groups, len(PROBE_LEAD))), [0] * groups
        """Of each phenomenon and, last, of the probe."""

    def balanced(self) -> dict[_Sentence, int]:
        for cost in _COSTS_OF_AN_EXCESS:
            for sentence in self._sentences:
                self._choose(sentence, cost)
            if len(self._places) == len(self._sentences) and not self._uneven():
                break
        while uneven := self._uneven():
            self._count(min(uneven, key=self._excess_without), -1)
        return self._places

    def _choose(self, sentence: _Sentence, cost_of_an_excess: float) -> None:
        held = self._places.get(sentence)
        self._count(sentence, -1)
        leads, (own, whole) = self._state(sentence)
        limits = bounds(own + 1, whole + 1)

        def penalty(leads: Floats, limits: Floats = limits) -> Floats:
            excess = np.maximum(np.abs(leads) - limits, 0)
            return np.asarray(
                _COST_OF_A_LEAD * leads**2 / (limits + 1) + cost_of_an_excess * excess**2
            )

        def cost(place: int) -> float:
            after = penalty(leads + sentence.pairs.signs[place]).sum()
            return float(sentence.pairs.costs[place] + after - _WORTH_OF_A_PAIR)

        more, less = penalty(leads + _MORE_OR_LESS).sum(axis=1)
        prices = (more - less) / 2
        most = np.inf
        if held is not None:
            most = sentence.pairs.costs[held] + sentence.pairs.signs[held] @ prices - _LEAST_GAIN
        tried = [place for place in (held, sentence.pairs.best(prices, most)) if place is not None]
        costs = {place: cost(place) for place in tried}
        if costs and min(costs.values()) < penalty(leads, bounds(own, whole)).sum():
            self._places[sentence] = min(costs, key=costs.__getitem__)
            self._count(sentence, 1)

    def _count(self, sentence: _Sentence, sign: int) -> None:
        """Adds the sentence's pair to the leads, or takes it from them and from the sentence."""
        if sentence in self._places:
            place = self._places[sentence] if sign > 0 else self._places.pop(sentence)
            for group in (sentence.phenomenon, -1):
                self._leads[group] += sign * sentence.pairs.signs[place]
                self._counts[group] += sign

    def _state(self, sentence: _Sentence) -> tuple[Floats, tuple[int, int]]:
        own = sentence.phenomenon
        return self._leads[[own, -1]], (self._counts[own], self._counts[-1])

    def _uneven(self) -> list[_Sentence]:
        """Those of the phenomena that pass a bound or, failing any, all if the probe does."""
        of_each = {one.phenomenon: self._state(one) for one in self._places}
        over = {p: np.abs(leads) > bounds(*n) for p, (leads, n) in of_each.items()}
        uneven = [one for one in self._places if over[one.phenomenon][0].any()]
        return uneven or [one for one in self._places if over[one.phenomenon][1].any()]

    def _excess_without(self, sentence: _Sentence) -> float:
        """By how much taking the sentence's pair out changes the leads' excess over the bounds."""
        leads, (own, whole) = self._state(sentence)
        signs = sentence.pairs.signs[self._places[sentence]]
        after = np.maximum(np.abs(leads - signs) - bounds(own - 1, whole - 1), 0)
        return float(after.sum() - np.maximum(np.abs(leads) - bounds(own, whole), 0).sum())
