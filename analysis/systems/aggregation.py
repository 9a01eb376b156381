"""Scores of systems' outputs, and how each metric makes a system's score of them."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from metricprobe.analysis.stats.resampling import (
    Floats,
    Integers,
    Mask,
    Resampling,
    as_column,
    block_sizes,
    ratio,
    replicated,
)
from metricprobe.core.errors import UserError
from metricprobe.core.frames import SCORER


class Aggregate(NamedTuple):
    """Sufficient statistics, a row for each row of the table, and the score that their sum gives.

    For a `CorpusLevel` metric these are its `sufficient_statistics` and its `from_statistics`.
    """

    statistics: Floats
    from_totals: Callable[[Floats], float] | None = None
    """None stands for the mean of a single column."""
    from_many: Callable[[Floats], Floats] | None = None
    """`from_totals` for all rows of an array at once."""


@dataclass(frozen=True, eq=False)
class ScoreColumn:
    """A score in a table that has a row for each output of each system."""

    metric: str
    encoder: str = ""
    layer: int | None = None
    higher_is_better: bool = True
    column: str = ""
    """Where the segment scores are, if not under the metric's name."""
    aggregate: Aggregate | None = None
    """How to score a whole system, if not by the mean of that column."""
    lacks_texts: Mask | None = None
    """The rows without a reference or source that it needs. It withheld any other missing score."""

    @property
    def labels(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in SCORER}

    @property
    def sign(self) -> int:
        return 1 if self.higher_is_better else -1

    def segment_scores(self, table: pd.DataFrame) -> Floats:
        """NaN where a score is missing."""
        scores = table[self.column or self.metric].to_numpy(float)
        if len(infinite := np.flatnonzero(np.isinf(scores))):
            raise UserError(
                f"{self.metric} has no finite score in row {infinite[0] + 1}. "
                "Remove the row, or leave the metric out."
            )
        return scores

    def is_scored(self, table: pd.DataFrame) -> Mask:
        """For each row, whether it has both a segment score and its statistics."""
        scored = ~np.isnan(self.aggregate_in(table).statistics).any(axis=1)
        if (self.column or self.metric) in table:
            scored &= ~np.isnan(self.segment_scores(table))
        return np.asarray(scored)

    def is_asked(self, table: pd.DataFrame) -> Mask:
        return np.ones(len(table), bool) if self.lacks_texts is None else ~self.lacks_texts

    def row_scores(self, table: pd.DataFrame) -> Floats:
        """The segment scores, or else the corpus score of each row alone."""
        if (self.column or self.metric) in table:
            return self.segment_scores(table)
        aggregate = self.aggregate_in(table)
        return corpus_scores(aggregate, _counted(aggregate.statistics))

    def aggregate_in(self, table: pd.DataFrame) -> Aggregate:
        return self.aggregate or Aggregate(as_column(self.segment_scores(table)))


def system_totals(statistics: Floats, sources: Integers, systems: Integers) -> Floats:
    """Sums by source and system, and then the number of rows. A row with NaN is left out."""
    counted = _counted(statistics)
    totals = np.zeros((sources.max() + 1, systems.max() + 1, counted.shape[1]))
    np.add.at(totals, (sources, systems), counted)
    return totals


def corpus_scores(aggregate: Aggregate, totals: Floats) -> Floats:
    """The score of each sum of `system_totals` along the last axis; NaN for a sum of no rows."""
    if aggregate.from_totals is None:
        return ratio(totals[..., 0], totals[..., -1])
    scores, has_rows = np.full(totals.shape[:-1], np.nan), totals[..., -1] > 0
    rows = totals[has_rows][:, :-1]
    many = aggregate.from_many
    scores[has_rows] = many(rows) if many else [aggregate.from_totals(row) for row in rows]
    return scores


def replicated_scores(aggregate: Aggregate, totals: Floats, resampling: Resampling) -> Floats:
    """From `system_totals`, a column a system: its score on the data, and then in each draw."""
    scores = []
    for systems in blocks(totals.shape[1], resampling.draws * totals.shape[2]):
        sums = replicated(totals[:, systems].reshape(len(totals), -1), resampling)
        sums = sums.reshape(len(sums), -1, totals.shape[2])
        # The reported value comes from the metric's plain formula, to its last digit.
        value = corpus_scores(aggregate._replace(from_many=None), sums[:1])
        scores.append(np.vstack([value, corpus_scores(aggregate, sums[1:])]))
    return np.hstack(scores)


def _counted(statistics: Floats) -> Floats:
    counted = np.column_stack([statistics, np.ones(len(statistics))])
    counted[np.isnan(counted).any(axis=1)] = 0
    return counted


def blocks(count: int, width: int) -> list[slice]:
    """`count` things of `width` cells each, in runs of bounded size."""
    ends = [0, *accumulate(block_sizes(count, width))]
    return [slice(start, end) for start, end in pairwise(ends)]
