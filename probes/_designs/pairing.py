"""Pairs a text's errors with harmless rewordings that are about as far from it on the surface."""

import itertools
import random
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Variant
from metricprobe.probes._designs.surface import Distances, are_close, combined, distances
from metricprobe.probes.editing import Repair, apply_edits

# Bounds on the work for one text, however long it is.
_MOST_ERRORS, _MOST_REWORDINGS, _MOST_COMPARED, _MOST_PAIRS = 8, 10, 600, 120
_MOST_COMBINED = 3
_COST_OF_A_GAP = 4
"""A pair costs its number of edits, and this much times the relative gap between its distances."""
_WORD = re.compile(r"\w+")
_LONGEST_PARTICLE = 3

Sets = NDArray[np.int16]
"""Of a pool's rewordings, with a bit for each."""


@dataclass(frozen=True, eq=False)
class Version:
    """A text with some variants applied."""

    original: str
    repair: Repair | None
    variants: tuple[Variant, ...] = ()

    def with_only(self, variants: Iterable[Variant]) -> "Version":
        return Version(self.original, self.repair, tuple(variants))

    @cached_property
    def text(self) -> str:
        if not self.variants:
            return self.original
        edits = [edit for variant in self.variants for edit in variant.edits]
        repair = self.repair if all(variant.repair for variant in self.variants) else None
        return apply_edits(self.original, edits, repair=repair).text

    @cached_property
    def distances(self) -> Distances:
        return distances(self.original, self.text)

    @cached_property
    def new_words(self) -> set[str]:
        """The words that the edits bring in, but for very short ones."""
        edits = [edit for variant in self.variants for edit in variant.edits]
        old = " ".join(self.original[edit.start : edit.end] for edit in edits).lower()
        new = _WORD.findall(" ".join(edit.text for edit in edits).lower())
        return {word for word in new if len(word) > _LONGEST_PARTICLE} - {*_WORD.findall(old)}


@dataclass(frozen=True, eq=False)
class Pair:
    correct: Version
    wrong: Version
    """The error is its first variant. Any other is harmless, and evens out the distances."""

    @property
    def error(self) -> Variant:
        return self.wrong.variants[0]

    @property
    def is_close(self) -> bool:
        differs = self.correct.text not in (self.wrong.text, self.correct.original)
        return differs and bool(are_close(self.correct.distances, self.wrong.distances))


class Pool:
    """The rewordings of one passage, alone and combined, ready to be paired with any error."""

    def __init__(
        self, passage: Passage, rewordings: Iterable[Variant], given: Sequence[Variant] = ()
    ) -> None:
        """Those that are `given` are always among the few that are drawn."""
        self.unedited = Version(passage.text, passage.language.repair)
        distinct = {frozenset(variant.edits): variant for variant in rewordings}
        drawn = [*given, *_sampled(list(distinct.values()), 2 * _MOST_REWORDINGS, passage.rng)]
        by_text = {one.text: one for one in (self.unedited.with_only([v]) for v in drawn)}
        self.texts = by_text.keys()
        self.singles = [one for text, one in by_text.items() if text != passage.text]
        del self.singles[_MOST_REWORDINGS:]

    @cached_property
    def sets(self) -> Sets:
        """The sets of rewordings that go together, from the empty one to the largest."""
        clashing = np.array([self.clashing(single) for single in self.singles])
        sets, members = _subsets(len(self.singles))
        return np.asarray(sets[~(members & (sets[:, None] & clashing != 0)).any(axis=1)])

    @cached_property
    def sizes(self) -> NDArray[np.int64]:
        return np.asarray(_members(self.sets, len(self.singles)).sum(axis=1))

    @cached_property
    def estimates(self) -> Distances:
        """The distances of each set, from those of its members."""
        parts: Distances = np.array([one.distances for one in self.singles])
        return combined(_members(self.sets, len(self.singles))[..., None] * parts)

    def clashing(self, one: Version) -> int:
        """The other rewordings that have no word between them and `one`, or bring in its word."""
        others = ((place, other) for place, other in enumerate(self.singles) if other is not one)
        return sum(1 << place for place, other in others if _clash(one, other))


