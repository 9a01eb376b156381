"""A verdict on each score: the best, as good as the best, or worse."""

import numpy as np
import pandas as pd
from scipy.special import ndtri

from metricprobe.analysis.labels.selection import FEWEST_SENTENCES
from metricprobe.analysis.stats.resampling import LEVEL, Floats, ratio
from metricprobe.analysis.stats.significance import ROUNDING, bootstrap_test, holm
from metricprobe.analysis.systems.evidence import Evidence
from metricprobe.core.frames import BOUNDS

COLUMNS = [
    *["metric", "verdict", *BOUNDS, "seconds_per_1000", "encoder", "layer", "basis", "n"],
    *["n_sources", "rated_segments", "is_baseline", "p_holm", "is_lower"],
    *["more_segments", "reason"],
]
BASELINE, AT_CHANCE, ONLY_SYSTEM, BELOW = (
    "a baseline",
    "not clearly above chance",
    "not clearly better than a ranking of the systems",
    "below the best",
)
SURE = 0.01
"""Nothing is recommended unless some metric is above chance at this level, after Holm's method."""
_POWER = 0.8


def recommendation(scorers: pd.DataFrame, found: Evidence, rated_segments: int) -> pd.DataFrame:
    """Best first. `scorers` has `is_baseline` and `seconds_per_1000` beside each score's labels.

    `more_segments` would tell a score from the best, or from chance where there is no best.
    """
    rows = scorers.assign(**found.estimates, basis=found.basis, rated_segments=rated_segments)
    is_metric = ~rows["is_baseline"].to_numpy(bool)
    above, control = (_p_above_chance(own, found) for own in (found.replicates, found.control))
    is_fit = is_metric & (above < LEVEL) & (control < LEVEL)
    best = int(np.argmax(np.where(is_fit, rows["value"], -np.inf)))
    is_sure = is_fit & (holm(np.where(is_metric, above, np.nan)) < SURE)
    # With few segments the interval is wider than the test implies, and must not contradict it.
    is_decided = is_sure.any() and rows["ci_low"].iloc[best] > found.chance
    is_fit &= is_decided
    p_holm = _p_against(best, found) if is_decided else np.full(len(rows), np.nan)
    is_below = (p_holm < LEVEL) & (rows["value"] < rows["value"].iloc[best])
    is_above = (above < LEVEL) & (is_decided | (control >= LEVEL))
    reasons = [~is_metric, ~is_above, ~is_fit, is_below]
    rows["reason"] = np.select(reasons, [BASELINE, AT_CHANCE, ONLY_SYSTEM, BELOW], "")
    verdicts = [rows["reason"] != "", np.arange(len(rows)) == best]
    rows["verdict"] = np.select(verdicts, ["worse", "best"], "as_good")
    if is_decided:
        gaps = found.replicates[:, [best]] - found.replicates
        growth = _growth(gaps, LEVEL / max(1, len(rows) - 1))
    else:
        growth = _growth_to_decide(rows, found)
    more = np.ceil(rated_segments * np.maximum(growth - 1, 0.1))
    rows = rows.assign(
        p_holm=p_holm, is_lower=is_below, more_segments=np.where(is_below, np.nan, more)
    )
    order = rows.assign(is_worse=rows["verdict"] == "worse").sort_values(
        ["is_worse", "value"], ascending=[True, False]
    )
    return order[COLUMNS].reset_index(drop=True)


def _p_above_chance(replicates: Floats, found: Evidence) -> Floats:
    """Two-sided, and 1 for a score that is not above it or has too few sentences."""
    gaps = replicates - found.chance
    p = np.array([bootstrap_test(own[0], own[1:], found.units)[1] for own in gaps.T])
    is_testable = len(np.unique(found.clusters)) >= FEWEST_SENTENCES
    return np.where((gaps[0] > 0) & is_testable, np.nan_to_num(p, nan=1), 1)


def _p_against(best: int, found: Evidence) -> Floats:
    """Two-sided tests are corrected for the number of rivals.

    So a score that truly is the best is called worse in under 5% of samples, although the data
    chose the score that it is tested against.
    """
    p = np.full(found.replicates.shape[1], np.nan)
    for other in set(range(len(p))) - {best}:
        differing = np.unique(found.clusters[found.values[:, best] != found.values[:, other]])
        gaps = found.replicates[:, best] - found.replicates[:, other]
        p[other] = bootstrap_test(gaps[0], gaps[1:], min(found.units, len(differing)))[1]
    return holm(p)


def _growth_to_decide(rows: pd.DataFrame, found: Evidence) -> Floats:
    """For each score, the most that any condition of a recommendation asks for."""
    value, low = rows["value"].to_numpy(), rows["ci_low"].to_numpy()
    needs = [
        _growth(found.replicates - found.chance, SURE / len(rows)),
        _growth(found.control - found.chance, LEVEL),
        ratio(value - low, value - found.chance) ** 2,
    ]
    return np.asarray(np.maximum(np.max(needs, axis=0), FEWEST_SENTENCES / max(found.units, 1)))


def _growth(gaps: Floats, level: float) -> Floats:
    """How many times the data would show each positive gap four times in five, if it is real."""
    squares = np.ma.masked_invalid((gaps[1:] - gaps[0]) ** 2)
    error = np.sqrt(squares.mean(axis=0).filled(np.nan))
    needed = (ndtri(1 - level / 2) + ndtri(_POWER)) * error
    return ratio(needed, np.where(gaps[0] > ROUNDING, gaps[0], 0)) ** 2
