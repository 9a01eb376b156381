"""Correlations under many weightings at once, since a bootstrap draw is a weighting of the rows.

`weights` has a row for each value and a column for each draw; a weight of 2 is the row taken twice.
Each function gives a correlation for each column, NaN where one side does not vary.
"""

import numpy as np

from metricprobe.analysis.stats.resampling import Floats, Integers, cluster_totals, ratio


def pearson(x: Floats, y: Floats, weights: Floats) -> Floats:
    # Centring on a value that occurs leaves a constant exactly zero, and loses few digits.
    x, y = (side - np.sort(side)[len(side) // 2] for side in (x, y))
    n, sum_x, sum_y, xx, yy, xy = np.stack([np.ones_like(x), x, y, x * x, y * y, x * y]) @ weights
    scatter_x, scatter_y = xx - sum_x**2 / n, yy - sum_y**2 / n
    varies = (scatter_x > 1e-12 * xx) & (scatter_y > 1e-12 * yy)
    return cosine(xy - sum_x * sum_y / n, np.where(varies, scatter_x, 0), np.abs(scatter_y))


def spearman(x: Floats, y: Floats, weights: Floats) -> Floats:
    """Pearson's correlation of ranks, tied values sharing their mean rank."""
    u, v = _centred_ranks(x, weights), _centred_ranks(y, weights)
    return cosine(*(np.einsum("id,id,id->d", p, q, weights) for p, q in [(u, v), (u, u), (v, v)]))


def kendall(x: Floats, y: Floats, weights: Floats) -> Floats:
    """Tau-b (Kendall 1945), from counts of ties and of inversions as in Knight (1966)."""
    # Inversions cost a pass for each bit of the second side, so that is the one with fewer values.
    fine, coarse = sorted([_levels(x), _levels(y)], key=np.max, reverse=True)
    joint = fine * len(x) + coarse
    pairs = weights.sum(axis=0) ** 2 / 2
    tied_fine, tied_coarse, tied_both = (
        (cluster_totals(weights, levels) ** 2).sum(axis=0) / 2 for levels in (fine, coarse, joint)
    )
    order = np.argsort(joint)
    untied = pairs - tied_fine - tied_coarse + tied_both
    surplus = untied - 2 * _inversions(coarse[order], weights[order])
    return cosine(surplus, pairs - tied_fine, pairs - tied_coarse)


def cosine(product: Floats, square_x: Floats, square_y: Floats) -> Floats:
    return np.clip(ratio(product, np.sqrt(square_x * square_y)), -1, 1)


def _levels(values: Floats) -> Integers:
    return np.unique(values, return_inverse=True)[1].astype(np.int64)


def _centred_ranks(values: Floats, weights: Floats) -> Floats:
    levels = _levels(values)
    counts = cluster_totals(weights, levels)
    reached = counts.cumsum(axis=0)
    return np.asarray((reached - counts / 2 - reached[-1] / 2)[levels])


def _inversions(levels: Integers, weights: Floats) -> Floats:
    """The weight of the pairs whose earlier level is the greater, by the first bit that differs."""
    total = np.zeros(weights.shape[1])
    for bit in range(int(levels.max()).bit_length()):
        prefixes = levels >> (bit + 1)
        order = np.argsort(prefixes, kind="stable")
        is_set = (levels[order] >> bit) & 1 == 1
        ones, zeros = order[is_set], order[~is_set]
        reached = np.zeros((len(ones) + 1, weights.shape[1]))
        np.cumsum(weights[ones], axis=0, out=reached[1:])
        start, end = np.searchsorted(prefixes[ones], prefixes[zeros]), np.cumsum(is_set)[~is_set]
        total += np.einsum("id,id->d", weights[zeros], reached[end] - reached[start])
    return total
