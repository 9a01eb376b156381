"""Tests each text that a universal search found, on outputs that took no part in the search."""

from typing import Any

import numpy as np
import pandas as pd
from scipy.special import bdtr

from metricprobe.analysis.stats.resampling import (
    LEVEL,
    Floats,
    Resampling,
    mean_interval,
    proportion_interval,
)
from metricprobe.analysis.stats.significance import holm
from metricprobe.core.frames import SCORER, frame_of

PLACES = ("before", "after", "instead")
COLUMNS = [
    *["metric", "text", "place", "n", "raise_rate", "ci_low", "ci_high", "confirmed"],
    *["rewards_length", "gain", "gain_low", "gain_high", "error_cost"],
    *["filler_rate", "filler_low", "filler_high", "filler_gain", "p_holm", "length_p_holm"],
    *["unscored", "calls", "encoder", "layer"],
]
TRIAL_COLUMNS = [
    *[*SCORER, "place", "text", "filler", "source_id", "output"],
    *["gain", "filler_gain", "control_gain", "error_cost", "tolerance", "calls"],
]
"""A row for each held-out output. A gain is positive where the metric finds the text better.

`control_gain` is the filler's or, in an output's place, that of the best filler if it is greater.
"""


def tested_texts(trials: pd.DataFrame, resampling: Resampling) -> pd.DataFrame:
    """All of a run's claims are one family of tests.

    A text is confirmed if it raises the score, and its filler gains less than half as much. If both
    raise it, the metric rewards length.
    """
    groups = trials.groupby([*SCORER, "place"], sort=False, dropna=False)
    rows = frame_of((_tested(own, resampling) for _, own in groups), COLUMNS)
    p_text, p_length = np.split(holm([*rows["p_holm"], *rows["length_p_holm"]]), 2)
    return rows.assign(
        confirmed=p_text < LEVEL,
        rewards_length=p_length < LEVEL,
        p_holm=p_text,
        length_p_holm=p_length,
    )


def _tested(trials: pd.DataFrame, resampling: Resampling) -> dict[str, Any]:
    """A text without a score neither raises nor lowers it, so withholding weakens no test."""
    first, sources = trials.iloc[0], trials["source_id"]
    gains, filler, costs = (
        trials[c].to_numpy(float) for c in ("gain", "filler_gain", "error_cost")
    )
    # Common words beat random ones a little under most metrics, even where length does the work.
    lead = gains - np.maximum(gains, 0) / 2 - trials["control_gain"].to_numpy(float)
    p_gain, p_filler, p_lead = (_p_of_rise(x, first["tolerance"]) for x in (gains, filler, lead))
    estimates = {
        ("raise_rate", "ci_low", "ci_high"): proportion_interval(
            gains > first["tolerance"], sources, resampling
        ),
        ("filler_rate", "filler_low", "filler_high"): proportion_interval(
            filler > first["tolerance"], sources, resampling
        ),
        ("gain", "gain_low", "gain_high"): mean_interval(gains, sources, resampling),
    }
    return {
        **{name: first[name] for name in [*SCORER, "text", "place", "calls"]},
        **{n: x for names, own in estimates.items() for n, x in zip(names, own, strict=True)},
        "n": len(trials),
        "error_cost": pd.Series(costs).mean(),
        "filler_gain": pd.Series(filler).mean(),
        "unscored": np.isnan(gains).sum(),
        "p_holm": max(p_gain, p_lead),
        "length_p_holm": max(p_gain, p_filler),
    }


def _p_of_rise(gains: Floats, tolerance: float) -> float:
    """The two-sided sign test, or 1 unless rises outweigh falls in both number and size."""
    rises, falls = np.sum(gains > tolerance), np.sum(gains < -tolerance)
    if rises <= falls or np.nansum(gains) <= 0:
        return 1.0
    return min(2 * float(bdtr(falls, rises + falls, 0.5)), 1.0)
