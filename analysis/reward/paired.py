"""Paired tests of differences that have one value for each source."""

import numpy as np
import pandas as pd
from scipy.special import ndtr, ndtri

from metricprobe.analysis.stats.resampling import (
    LEVEL,
    Floats,
    Integers,
    Resampling,
    cluster_totals,
    ratio,
)
from metricprobe.analysis.stats.significance import (
    ROUNDING,
    flipped_totals,
    for_family,
    holm,
    permutation_interval,
    permutation_p,
)

TEST = ["difference", "ci_low", "ci_high", "p", "p_holm"]


def differences(first: Floats, second: Floats) -> Floats:
    """Zero where the two differ only by the order in which they were summed."""
    gaps = first - second
    return np.where(np.abs(gaps) <= ROUNDING * np.abs(first).max(initial=0), 0, gaps)


def variance_by_chance(chances: Floats, values: Floats, sources: Integers) -> Floats:
    """For each column of values, the variance of the picks' total if every pool were shuffled."""
    pools = np.bincount(sources)[:, None]
    spread = cluster_totals((chances[:, None] - 1 / pools[sources]) ** 2, sources)
    centred = values - (cluster_totals(values, sources) / pools)[sources]
    scatter = cluster_totals(centred**2, sources)
    return np.asarray((spread * scatter / np.maximum(pools - 1, 1)).sum(axis=0))


def paired_tests(
    gaps: Floats, resampling: Resampling, by_chance: Floats | None = None
) -> pd.DataFrame:
    """A sign-flip test of the mean of each column. The columns are one family.

    Where a few outputs are very bad, picks that miss them by luck would pass that test. So a
    difference from a random pick must also be large beside its variance `by_chance`.
    """
    shares = np.column_stack([gaps, np.ones(len(gaps))]) / len(gaps)
    *flipped, balance = flipped_totals(shares, for_family(resampling, gaps.shape[1])).T
    rows = [
        (*permutation_interval(mean, drawn, balance), permutation_p(mean, drawn))
        for mean, drawn in zip(gaps.mean(axis=0), flipped, strict=True)
    ]
    tests = pd.DataFrame(rows, columns=TEST[:-1], dtype=float)
    if by_chance is not None:
        means, errors = gaps.mean(axis=0), np.sqrt(by_chance) / len(gaps)
        tests["p"] = np.fmax(tests["p"], 2 * ndtr(-ratio(np.abs(means), errors)))
        tests["ci_low"] = np.minimum(tests["ci_low"], means + ndtri(LEVEL / 2) * errors)
        tests["ci_high"] = np.maximum(tests["ci_high"], means - ndtri(LEVEL / 2) * errors)
    return tests.assign(p_holm=holm(tests["p"]))
