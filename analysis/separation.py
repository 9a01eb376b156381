"""How well scores tell two kinds of item apart: ROC AUC and DEMETR's sensitivity."""

import numpy as np
from numpy.typing import ArrayLike

from metricprobe.analysis.stats.resampling import (
    Floats,
    Integers,
    Interval,
    Mask,
    Resampling,
    cluster_codes,
    effective_clusters,
    effective_size,
    mean_interval,
    ratio,
    wilson_bounds,
)
from metricprobe.core.errors import UserError


def roc_auc(scores: ArrayLike, labels: ArrayLike, clusters: ArrayLike | None = None) -> Interval:
    """How often an item labelled 1 scores above one labelled 0, a tie counting half.

    `clusters` names each item's cluster; by default each is its own. A NaN score ties with every
    other, so that withholding one gains nothing.
    """
    values, classes = np.asarray(scores, dtype=float), np.asarray(labels)
    sources = cluster_codes(np.arange(len(values)) if clusters is None else clusters)
    if not len(values) == len(classes) == len(sources):
        raise UserError("ROC AUC needs as many labels and clusters as scores. Give one for each.")
    if set(classes.tolist()) != {0, 1}:
        raise UserError("ROC AUC needs labels 0 and 1, both and no others. Check the labels.")
    one_stratum = np.zeros(len(values), dtype=np.int64)
    return dominance(values, classes == 1, one_stratum, sources, tolerance=0)


def dominance(
    values: Floats, first: Mask, strata: Integers, sources: Integers, *, tolerance: float
) -> Interval:
    """How often a `first` value exceeds one of the others in its stratum, a tie counting half.

    Every stratum must hold both kinds, and weighs as much as it has first values. The variance is
    that of DeLong et al. (1988), summed by cluster as in Obuchowski (1997). Deviation: the interval
    is Wilson's at that variance, which stays within 0 and 1.
    """
    shares, weights = np.empty_like(values), np.ones_like(values)
    influence = np.empty_like(values)
    for stratum in np.unique(strata):
        ours, others = (strata == stratum) & first, (strata == stratum) & ~first
        shares[ours] = _share_below(values[ours], values[others], tolerance)
        shares[others] = 1 - _share_below(values[others], values[ours], tolerance)
        weights[others] = ours.sum() / others.sum()
        influence[others] = weights[others] * (shares[others] - shares[others].mean())
    rate = shares[first].mean(keepdims=True)
    influence[first] = shares[first] - rate
    counts = [np.bincount(sources[kind], weights[kind]).astype(float) for kind in (first, ~first)]
    units = np.asarray(min(effective_clusters(kind).item() for kind in counts))
    spread = (np.bincount(sources, influence / first.sum()) ** 2).sum()
    size = effective_size(rate, ratio(spread * units, units - 1), units)
    return Interval(rate.item(), *wilson_bounds(rate, size)[:, 0].tolist())


def demetr_sensitivity(
    good: ArrayLike,
    perturbed: ArrayLike,
    empty: ArrayLike,
    clusters: ArrayLike,
    resampling: Resampling,
) -> Interval:
    """The mean of (good - perturbed) / (good - empty), from Karpinska et al. (2022).

    The same for either direction. Items whose good text ties with the empty one are left out.
    """
    top, worse, bottom = (np.asarray(side, dtype=float) for side in (good, perturbed, empty))
    room = np.where(
        np.abs(top - bottom) > resampling.tolerance([top, bottom]), top - bottom, np.nan
    )
    return mean_interval((top - worse) / room, clusters, resampling)


def _share_below(values: Floats, others: Floats, tolerance: float) -> Floats:
    ordered = np.sort(others[~np.isnan(others)])
    below = np.searchsorted(ordered, values - tolerance, side="left")
    above = len(ordered) - np.searchsorted(ordered, values + tolerance, side="right")
    return 0.5 + np.where(np.isnan(values), 0, below - above) / (2 * len(others))
