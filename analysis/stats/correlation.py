"""Correlations under many weightings at once, since a bootstrap draw is a weighting of the rows.

`weights` has a row for each value and a column for each draw; a weight of 2 is the row taken twice.
Each correlation has a value for each column, NaN where one side does not vary.
"""

from typing import Any, NamedTuple

import numpy as np

from metricprobe.analysis.stats.resampling import Floats, Integers, ratio


class _Bit(NamedTuple):
    """For one bit of the levels: each row that lacks it, and the earlier rows that have it.

    Those are `ones[start:end]`, which agree with the row in all higher bits.
    """

    zeros: Integers
    ones: Integers
    start: Integers
    end: Integers


class Correlations:
    """Three correlations of two columns. It sorts once, so each weighting costs only sums."""

    def __init__(self, x: Floats, y: Floats) -> None:
        # Centring on a value that occurs leaves a constant exactly zero, and loses few digits.
        u, v = (side - np.sort(side)[len(side) // 2] for side in (x, y))
        self._moments = np.stack([np.ones_like(u), u, v, u * u, v * v, u * v])
        # Inversions cost a pass for each bit of the second side, so that is the one with fewer.
        fine, coarse = sorted([_levels(x), _levels(y)], key=np.max, reverse=True)
        # Rows with equal values on both sides become one cell, in the order of the first side.
        cells, owners = np.unique(fine * len(x) + coarse, return_inverse=True)
        self._sides = np.divmod(cells, len(x))
        self._to_cells = _summation(owners)
        self._to_levels = [_summation(side) for side in self._sides]
        self._bits = _bits(self._sides[1])

    def __call__(self, weights: Floats) -> dict[str, Floats]:
        cells = self._to_cells @ weights
        counts = [summation @ cells for summation in self._to_levels]
        return {
            "pearson": self._pearson(weights),
            "spearman": self._spearman(cells, counts),
            "kendall": self._kendall(cells, counts),
        }

    def _pearson(self, weights: Floats) -> Floats:
        n, sum_x, sum_y, xx, yy, xy = self._moments @ weights
        scatter_x, scatter_y = xx - ratio(sum_x**2, n), yy - ratio(sum_y**2, n)
        varies = (scatter_x > 1e-12 * xx) & (scatter_y > 1e-12 * yy)
        product = xy - ratio(sum_x * sum_y, n)
        return cosine(product, np.where(varies, scatter_x, 0), np.abs(scatter_y))

    def _spearman(self, cells: Floats, counts: list[Floats]) -> Floats:
        """Pearson's correlation of ranks, tied values sharing their mean rank."""
        u, v = (_centred_ranks(n)[side] for n, side in zip(counts, self._sides, strict=True))
        return cosine(*(np.einsum("id,id,id->d", p, q, cells) for p, q in [(u, v), (u, u), (v, v)]))

    def _kendall(self, cells: Floats, counts: list[Floats]) -> Floats:
        """Tau-b (Kendall 1945), from counts of ties and of inversions as in Knight (1966)."""
        pairs = cells.sum(axis=0) ** 2 / 2
        tied_x, tied_y, tied_both = (np.einsum("id,id->d", n, n) / 2 for n in (*counts, cells))
        surplus = pairs - tied_x - tied_y + tied_both
        for zeros, ones, start, end in self._bits:
            reached = np.zeros((len(ones) + 1, cells.shape[1]))
            np.cumsum(cells[ones], axis=0, out=reached[1:])
            surplus -= 2 * np.einsum("id,id->d", cells[zeros], reached[end] - reached[start])
        return cosine(surplus, pairs - tied_x, pairs - tied_y)


def cosine(product: Floats, square_x: Floats, square_y: Floats) -> Floats:
    return np.clip(ratio(product, np.sqrt(square_x * square_y)), -1, 1)


def _levels(values: Floats) -> Integers:
    return np.unique(values, return_inverse=True)[1].astype(np.int64)


def _summation(groups: Integers) -> Any:
    """The matrix that adds up the rows of each group."""
    from scipy.sparse import csr_array

    return csr_array((np.ones(len(groups)), (groups, np.arange(len(groups)))))


def _centred_ranks(counts: Floats) -> Floats:
    reached = counts.cumsum(axis=0)
    return np.asarray(reached - counts / 2 - reached[-1] / 2)


def _bits(levels: Integers) -> list[_Bit]:
    """The pairs whose earlier level is the greater, by the first bit that differs."""
    bits = []
    for bit in range(int(levels.max()).bit_length()):
        prefixes = levels >> (bit + 1)
        order = np.argsort(prefixes, kind="stable")
        is_set = (levels[order] >> bit) & 1 == 1
        ones, zeros = order[is_set], order[~is_set]
        start, end = np.searchsorted(prefixes[ones], prefixes[zeros]), np.cumsum(is_set)[~is_set]
        bits.append(_Bit(zeros, ones, start, end))
    return bits
