"""Picks among the outputs of each source, as exact expectations.

The pick is the output with the best score, or any one of those that tie with it, each as likely.
An output without a score ranks below all that have one, and no source is ever dropped. So
withholding a score earns a metric what giving its lowest score would.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import gammaln

from metricprobe.analysis.stats.resampling import Floats, Integers, Resampling
from metricprobe.analysis.systems.aggregation import ScoreColumn
from metricprobe.core.frames import SCORER

SELECTOR = [*SCORER, "selection"]
BASELINE = "baseline"
"""The `selection` of a way to pick that uses no metric."""


class Selector(NamedTuple):
    """A way to pick, with a merit for each row of a table of outputs. The highest is picked."""

    labels: dict[str, Any]
    merits: Floats
    tolerance: float = 0
    sign: int = 1
    """What turns a merit back into the score."""

    @classmethod
    def of(
        cls, scorer: ScoreColumn, selection: str, scores: Floats, resampling: Resampling
    ) -> "Selector":
        labels = scorer.labels | {"selection": selection}
        return cls(labels, scorer.sign * scores, resampling.tolerance(scores), scorer.sign)

    @classmethod
    def baseline(cls, name: str, merits: Floats) -> "Selector":
        return cls({"metric": name, "encoder": "", "layer": None, "selection": BASELINE}, merits)

    @property
    def ranked(self) -> Floats:
        return np.where(np.isnan(self.merits), -np.inf, self.merits)

    def chances(self, sources: Integers) -> Floats:
        """For each output, the probability that it is picked from its whole pool."""
        best = pd.Series(self.ranked).groupby(sources).transform("max").to_numpy()
        is_tied = self.ranked >= best - self.tolerance
        return np.asarray(is_tied / np.bincount(sources, is_tied)[sources])

    def expected(self, values: Floats, sources: Integers, sizes: Sequence[int]) -> Floats:
        """The mean value of the pick over all subsets of n outputs: a row a source, a column an n.

        A pool of fewer than n outputs is taken whole. Each output in turn is taken as the subset's
        best, and shares the pick with the drawn ones among those just below it that tie with it.
        """
        order = np.lexsort((self.ranked, sources))
        values, sources, pools = values[order], sources[order], np.bincount(sources)
        rows, starts = np.arange(len(order)), (np.cumsum(pools) - pools)[sources]
        lowest_tied = _lowest_tied(self.ranked[order], sources, self.tolerance)
        tied, below = rows - lowest_tied, rows - starts
        sums = pd.Series(values).groupby(sources).cumsum().to_numpy() - values
        tied_mean = (sums - sums[lowest_tied]) / np.maximum(tied, 1)
        counts = np.stack([below + 1, below, below - tied])
        columns = []
        for n in sizes:
            none_above, only_below, only_untied = _all_among(counts, pools[sources], n)
            is_best, is_picked = none_above - only_below, (none_above - only_untied) / (tied + 1)
            parts = is_picked * values + (is_best - is_picked) * tied_mean
            columns.append(np.bincount(sources, parts))
        return np.column_stack(columns)


def by_score(
    table: pd.DataFrame, scorers: Sequence[ScoreColumn], resampling: Resampling
) -> list[Selector]:
    return [Selector.of(one, "score", one.row_scores(table), resampling) for one in scorers]


def by_length(table: pd.DataFrame) -> Selector:
    return Selector.baseline("longest", np.array([len(text) for text in table["candidate"]], float))


def _lowest_tied(merits: Floats, sources: Integers, tolerance: float) -> Integers:
    """In rows sorted by source and merit, the first of each row's pool that ties with it."""
    distinct = np.unique(merits)
    own, floor = (
        sources * len(distinct) + np.searchsorted(distinct, merits - slack)
        for slack in (0, tolerance)
    )
    return np.asarray(np.searchsorted(own, floor))


def _all_among(counts: Integers, pools: Integers, n: int) -> Floats:
    """The probability that n outputs drawn from a pool all come from so many given ones."""
    drawn, log_factorial = np.minimum(n, pools), gammaln(np.arange(pools.max() + 1) + 1)
    ways, all_ways = (log_factorial[k] - log_factorial[np.abs(k - drawn)] for k in (counts, pools))
    return np.exp(np.where(counts >= drawn, ways - all_ways, -np.inf))
