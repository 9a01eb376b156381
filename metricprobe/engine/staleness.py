"""Whether a user's metric still gives its cached scores. It may read what no signature sees."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from metricprobe.core.metric import Result
from metricprobe.core.types import Segment

_SAMPLED, _FEWEST_OF_A_BATCH = 8, 2
# Batching can move a model's score by this share of the largest score, which is no change.
_ROUNDING = 1e-5
# How many times its own noise one score, or the mean of all, must move.
_ONE_BEYOND_NOISE, _MEAN_BEYOND_NOISE = 3, 4


def is_stale(
    batches: Sequence[Mapping[Segment, Result]],
    score: Callable[[Sequence[Segment]], Sequence[Result]],
) -> bool:
    """Scores a few items of each batch again, since each may come from another state of a file."""
    count = max(_FEWEST_OF_A_BATCH, _SAMPLED // len(batches))
    sample = {segment: batch[segment] for batch in batches for segment in _spread(batch, count)}

    def ask() -> NDArray[np.float64]:
        return np.array([result.values for result in score(list(sample))])

    kept, fresh = np.array([result.values for result in sample.values()]), ask()
    if kept.shape != fresh.shape:
        return True
    rounding = _ROUNDING * np.abs(kept).max(axis=0)
    if (np.abs(fresh - kept) <= rounding).all():
        return False
    # A metric that samples, or fails now and then, differs from itself too. Its cache is as good.
    again = ask()
    change = np.where(np.isnan(fresh), again, fresh) - kept
    if np.isnan(change).any():
        return True
    noise = np.nan_to_num(again - fresh)
    one_moved = np.abs(change) > rounding + _ONE_BEYOND_NOISE * np.abs(noise).max(axis=0)
    error = np.linalg.norm(noise, axis=0) / len(sample)
    mean_moved = np.abs(change.mean(axis=0)) > rounding + _MEAN_BEYOND_NOISE * error
    return bool(one_moved.any() or mean_moved.any())


def _spread(batch: Mapping[Segment, Result], count: int) -> list[Segment]:
    """From the lowest score to the highest, so that a rare value is among them."""
    ranked = sorted(batch, key=lambda segment: batch[segment].values)
    return [ranked[round(place)] for place in np.linspace(0, len(ranked) - 1, count)]
