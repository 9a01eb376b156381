"""What a search does before it has seen a score: its sentences, their halves, the random draw.

A plan depends on no metric and no shard, so the shards of a search add up to the whole.
"""

import itertools
import random
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from metricprobe.analysis.stats.resampling import Integers, Mask
from metricprobe.core.frames import segments_of
from metricprobe.core.text import digest

_FOR_THE_DRAW, _FOR_STACKS = 0.4, 0.15
"""Shares of the budget. The rest goes to the errors that are likeliest to fail."""
_FEWEST_CALLS, _MOST_CALLS, _ERRORS_A_CALL = 8, 20, 4
"""Sentences are added until each has few calls, or there are plenty of errors to choose among."""


@dataclass(frozen=True, eq=False)
class Plan:
    errors: pd.DataFrame
    """In the order of the draw, which `turn` and the index count. `is_drawn` marks its start."""
    calls_to_guide: int
    most_stacks: int


@dataclass(frozen=True, kw_only=True)
class Planner:
    budget: int
    seed: int
    limit: int | None = None
    is_pairwise: bool = False
    """Whether a metric reads both texts at once, so that every contrast costs two calls."""

    def __call__(self, blocks: Iterable[pd.DataFrame]) -> Plan:
        errors = _in_turns(self._enough(blocks), self.seed)
        costs = running_cost(errors)
        is_drawn = costs <= (costs[-1] if costs[-1] <= self._for_singles else self._for_the_draw)
        left = self.budget - int(costs[is_drawn][-1])
        to_guide = 0 if is_drawn.all() else left - (self.budget - self._for_singles)
        most_stacks = (left - to_guide) // (2 if self.is_pairwise else 1)
        return Plan(errors.assign(is_drawn=is_drawn), to_guide, most_stacks)

    @property
    def _for_the_draw(self) -> int:
        return int(_FOR_THE_DRAW * self.budget)

    @property
    def _for_singles(self) -> int:
        return self.budget - int(_FOR_STACKS * self.budget)

    def _enough(self, blocks: Iterable[pd.DataFrame]) -> pd.DataFrame:
        """The errors of as many sentences as the budget can search, each with its `place`."""
        errors = pd.DataFrame()
        for block in blocks:
            keys = {name: digest([self.seed, name]) for name in block["text_id"].unique()}
            shuffled = block.iloc[np.argsort(block["text_id"].map(keys).to_numpy(), kind="stable")]
            errors = self._with_ids(pd.concat([errors, shuffled], ignore_index=True))
            if (is_enough := self._is_enough(errors)).any():
                return errors[errors["place"] <= int(errors["place"][is_enough].iloc[0])]
        return errors

    def _is_enough(self, errors: pd.DataFrame) -> Mask:
        sentences, count = errors["place"].to_numpy() + 1, np.arange(len(errors)) + 1
        has_plenty = (count >= _ERRORS_A_CALL * self.budget) & (
            sentences * _MOST_CALLS >= self.budget
        )
        is_crowded = (sentences + 1) * _FEWEST_CALLS > self.budget
        is_beyond_the_budget = running_cost(errors) > self._for_singles
        is_full = (has_plenty | is_crowded) & is_beyond_the_budget
        return np.asarray(is_full | (sentences == self.limit))

    def _with_ids(self, errors: pd.DataFrame) -> pd.DataFrame:
        segments = pd.Series([*segments_of(errors, "a"), *segments_of(errors, "b")])
        ids = np.arange(len(segments)) if self.is_pairwise else segments.factorize()[0]
        a, b = np.split(ids, 2)
        return errors.assign(a_id=a, b_id=b, place=pd.factorize(errors["text_id"])[0])


def running_cost(errors: pd.DataFrame) -> Integers:
    """The calls that the errors take up to each one. A text that recurs is scored once."""
    is_new = ~pd.Series(errors[["a_id", "b_id"]].to_numpy().ravel()).duplicated().to_numpy()
    return np.cumsum(is_new, dtype=np.int64)[1::2]


def affordable(wanted: pd.DataFrame, tried: pd.DataFrame, calls: int) -> pd.DataFrame:
    """As many of the wanted errors, from the first on, as so many more calls can score."""
    ids = ["a_id", "b_id"]
    costs = np.append(0, running_cost(pd.concat([tried[ids], wanted[ids]])))
    return wanted.head(int(np.count_nonzero(costs[len(tried) + 1 :] <= costs[len(tried)] + calls)))


def _in_turns(errors: pd.DataFrame, seed: int) -> pd.DataFrame:
    """Sentences take turns; within a sentence its probes do, and within a probe its phenomena."""
    rng = random.Random(f"{seed}:draw")
    piles: dict[int, dict[str, dict[str, list[int]]]] = {}
    for row, place, probe, phenomenon in errors[["place", "probe", "phenomenon"]].itertuples():
        piles.setdefault(place, {}).setdefault(probe, {}).setdefault(phenomenon, []).append(row)

    def mixed(lists: Iterable[list[int]]) -> list[int]:
        own = list(lists)
        return _interleaved(rng.sample(own, len(own)))

    order = _interleaved(
        mixed(mixed(rng.sample(rows, len(rows)) for rows in own.values()) for own in by.values())
        for by in piles.values()
    )
    errors = errors.loc[order].reset_index(drop=True)
    is_held_out = pd.factorize(errors["source_id"])[0] % 2 == 1
    return errors.assign(turn=errors.index, is_held_out=is_held_out)


def _interleaved(lists: Iterable[list[int]]) -> list[int]:
    return [row for turn in itertools.zip_longest(*lists) for row in turn if row is not None]
