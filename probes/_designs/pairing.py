"""Pairs a text's errors with harmless rewordings that are about as far from it on the surface."""

import functools
import itertools
import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Variant
from metricprobe.probes._designs.surface import Distances, are_close, combined, distances
from metricprobe.probes.editing import Edited, apply_edits

# Bounds on the work for one text, however long it is.
_MOST_ERRORS, _MOST_REWORDINGS, _MOST_COMPARED, _MOST_PAIRS = 8, 10, 1500, 250
_MOST_COMBINED = 3
_COST_OF_A_GAP = 4
"""A pair costs its number of edits, and this much times the relative gap between its distances."""
_WORD = re.compile(r"\w+")
_LONGEST_PARTICLE = 3


@dataclass(frozen=True, eq=False)
class Version:
    """A passage with some variants applied."""

    passage: Passage
    variants: tuple[Variant, ...]

    @cached_property
    def edited(self) -> Edited:
        edits = [edit for variant in self.variants for edit in variant.edits]
        repairs = all(variant.repair for variant in self.variants)
        repair = self.passage.language.repair if repairs else None
        return apply_edits(self.passage.text, edits, repair=repair)

    @property
    def text(self) -> str:
        return self.edited.text if self.variants else self.passage.text

    @cached_property
    def distances(self) -> Distances:
        return distances(self.passage.text, self.text)

    @cached_property
    def new_words(self) -> set[str]:
        """The words that the edits bring in, but for very short ones."""
        edits = [edit for variant in self.variants for edit in variant.edits]
        old = " ".join(self.passage.text[edit.start : edit.end] for edit in edits).lower()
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
        differs = self.correct.text not in (self.wrong.text, self.correct.passage.text)
        return differs and bool(are_close(self.correct.distances, self.wrong.distances))


class Pool:
    """The rewordings of one passage, alone and combined, ready to be paired with any error."""

    def __init__(self, passage: Passage, rewordings: Iterable[Variant]) -> None:
        self.passage = passage
        distinct = {frozenset(variant.edits): variant for variant in rewordings}
        drawn = _sampled(list(distinct.values()), 2 * _MOST_REWORDINGS, passage.rng)
        by_text = {one.text: one for one in (Version(passage, (v,)) for v in drawn)}
        self.texts = by_text.keys()
        self.singles = [one for text, one in by_text.items() if text != passage.text]
        del self.singles[_MOST_REWORDINGS:]

    @cached_property
    def combinations(self) -> NDArray[np.int64]:
        """A row of 0 and 1 for each set of rewordings that go together. The first set is empty."""
        places = range(len(self.singles))
        clashes = {
            (i, j)
            for i, j in itertools.combinations(places, 2)
            if self.clash(self.singles[i], self.singles[j])
        }
        rows = [
            [place in chosen for place in places]
            for count in range(_MOST_COMBINED + 1)
            for chosen in itertools.combinations(places, count)
            if clashes.isdisjoint(itertools.combinations(chosen, 2))
        ]
        return np.array(rows, np.int8)

    @cached_property
    def estimates(self) -> Distances:
        """The distances of each combination, from those of its parts."""
        parts: Distances = np.array([one.distances for one in self.singles])
        return combined(self.combinations[..., None] * parts)

    def version(self, row: int, error: Version | None = None) -> Version:
        parts = [error] if error else []
        parts += itertools.compress(self.singles, self.combinations[row])
        if len(parts) == 1:
            return parts[0]
        return Version(self.passage, tuple(part.variants[0] for part in parts))

    def clash(self, one: Version, other: Version) -> bool:
        """Whether two variants have no word between them, or would bring in the same word."""
        for edits in itertools.product(one.variants[0].edits, other.variants[0].edits):
            first, second = sorted(edits)
            if not _WORD.search(self.passage.text, first.end, second.start):
                return True
        return not one.new_words.isdisjoint(other.new_words)


class PairOptions:
    """The pairs that some errors of one passage allow, no two of which all measures rank alike.

    A combination's distances are first estimated from its parts'. A pair is measured only when
    it is about to be chosen.
    """

    def __init__(self, pool: Pool, errors: Sequence[Variant], passage: Passage) -> None:
        drawn = (Version(passage, (one,)) for one in _sampled(errors, _MOST_ERRORS, passage.rng))
        # Where a rule's error is a known rewording, the rule is wrong.
        known = {*pool.texts, passage.text, *passage.counterparts}
        self._pool, self._errors = pool, [error for error in drawn if error.text not in known]
        self._version = functools.cache(pool.version)
        self._measured: dict[int, Pair] = {}
        self._rows: NDArray[np.int64] = np.empty((0, 3), np.int64)
        self.signs: NDArray[np.int8] = np.empty((0, 0), np.int8)
        """For each pair and measure, 1 if the wrong text is further from the reference, or -1."""
        self.costs: NDArray[np.float64] = np.empty(0)
        if self._errors and pool.singles:
            self._estimate()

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
        correct, error, others = self._rows[place]
        pair = Pair(self._version(correct, None), self._version(others, self._errors[error]))
        self._measured[place] = pair
        self.signs[place] = np.sign(pair.wrong.distances - pair.correct.distances)
        if not pair.is_close:
            self.costs[place] = np.inf

    def _estimate(self) -> None:
        sets, correct = self._pool.combinations, self._pool.estimates
        sizes = sets.sum(axis=1)
        errors, others = np.array(list(self._wrong_sides(sizes))).T
        alone = np.array([error.distances for error in self._errors])
        wrong = combined(np.stack([alone[errors], correct[others]], axis=1))
        usable = are_close(correct[:, None], wrong) & (sets @ sets[others].T == 0)
        usable[0] = False
        i, j = np.nonzero(usable)
        edits = sizes[i] + sizes[others[j]]
        fewest = np.argsort(edits, kind="stable")[:_MOST_COMPARED]
        i, j = i[fewest], j[fewest]
        a, b = correct[i], wrong[j]
        gaps = (np.abs(a - b) / (np.abs(a) + np.abs(b) + 2)).mean(axis=1)
        costs, signs = edits[fewest] + _COST_OF_A_GAP * gaps, np.sign(b - a).astype(np.int8)
        order = np.argsort(costs, kind="stable")
        _, firsts = np.unique(signs[order].view(f"S{signs.shape[1]}"), return_index=True)
        kept = order[np.sort(firsts)[:_MOST_PAIRS]]
        self._rows = np.column_stack([i, errors[j], others[j]])[kept]
        self.signs, self.costs = signs[kept], costs[kept]

    def _wrong_sides(self, sizes: NDArray[np.int64]) -> Iterator[tuple[int, int]]:
        """Each error, with each set of rewordings that can stand beside it."""
        for place, error in enumerate(self._errors):
            clashes = [self._pool.clash(error, single) for single in self._pool.singles]
            fits = (self._pool.combinations @ np.array(clashes) == 0) & (sizes < _MOST_COMBINED)
            yield from ((place, int(row)) for row in np.flatnonzero(fits))


def _sampled(variants: Sequence[Variant], most: int, rng: random.Random) -> list[Variant]:
    return rng.sample(variants, min(most, len(variants)))
