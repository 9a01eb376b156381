"""Scores of systems' outputs, and how each metric makes a system's score of them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from metricprobe.analysis.stats.resampling import Floats, Integers, as_column, ratio
from metricprobe.core.errors import UserError
from metricprobe.core.frames import SCORER


class Aggregate(NamedTuple):
    """Sufficient statistics, a row for each row of the table, and the score that their sum gives.

    For a `CorpusLevel` metric these are its `sufficient_statistics` and its `from_statistics`.
    """

    statistics: Floats
    from_totals: Callable[[Floats], float] | None = None
    """None stands for the mean of a single column."""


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

    @property
    def labels(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in SCORER}

    @property
    def sign(self) -> int:
        return 1 if self.higher_is_better else -1

    def segment_scores(self, table: pd.DataFrame) -> Floats:
        scores = table[self.column or self.metric].to_numpy(float)
        if len(missing := np.flatnonzero(~np.isfinite(scores))):
            raise UserError(
                f"{self.metric} has no finite score in row {missing[0] + 1}. "
                "Remove the row, or leave the metric out."
            )
        return scores

    def aggregate_in(self, table: pd.DataFrame) -> Aggregate:
        return self.aggregate or Aggregate(as_column(self.segment_scores(table)))


def system_totals(statistics: Floats, sources: Integers, systems: Integers) -> Floats:
    """Sums by source and system, with the number of rows after the last statistic."""
    counted = np.column_stack([statistics, np.ones(len(statistics))])
    totals = np.zeros((sources.max() + 1, systems.max() + 1, counted.shape[1]))
    np.add.at(totals, (sources, systems), counted)
    return totals


def corpus_scores(aggregate: Aggregate, totals: Floats) -> Floats:
    """The score of each sum of `system_totals` along the last axis; NaN for a sum of no rows."""
    if aggregate.from_totals is None:
        return ratio(totals[..., 0], totals[..., -1])
    rows = totals.reshape(-1, totals.shape[-1])
    scores = [aggregate.from_totals(row[:-1]) if row[-1] else np.nan for row in rows]
    return np.reshape(scores, totals.shape[:-1])
