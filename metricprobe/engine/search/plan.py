"""What a search does before it has seen a score: its sentences, their halves, the random draw.

A plan depends on no metric and no shard, so the shards of a search add up to the whole.
"""

import itertools
import random
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from metricprobe.analysis.stats.resampling import Integers
from metricprobe.core.errors import UserError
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
    calls_to_stack: int


def planned(blocks: Iterable[pd.DataFrame], budget: int, seed: int, design: str) -> Plan:
    calls_to_stack = int(_FOR_STACKS * budget)
    errors = _in_turns(_enough(blocks, budget, seed, design), seed)
    costs = running_cost(errors)
    if costs[-1] <= budget - calls_to_stack:
        return Plan(errors.assign(is_drawn=True), 0, budget - int(costs[-1]))
    is_drawn = costs <= _FOR_THE_DRAW * budget
    calls_to_guide = budget - calls_to_stack - int(costs[is_drawn][-1])
    return Plan(errors.assign(is_drawn=is_drawn), calls_to_guide, calls_to_stack)


def running_cost(errors: pd.DataFrame) -> Integers:
    """The calls that the errors take up to each one. A text that recurs is scored once."""
    is_new = ~pd.Series(errors[["a_id", "b_id"]].to_numpy().ravel()).duplicated().to_numpy()
    return np.cumsum(is_new, dtype=np.int64)[1::2]


def _enough(blocks: Iterable[pd.DataFrame], budget: int, seed: int, design: str) -> pd.DataFrame:
    """The errors of as many sentences as the budget can search, each with its `place`."""
    errors = pd.DataFrame()
    for block in blocks:
        block = block.sort_values("text_id", key=lambda ids: _shuffled(ids, seed), kind="stable")
        errors = _with_ids(pd.concat([errors, block], ignore_index=True))
        sentences, count = errors["place"] + 1, errors.index + 1
        has_plenty = (count >= _ERRORS_A_CALL * budget) & (sentences * _MOST_CALLS >= budget)
        is_affordable = running_cost(errors) <= (1 - _FOR_STACKS) * budget
        is_enough = (has_plenty | ((sentences + 1) * _FEWEST_CALLS > budget)) & ~is_affordable
        if is_enough.any():
            last = errors["place"][is_enough].iloc[0]
            return errors[errors["place"] <= last]
    if errors.empty:
        remedy = "task.design=identity, " * (design != "identity")
        raise UserError(
            f"The probes list no error in the {design} design for this corpus. "
            f"Try {remedy}probe=all or a larger corpus."
        )
    return errors


def _with_ids(errors: pd.DataFrame) -> pd.DataFrame:
    segments = pd.Series([*segments_of(errors, "a"), *segments_of(errors, "b")])
    a, b = np.split(pd.factorize(segments)[0], 2)
    return errors.assign(a_id=a, b_id=b, place=pd.factorize(errors["text_id"])[0])


def _shuffled(names: "pd.Series[str]", seed: int) -> "pd.Series[str]":
    return names.map({name: digest([seed, name]) for name in names.unique()})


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
