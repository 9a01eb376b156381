"""Pairs a text's errors with harmless rewordings that are about as far from it on the surface."""

import itertools
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from metricprobe.probes._base.passage import Passage, Variant
from metricprobe.probes._base.surface import CHARACTER_EDITS, WORD_EDITS, Distances, distances
from metricprobe.probes.editing import Edited, apply_edits

# Bounds on the work for one text, however long it is.
_MOST_ERRORS, _MOST_REWORDINGS, _MOST_PAIRS = 6, 10, 24
_MOST_COMBINED = 3
_COST_OF_AN_EDIT = 0.02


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
        return differs and bool(_are_close(self.correct.distances, self.wrong.distances))

    @cached_property
    def signs(self) -> Distances:
        """For each measure, 1 where the wrong text is further from the reference, -1 if nearer."""
        return np.sign(self.wrong.distances - self.correct.distances)


class Pairing:
    """The rewordings of one passage, alone and combined, ready to be paired with its errors."""

    def __init__(self, passage: Passage, rewordings: Sequence[Variant]) -> None:
        self._passage = passage
        self._rewordings = _sampled(rewordings, _MOST_REWORDINGS, passage.rng)
        self._versions: dict[tuple[int, ...], Version] = {}
        self._correct = [
            variants
            for count in range(1, _MOST_COMBINED + 1)
            for variants in itertools.combinations(self._rewordings, count)
            if self._are_apart(variants)
        ]

    def pairs(self, errors: Sequence[Variant]) -> list[Pair]:
        """The closest pairs for some errors, the closest first."""
        # Where a rule's error is a known rewording, the rule is wrong.
        harmless = {self._version((one,)).text for one in self._rewordings}
        errors = _sampled(errors, _MOST_ERRORS, self._passage.rng)
        wrong = [
            (error, *others)
            for error in errors
            if self._version((error,)).text not in harmless
            for others in [(), *self._correct]
            if len(others) < _MOST_COMBINED and self._are_apart((error, *others))
        ]
        if not wrong or not self._correct:
            return []
        pairs = itertools.islice(self._likely_pairs(wrong), _MOST_PAIRS)
        return [pair for pair in pairs if pair.is_close]

    def _likely_pairs(self, wrong: Sequence[tuple[Variant, ...]]) -> Iterator[Pair]:
        """Ranked by the sum of each side's distances, which saves measuring every combination.

        Of pairs that every measure ranks alike, only the closest is of use.
        """
        a, b = (np.array(list(map(self._summed, side))) for side in (self._correct, wrong))
        rows, columns = np.nonzero(_are_close(a[:, None], b))
        a, b = a[rows], b[columns]
        gaps = (np.abs(a - b) / (np.abs(a) + np.abs(b) + 2)).mean(axis=1)
        sides = [(self._correct[i], wrong[j]) for i, j in zip(rows, columns, strict=True)]
        costs = gaps + _COST_OF_AN_EDIT * np.array([len(good + bad) for good, bad in sides])
        seen = set()
        for place in np.argsort(costs, kind="stable"):
            (good, bad), signs = sides[place], np.sign(b[place] - a[place]).tobytes()
            if signs not in seen and not set(map(id, good)) & set(map(id, bad)):
                seen.add(signs)
                yield Pair(self._version(good), self._version(bad))

    def _summed(self, variants: Sequence[Variant]) -> Distances:
        return sum((self._version((one,)).distances for one in variants), np.zeros(1, np.int64))

    def _version(self, variants: tuple[Variant, ...]) -> Version:
        return self._versions.setdefault(tuple(map(id, variants)), Version(self._passage, variants))

    def _are_apart(self, variants: Sequence[Variant]) -> bool:
        """Whether a word stands between any two, so that neither changes what the other needs."""
        spans = sorted((min(v.edits).start, max(e.end for e in v.edits)) for v in variants)
        return all(
            re.search(r"\b\w+\b", self._passage.text[end:start])
            for (_, end), (start, _) in itertools.pairwise(spans)
        )


def _are_close(a: Distances, b: Distances) -> NDArray[np.bool_]:
    """Edit distances within one word or a quarter, and within two characters or a half."""
    close = np.True_
    for measure, slack, factor in [(WORD_EDITS, 1, 1.25), (CHARACTER_EDITS, 2, 1.5)]:
        low = np.minimum(a[..., measure], b[..., measure])
        high = np.maximum(a[..., measure], b[..., measure])
        close = close & (high <= np.maximum(low + slack, factor * low))
    return np.asarray(close)


def _sampled(variants: Sequence[Variant], most: int, rng: random.Random) -> list[Variant]:
    return rng.sample(variants, min(most, len(variants)))
