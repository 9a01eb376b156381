"""The mean of several rates, each weighed equally however many items it has."""

from collections.abc import Sequence

import numpy as np

from metricprobe.analysis.stats.resampling import (
    ENOUGH_RARE_OUTCOMES,
    Floats,
    Integers,
    Mask,
    Measure,
    Resampling,
    cluster_totals,
    effective_clusters,
    estimate,
    percentile_bounds,
    ratio,
    replicated,
    wilson_bounds,
)
from metricprobe.core.frames import ESTIMATE


def mean_of_rates(
    values: Floats, strata: Sequence[Mask], clusters: Integers, resampling: Resampling
) -> dict[str, Floats]:
    """An estimate for each column of `values`, in which NaN is left out.

    A cluster is drawn with its items in all strata, so the interval allows for their dependence.
    Near 0 and 1, where a bootstrap shows too little spread, it is stretched to Wilson's.
    """
    used = np.any(strata, axis=0)
    values, clusters = values[used], clusters[used]
    if len(strata) == 1:  # or one figure would have two intervals, here and in the summary
        *bounds, n, n_sources = estimate([Measure(values, "rate")], clusters, resampling)[:, 0]
        return dict(zip(ESTIMATE, [*bounds, n.astype(int), n_sources.astype(int)], strict=True))
    present = [~np.isnan(values) & stratum[used, None] for stratum in strata]
    counts = np.stack([cluster_totals(own.astype(float), clusters) for own in present], axis=1)
    hits = np.stack([cluster_totals(np.where(own, values, 0), clusters) for own in present], axis=1)
    drawn = replicated(np.hstack([hits, counts]).reshape(len(hits), -1), resampling)
    drawn = drawn.reshape(len(drawn), 2, *hits.shape[1:])
    means = ratio(drawn[:, 0], drawn[:, 1]).mean(axis=1)
    value, size = means[0], effective_clusters(ratio(counts, counts.sum(axis=0)).sum(axis=1))
    low, high = percentile_bounds(value, means[1:], size)
    is_rare = size * np.minimum(value, 1 - value) < ENOUGH_RARE_OUTCOMES
    least, most = np.where(is_rare, wilson_bounds(value, size), np.nan)
    sizes = counts.sum(axis=(0, 1)).astype(int), np.count_nonzero(counts.sum(axis=1), axis=0)
    found = value, np.fmin(low, least), np.fmax(high, most), *sizes
    return dict(zip(ESTIMATE, found, strict=True))
