"""Finds conditions on one half of the sentences, and confirms them on the other."""

import math
from typing import NamedTuple

import numpy as np
import pandas as pd

from metricprobe.analysis.search.conditions import (
    FEWEST_SENTENCES,
    Condition,
    FeatureTable,
    description,
)
from metricprobe.analysis.search.nomination import nominated
from metricprobe.analysis.stats.resampling import LEVEL, Mask
from metricprobe.analysis.stats.significance import ROUNDING, holm


class Spot(NamedTuple):
    description: str
    errors: pd.DataFrame
    """A random sample of the held-out errors that meet the condition."""
    rest: pd.DataFrame
    p_holm: float


def confirmed_spots(errors: pd.DataFrame) -> tuple[list[Spot], int]:
    """The blind spots in the order found, and the number of conditions that were tested.

    `errors` has every listed error in the order of the random draw, with its features,
    `is_held_out`, `is_tried`, and `failed`, which is missing where there is no score.
    """
    seen = errors[~errors["is_held_out"] & errors["failed"].notna()]
    conditions = nominated(FeatureTable(seen), seen["failed"].to_numpy(bool))
    table = FeatureTable(held_out := errors[errors["is_held_out"]])
    samples = [_samples(table, condition) for condition in conditions]
    adjusted = holm([excess_p(held_out[own], held_out[rest]) for own, rest in samples])
    spots: list[Spot] = []
    unexplained = np.ones(len(held_out), bool)
    for condition, (own, rest), p in zip(conditions, samples, adjusted, strict=True):
        # A condition that fails only where it overlaps an earlier one says nothing new.
        own_p = excess_p(held_out[own & unexplained], held_out[rest & unexplained])
        if p < LEVEL and own_p < LEVEL:
            spots.append(Spot(description(condition), held_out[own], held_out[rest], float(p)))
            unexplained &= ~table.holds(*condition)
    return spots, len(conditions)


def excess_p(group: pd.DataFrame, rest: pd.DataFrame) -> float:
    """Fisher's exact test, one-sided, that the group fails more often, with sentences as units.

    A sentence counts once on each side, by the share of its errors that fail, and the sums are
    rounded against the group. So the test is conservative, however alike a sentence's errors are.
    """
    own, other = (rows.groupby("source_id")["failed"].mean() for rows in (group, rest))
    if len(own) < FEWEST_SENTENCES or not group["failed"].mean() > rest["failed"].mean():
        return 1.0
    hits, other_hits = math.floor(own.sum() + ROUNDING), math.ceil(other.sum() - ROUNDING)
    from scipy.stats import hypergeom  # slow to import, and every command imports this file

    return float(hypergeom.sf(hits - 1, len(own) + len(other), hits + other_hits, len(own)))


def _samples(table: FeatureTable, condition: Condition) -> tuple[Mask, Mask]:
    """The errors that meet the condition and those that do not, each up to the first untried one.

    Errors that were picked as likely failures would inflate a rate. Those that precede the first
    gap in the order of the draw are a random sample, whatever they were tried for.
    """
    holds, is_tried = table.holds(*condition), table.errors["is_tried"].to_numpy(bool)
    is_scored = table.errors["failed"].notna().to_numpy()
    own, rest = (side & (np.cumsum(side & ~is_tried) == 0) & is_scored for side in (holds, ~holds))
    return own, rest
