"""Scores a suite: both sides of each item, and the further pairs that its swaps need."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metricprobe.core.errors import notice
from metricprobe.core.frames import GAP_MARGINS
from metricprobe.core.yardstick import gap_margins, yardstick_pairs
from metricprobe.engine.job import Job
from metricprobe.engine.judging import contrast_segments
from metricprobe.engine.real_errors import with_given_scores
from metricprobe.engine.score_frames import Column, columns_of, contrast_scores
from metricprobe.engine.scoring import Scored
from metricprobe.metrics.judge.base import LanguageModelJudge

References = Sequence[tuple[str, ...]]


def score_suite(job: Job, items: pd.DataFrame, references: References) -> pd.DataFrame:
    """A row for each item and score."""
    scored = job.score(contrast_segments(items), references, are_contrasts=True)
    scores, pairs = contrast_scores(items, scored), yardstick_pairs(items)
    if pairs.empty or scores.empty:
        return with_given_scores(job, items, scores)
    further = {_key(column): column for column in columns_of(_further(job, pairs, references))}
    margins = [
        gap_margins(items, _margins(column), pairs, _margins(further[_key(column)]))
        if _key(column) in further
        else pd.DataFrame(np.nan, items.index, GAP_MARGINS)
        for column in columns_of(scored)
    ]
    return scores.join(pd.concat(margins, ignore_index=True))


def _further(job: Job, pairs: pd.DataFrame, references: References) -> list[Scored]:
    """A metric that only knows the suite's own texts, as a table of scores does, keeps its place.

    A judge that fails here leaves the run partial, so that it is resumed.
    """
    failures = job.scorer.failures
    metrics = [metric for metric in job.metrics() if metric.name not in failures]
    scored = job.score(contrast_segments(pairs), references, metrics, are_contrasts=True)
    for metric in metrics:
        if metric.name in failures and not isinstance(metric, LanguageModelJudge):
            notice(
                f"{metric.name} has no relative gap, since it could not score the texts with a "
                f"standard error: {failures.pop(metric.name)}"
            )
    return scored


def _key(column: Column) -> tuple[object, ...]:
    return tuple(column.labels.values())


def _margins(column: Column) -> NDArray[np.float64]:
    first, second = np.split(column.values, 2)
    return np.asarray(first - second)
