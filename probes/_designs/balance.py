"""Chooses among close pairs so that no string measure favours the correct texts, or the wrong.

Close pairs alone are not enough: if every error is one character longer than its partner, length
tells them apart. So each measure must point each way about equally often, within every phenomenon
and within the probe. A measure's lead is the number of pairs in which the wrong text is further
from the reference, less the number in which the correct text is. Keeping as many sentences as the
bounds on the leads allow is a linear programme, whose solution is then rounded to whole pairs.
"""

import itertools
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from metricprobe.probes._designs.pairing import Pair, PairOptions
from metricprobe.probes._designs.surface import PHENOMENON_LEAD, PROBE_LEAD

FEWEST_OF_A_PHENOMENON, FEWEST_OF_A_PROBE = 4, 10
PHENOMENON_SLACK, PROBE_SLACK = 1, 2
"""By how many pairs rounding may take a lead beyond its bound."""
_LEAST_KEPT = 0.1
"""If a smaller share of a phenomenon's sentences is left, they no longer stand for it."""
_LARGEST_BLOCK = 2500
"""Balanced blocks add up to a balanced whole, in a time that is linear in their number."""
_WORTH_OF_A_PAIR, _COST_OF_A_LEAD = 20.0, 0.2
"""In edits. Leads cost something within their bounds too, so that they tend to zero."""
_MOST_ROUNDS, _LEAST_GAIN, _SETTLED = 8, 0.25, 0.02
"""The search ends when no larger a share of the sentences could gain that many edits."""
_ROUNDING_ERROR = 1e-9

Floats = NDArray[np.float64]


class _Sentence(NamedTuple):
    phenomenon: int
    pairs: PairOptions


class _Shortlist:
    """The pairs that the programme chooses among: few of all, but every one is measured."""

    def __init__(self, sentences: Sequence[_Sentence], places: Sequence[tuple[int, int]]) -> None:
        self.places = places
        self.sentence = np.array([number for number, _ in places])
        self.phenomenon = np.array([one.phenomenon for one in sentences])[self.sentence]
        self.signs = np.array([sentences[n].pairs.signs[place] for n, place in places], np.float64)
        self.counted = np.column_stack([self.signs, np.ones(len(places))])
        """What each pair adds to the leads and, last, to the number of pairs."""
        self.costs = np.array([sentences[n].pairs.costs[place] for n, place in places])
        self.sentences, self.phenomena = len(sentences), int(self.phenomenon.max()) + 1


class _Solution(NamedTuple):
    shares: Floats
    """Of each pair of the shortlist; nearly all are 0 or 1."""
    prices: Floats
    """For each phenomenon, what a unit of each lead costs and, last, what one more pair does."""
    gains: Floats
    """What each sentence is worth at those prices."""


class _Effects(NamedTuple):
    """Of taking each chosen pair out, and of putting each other in the place of its sentence's."""

    excess: float
    """Over the bounds, as things stand."""
    uneven: NDArray[np.bool_]
    """Whether the pair's phenomenon is out of its bounds."""
    excess_after: Floats
    pairs_gained: Floats


def balanced_pairs(options: Mapping[str, Sequence[PairOptions]]) -> dict[PairOptions, Pair]:
    """One pair each for as many of the phenomena's sentences as can be balanced."""
    sentences = [
        _Sentence(phenomenon, one)
        for phenomenon, own in enumerate(options.values())
        for one in own
        if one.best() is not None
    ]
    blocks = math.ceil(len(sentences) / _LARGEST_BLOCK)
    return {
        one.pairs: pair
        for start in range(blocks)
        for one, pair in _balanced_block(sentences[start::blocks]).items()
    }


def _balanced_block(sentences: Sequence[_Sentence]) -> dict[_Sentence, Pair]:
    """Phenomena that would keep too few pairs are left out, and the rest balanced without them."""
    offered = kept = Counter(one.phenomenon for one in sentences)
    fewest = {p: max(FEWEST_OF_A_PHENOMENON, _LEAST_KEPT * n) for p, n in offered.items()}
    while True:
        sentences = [one for one in sentences if kept[one.phenomenon] >= fewest[one.phenomenon]]
        if len(sentences) < FEWEST_OF_A_PROBE:
            return {}
        shortlist, shares = _relaxed(sentences)
        places = itertools.compress(shortlist.places, _rounded(shortlist, shares))
        chosen = {sentences[n]: sentences[n].pairs[place] for n, place in places}
        kept = Counter(one.phenomenon for one in chosen)
        if all(count >= fewest[phenomenon] for phenomenon, count in kept.items()):
            return chosen if len(chosen) >= FEWEST_OF_A_PROBE else {}


def _relaxed(sentences: Sequence[_Sentence]) -> tuple[_Shortlist, Floats]:
    """Column generation: each round lists, for each sentence, its best pair at the last prices."""
    places = [(number, one.pairs.best() or 0) for number, one in enumerate(sentences)]
    for _ in range(_MOST_ROUNDS):
        shortlist = _Shortlist(sentences, places)
        solution = _solved(shortlist)
        better = []
        for number, (phenomenon, pairs) in enumerate(sentences):
            prices, of_a_pair = solution.prices[phenomenon, :-1], solution.prices[phenomenon, -1]
            most = _WORTH_OF_A_PAIR - of_a_pair - solution.gains[number] - _LEAST_GAIN
            if (place := pairs.best(prices, most)) is not None:
                better.append((number, place))
        if len(better) <= _SETTLED * len(sentences):
            break
        places = places + better
    return shortlist, solution.shares


