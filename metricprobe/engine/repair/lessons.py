"""What a repair is fitted to, as pairs of segments."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metricprobe.core.frames import item_roles, segments_of
from metricprobe.core.types import Segment

Pairs = NDArray[np.int64]
"""A row for each pair, with the places of its `a` and its `b` among the segments."""


@dataclass(frozen=True)
class Lessons:
    segments: list[Segment]
    errors: list[Pairs]
    """For each probe, the pairs in which `a` is better. Each probe has an equal say."""
    swaps: list[Pairs]
    """For each probe of bias, the pairs that differ in a group and should score alike."""


def distinct_segments(items: pd.DataFrame) -> list[Segment]:
    return list(dict.fromkeys([*segments_of(items, "a"), *segments_of(items, "b")]))


def pairs_of(items: pd.DataFrame, segments: Iterable[Segment]) -> Pairs:
    places = {segment: place for place, segment in enumerate(segments)}
    sides = [[places[segment] for segment in segments_of(items, side)] for side in "ab"]
    return np.array(sides, np.int64).T


def lessons_of(items: pd.DataFrame, segments: list[Segment]) -> Lessons:
    roles = item_roles(items)
    errors, swaps = (
        [pairs_of(own, segments) for _, own in items[roles == role].groupby("probe")]
        for role in ("error", "swap")
    )
    return Lessons(segments, errors, swaps)
