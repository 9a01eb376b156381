"""Agreement on pairs of systems, each compared on the rated sources that both have."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from metricprobe.analysis.stats.correlation import cosine
from metricprobe.analysis.stats.resampling import Floats, Integers, Mask, Resampling, ratio
from metricprobe.analysis.systems.aggregation import Aggregate, blocks, replicated_scores


@dataclass(frozen=True)
class Verdicts:
    """What the raters, or one metric, make of the systems. Higher is better once signed."""

    aggregate: Aggregate
    totals: Floats
    """From `system_totals`."""
    sign: int
    tolerance: float

    @property
    def has_score(self) -> Mask:
        """A row a source and a column a system."""
        return self.totals[..., -1] > 0

    def leads(self, pairs: Integers, resampling: Resampling) -> Iterator[Floats]:
        """The first system's score minus the second's, with a row a pair, in blocks of pairs.

        The first column is the data's and the rest are draws, NaN where no source is shared.
        """
        coverages, kinds = np.unique(self.has_score, axis=1, return_inverse=True)
        # A system is scored once against all rivals that have the same sources.
        sides = pairs * len(kinds) + kinds[pairs[::-1]]
        known, scores = np.empty(0, int), np.empty(0)
        for block in blocks(pairs.shape[1], max(resampling.draws, len(self.totals))):
            if not np.isin(sides[:, block], known).all():
                known = np.unique(sides[:, block])
                systems, rivals = np.divmod(known, len(kinds))
                totals = self.totals[:, systems] * coverages[:, rivals, None]
                scores = self.sign * replicated_scores(self.aggregate, totals, resampling).T.copy()
            first, second = np.searchsorted(known, sides[:, block])
            yield scores[first] - scores[second]

    def signs(self, leads: Floats) -> NDArray[np.int8]:
        return (leads > self.tolerance).view(np.int8) - (leads < -self.tolerance).view(np.int8)


class RatedPairs(NamedTuple):
    systems: Integers
    """The first and the second system of each pair that has a rated source in common."""
    answered: Floats
    """The share of those sources on which the metric scored both outputs."""

    @classmethod
    def of(cls, is_scored: Mask, is_rated: Mask) -> "RatedPairs":
        """From masks with a row a source and a column a system."""
        scored, rated = (mask.T.astype(float) @ mask for mask in (is_scored, is_rated))
        at = np.nonzero(np.triu(rated, k=1))
        return cls(np.array(at), scored[at] / rated[at])


def system_agreement(
    metric: Verdicts, human: Verdicts, pairs: RatedPairs, resampling: Resampling
) -> dict[str, Floats]:
    """Correlations and Kocmi et al.'s (2021) pairwise accuracy, on the data and then in each draw.

    Each correlation is written as a sum over pairs (Daniels 1944), and is the usual one if all
    systems have the same sources. A pair counts for the share of its sources that was `answered`.
    """
    from scipy.sparse import csr_array

    sums: dict[str, Floats] = defaultdict(lambda: np.zeros(1))
    start, systems = 0, np.eye(metric.totals.shape[1], dtype=np.int16)
    for x, y in zip(
        *(one.leads(pairs.systems, resampling) for one in (metric, human)), strict=True
    ):
        block, start = slice(start, start + len(x)), start + len(x)
        is_rated, is_unscored = ~np.isnan(y), np.isnan(x)
        x[is_unscored] = y[is_unscored] = 0
        u, v, answered = metric.signs(x), human.signs(y), pairs.answered[block]
        # Wins minus losses give each system its rank, centred.
        tally = csr_array(systems[pairs.systems[0, block]] - systems[pairs.systems[1, block]]).T
        parts = {
            "pairs": is_rated.sum(axis=0),
            "hits": np.einsum("p,pd->d", answered, (u == v) & ~is_unscored),
            "signs": np.stack([(p * q).sum(axis=0) for p, q in [(u, v), (u, u), (v, v)]]),
            "leads": _products(x, y),
            "ranks": np.stack([tally @ u, tally @ v]),
        }
        for name, part in parts.items():
            sums[name] = sums[name] + part
    share = np.where(sums["signs"][1:].all(axis=0), pairs.answered.mean(), np.nan)
    return {
        "pearson": share * cosine(*sums["leads"]),
        "spearman": share * cosine(*_products(*sums["ranks"])),
        "kendall": share * cosine(*sums["signs"]),
        "pairwise_accuracy": ratio(sums["hits"], sums["pairs"]),
    }


def _products(x: Floats, y: Floats) -> Floats:
    return np.stack([np.einsum("id,id->d", p, q) for p, q in [(x, y), (x, x), (y, y)]])