def _solved(shortlist: _Shortlist) -> _Solution:
    """The variables are the pairs' shares, and the phenomena's and the probe's `_totals`."""
    from scipy import optimize, sparse

    pairs, measures = shortlist.signs.shape
    pair, total = np.nonzero(shortlist.counted)
    rows = shortlist.phenomenon[pair] * (measures + 1) + total
    shape = ((shortlist.phenomena + 1) * (measures + 1), pairs)
    sums = sparse.csr_array((shortlist.counted[pair, total], (rows, pair)), shape)
    one_each = sparse.csr_array((np.ones(pairs), (shortlist.sentence, np.arange(pairs))))
    totals, limits, costs = _totals(shortlist.phenomena)
    at_most: Any = sparse.block_diag([one_each, limits])  # scipy's stubs allow only dense ones
    equal: Any = sparse.hstack([sums, sparse.csr_array(totals)])
    found = optimize.linprog(
        np.concatenate([shortlist.costs - _WORTH_OF_A_PAIR, costs]),
        A_ub=at_most,
        b_ub=np.concatenate([np.ones(shortlist.sentences), np.zeros(len(limits))]),
        A_eq=equal,
        b_eq=np.zeros(shape[0]),
        method="highs-ipm",
    )
    if found.x is None:  # choosing no pair is always a solution
        raise RuntimeError(found.message)
    prices = -found.eqlin.marginals.reshape(-1, measures + 1)
    return _Solution(found.x[:pairs], prices, -found.ineqlin.marginals[: shortlist.sentences])


def _totals(phenomena: int) -> tuple[Floats, Floats, Floats]:
    """The equations, the bounds and the costs of the variables that each phenomenon has, and the
    probe after them: the positive parts of its leads, their negative parts, its number of pairs."""
    measures = len(PROBE_LEAD)
    leads, count = np.eye(measures + 1, measures), np.eye(measures + 1)[:, -1:]
    # A phenomenon's totals equal those of its pairs, and the probe's those of the phenomena.
    groups = -np.eye(phenomena + 1)
    groups[-1, :-1] = 1
    is_probe = np.arange(phenomena + 1) == phenomena
    limits = sum(
        np.kron(np.diag(own), np.hstack([np.eye(measures), np.eye(measures), -share[:, None]]))
        for own, share in [(~is_probe, PHENOMENON_LEAD), (is_probe, PROBE_LEAD)]
    )
    costs = np.tile([_COST_OF_A_LEAD] * 2 * measures + [0], phenomena + 1)
    return np.kron(groups, np.hstack([leads, -leads, count])), np.asarray(limits), costs


def _rounded(shortlist: _Shortlist, shares: Floats) -> NDArray[np.bool_]:
    """Whole pairs within the bounds, by one exchange, addition or removal at a time."""
    chosen = shares > 0.5 + _ROUNDING_ERROR
    is_open = np.ones(len(chosen), np.bool_)
    while True:
        excess, uneven, after, gained = _effects(shortlist, chosen)
        helps = (after < excess - _ROUNDING_ERROR) | ((after == 0) & (gained > 0))
        keeping = np.flatnonzero(is_open & helps & (gained >= 0))
        if not len(keeping) and excess == 0:
            return chosen
        # An uneven phenomenon loses a pair first, as the probe may be even without it.
        removable = chosen & uneven if uneven.any() else chosen
        moves = keeping if len(keeping) else np.flatnonzero(removable)
        move = moves[np.lexsort([shortlist.costs[moves], -gained[moves], after[moves]])[0]]
        is_open[move] = not chosen[move]  # what was taken out stays out, so this ends
        chosen[shortlist.sentence == shortlist.sentence[move]] = False
        chosen[move] = is_open[move]


def _effects(shortlist: _Shortlist, chosen: NDArray[np.bool_]) -> _Effects:
    counted = shortlist.counted
    of_sentences = np.zeros((shortlist.sentences, counted.shape[1]))
    of_sentences[shortlist.sentence[chosen]] = counted[chosen]
    totals = np.zeros((shortlist.phenomena, counted.shape[1]))
    np.add.at(totals, shortlist.phenomenon[chosen], counted[chosen])
    changes = counted * ~chosen[:, None] - of_sentences[shortlist.sentence]
    own, whole = _excess(totals, PHENOMENON_LEAD, PHENOMENON_SLACK), totals.sum(axis=0)
    after = _excess(totals[shortlist.phenomenon] + changes, PHENOMENON_LEAD, PHENOMENON_SLACK)
    after += (
        own.sum() - own[shortlist.phenomenon] + _excess(whole + changes, PROBE_LEAD, PROBE_SLACK)
    )
    excess = float(own.sum() + _excess(whole, PROBE_LEAD, PROBE_SLACK))
    return _Effects(excess, own[shortlist.phenomenon] > 0, after, changes[:, -1])


def _excess(totals: Floats, bounds: Floats, slack: int) -> Floats:
    """By how many pairs the leads are too large, summed over the measures."""
    over = np.abs(totals[..., :-1]) - totals[..., -1:] * bounds - slack - _ROUNDING_ERROR
    return np.asarray(np.maximum(over, 0).sum(axis=-1))