class PairOptions:
    """The pairs that some errors of one passage allow, no two of which all measures rank alike.

    A set's distances are first estimated from its members'. A pair is measured only when it is
    about to be chosen.
    """

    def __init__(self, pool: Pool, errors: Sequence[Variant], passage: Passage) -> None:
        drawn = (pool.unedited.with_only([v]) for v in _sampled(errors, _MOST_ERRORS, passage.rng))
        # Where a rule's error is a known rewording, the rule is wrong.
        known = {*pool.texts, passage.text, *passage.counterparts}
        self._singles, self._errors = pool.singles, [one for one in drawn if one.text not in known]
        self._measured: dict[int, Pair] = {}
        self._rows: Sets = np.empty((0, 3), np.int16)
        """The correct side's set, the place of the error, and the set that stands beside it."""
        self.signs: NDArray[np.int8] = np.empty((0, 0), np.int8)
        """For each pair and measure, 1 if the wrong text is further from the reference, or -1."""
        self.costs: NDArray[np.float64] = np.empty(0)
        if self._errors and pool.singles:
            self._estimate(pool)

    def best(self, prices: NDArray[np.float64] | None = None, most: float = np.inf) -> int | None:
        """The cheapest close pair, if it costs less than `most` with its signs at these prices."""
        while len(self.costs):
            costs = self.costs if prices is None else self.costs + self.signs @ prices
            place = int(costs.argmin())
            if costs[place] >= most:
                break
            if place in self._measured:
                return place
            self._measure(place)
        return None

    def __getitem__(self, place: int) -> Pair:
        return self._measured[place]

    def _measure(self, place: int) -> None:
        correct, error, others = self._rows[place].tolist()
        pair = Pair(self._joined(correct), self._joined(others, self._errors[error]))
        self._measured[place] = pair
        self.signs[place] = np.sign(pair.wrong.distances - pair.correct.distances)
        if not pair.is_close:
            self.costs[place] = np.inf

    def _joined(self, members: int, *error: Version) -> Version:
        parts = [*error, *(one for place, one in enumerate(self._singles) if members >> place & 1)]
        if len(parts) == 1:
            return parts[0]
        return parts[0].with_only(part.variants[0] for part in parts)

    def _estimate(self, pool: Pool) -> None:
        sets, sizes, correct = pool.sets, pool.sizes, pool.estimates
        clashing = np.array([[pool.clashing(error)] for error in self._errors])
        errors, others = np.nonzero((sets & clashing == 0) & (sizes < _MOST_COMBINED))
        alone = np.array([error.distances for error in self._errors])
        wrong = combined(np.stack([alone[errors], correct[others]], axis=1))
        usable = are_close(correct[:, None], wrong) & (sets[:, None] & sets[others] == 0)
        usable[0] = False
        i, j = np.nonzero(usable)
        edits = (sizes[i] + sizes[others[j]]).astype(np.int8)
        fewest = np.argsort(edits, kind="stable")[:_MOST_COMPARED]
        i, j = i[fewest], j[fewest]
        a, b = correct[i].astype(np.float32), wrong[j].astype(np.float32)
        gaps = (np.abs(a - b) / (np.abs(a) + np.abs(b) + 2)).mean(axis=1)
        costs, signs = edits[fewest] + _COST_OF_A_GAP * gaps, np.sign(b - a).astype(np.int8)
        order = np.argsort(costs, kind="stable")
        _, firsts = np.unique(signs[order].view(f"S{signs.shape[1]}"), return_index=True)
        kept = order[np.sort(firsts)[:_MOST_PAIRS]]
        rows = np.column_stack([sets[i], errors[j], sets[others[j]]])
        self._rows, self.signs = rows[kept].astype(np.int16), signs[kept]
        self.costs = costs[kept].astype(np.float64)


def _clash(one: Version, other: Version) -> bool:
    for a, b in itertools.product(one.variants[0].edits, other.variants[0].edits):
        first, second = (a, b) if (a.start, a.end) <= (b.start, b.end) else (b, a)
        if not _WORD.search(one.original, first.end, second.start):
            return True
    return not one.new_words.isdisjoint(other.new_words)


@cache
def _subsets(count: int) -> tuple[Sets, NDArray[np.bool_]]:
    chosen = (itertools.combinations(range(count), size) for size in range(_MOST_COMBINED + 1))
    sets = [sum(1 << place for place in one) for one in itertools.chain.from_iterable(chosen)]
    return np.array(sets, np.int16), _members(np.array(sets, np.int16), count)


def _members(sets: Sets, count: int) -> NDArray[np.bool_]:
    return np.asarray(sets[:, None] >> np.arange(count) & 1, np.bool_)


def _sampled(variants: Sequence[Variant], most: int, rng: random.Random) -> list[Variant]:
    return rng.sample(variants, min(most, len(variants)))
