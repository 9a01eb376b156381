"""How a claim words an estimate, a corrected p-value and a count."""

import math
from collections.abc import Mapping
from typing import Any

import pandas as pd

from metricprobe.analysis.labels.typography import counted, number

_SMALLEST_P = 0.001


def with_interval(
    row: "Mapping[Any, Any] | pd.Series[Any]",
    decimals: int = 1,
    *,
    percent: bool = False,
    value: str = "value",
) -> str:
    """As in "76.0% [71.2, 80.4]". `percent` is for a share, which it multiplies by 100."""
    scale, unit = (100, "%") if percent else (1, "")
    text = number(scale * row[value], decimals) + unit
    bounds: list[Any] = [row.get("ci_low"), row.get("ci_high")]
    if any(map(pd.isna, bounds)):
        return text
    return f"{text} [{', '.join(number(scale * bound, decimals) for bound in bounds)}]"


def corrected_p(p: float) -> str:
    """As in "corrected p = 0.012". It is rounded down, so that 0.0499 never reads as 0.05."""
    if pd.isna(p):
        return "not tested"
    if p < _SMALLEST_P:
        return f"corrected p < {_SMALLEST_P}"
    decimals = 3 if p < 0.1 else 2
    return f"corrected p = {math.floor(round(p * 10**decimals, 6)) / 10**decimals:.{decimals}f}"


def sample_size(n: int, noun: str, sentences: int | None = None) -> str:
    """As in "840 pairs from 150 sentences"."""
    size = counted(int(n), noun)
    return size if sentences is None else f"{size} from {counted(int(sentences), 'sentence')}"
