"""Which outputs a comparison of systems may use, when scores are missing or sources differ."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from metricprobe.analysis.stats.resampling import Floats, Mask, ratio

MOST_MISSING = 0.1
"""The share of a system's outputs that may lack a score before the system has none."""
_ENOUGH_SHARED = 10


@dataclass(frozen=True)
class Coverage:
    """Of one metric. Each array has a row a source and a column a system."""

    names: list[str]
    asked: Floats
    """How many outputs have the texts that the metric needs."""
    scored: Floats
    """How many of those have a score."""
    means: Floats
    """Of their scores, signed so that higher is better."""

    @cached_property
    def is_whole(self) -> Mask:
        return np.asarray((self.asked > 0) & (self.scored == self.asked))

    @cached_property
    def missing(self) -> Floats:
        """A source that none of several systems has scores for favours none, and is not counted."""
        counts = self.is_whole.any(axis=1, keepdims=True) | (len(self.names) == 1)
        return np.where(counts, self.asked - self.scored, 0)

    @cached_property
    def lacks_many(self) -> Mask:
        missing = self.missing.sum(axis=0)
        return np.asarray(missing > MOST_MISSING * (missing + self.scored.sum(axis=0)))

    @cached_property
    def usable(self) -> Mask:
        return self.is_whole & ~self.lacks_many

    @cached_property
    def common(self) -> Mask | None:
        """The sources that all systems with a score have, if there are enough of them."""
        common = self.usable[:, self.usable.any(axis=0)].all(axis=1) & self.usable.any(axis=1)
        enough = min(_ENOUGH_SHARED, self.usable.sum(axis=0).max() / 2)
        return np.asarray(common) if common.sum() >= enough else None

    def could_lose(self, leader: int, rival: int, lead: float) -> bool:
        """Whether the lead would be gone if the leader's missing scores were the worst seen."""
        at = (self.missing[:, leader] > 0) & self.usable[:, rival]
        if not at.any():
            return False
        losses = self.means[at, rival] - self.means[self.scored > 0].min()
        at_stake = losses @ (self.missing[at, leader] / self.asked[at, leader])
        return bool(ratio(at_stake, self.usable[:, [leader, rival]].all(axis=1).sum()) >= lead > 0)

    def obstacles(self) -> Iterator[str]:
        """What keeps the systems from being ranked."""
        for system in np.flatnonzero(self.lacks_many):
            asked, scored = self.asked[:, system].sum(), self.scored[:, system].sum()
            whose = f" of {self.names[system]}" if self.names[system] else ""
            yield f"{asked - scored:,.0f} of {asked:,.0f} outputs{whose} have no score"
        if self.common is None:
            yield "the systems share too few sources, so each is scored on its own"
