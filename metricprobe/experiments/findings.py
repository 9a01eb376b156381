"""Published figures beside ours."""

import math
from collections.abc import Iterator, Mapping
from importlib import resources
from typing import Any

import pandas as pd
import yaml

from metricprobe.analysis.labels.naming import scorer_labels
from metricprobe.analysis.stats.resampling import Interval
from metricprobe.engine.config import PACKAGE

RECOMPUTED = "The figure beside ours is an independent recomputation on the released data."


def published(experiment: str) -> Any:
    """The figures of conf/experiment/published/, which serve only for comparison."""
    file = resources.files(PACKAGE) / "experiment" / "published" / f"{experiment}.yaml"
    return yaml.safe_load(file.read_text("utf-8"))


def finding(
    name: str,
    figure: float | None,
    ours: Interval | float | None,
    *,
    tolerance: float,
    n: int | None = None,
    deviation: str = "",
    note: str = "",
) -> dict[str, Any]:
    """A row of findings.csv.

    `deviation` says how this run departs from the published protocol (a sample, other data,
    another model). Such a run is never `reproduced`, however close its number is.
    """
    value, low, high = ours if isinstance(ours, tuple) else (ours, math.nan, math.nan)
    if value is None:
        status = "not_run"
    else:
        is_close = figure is not None and abs(value - figure) <= tolerance
        status = "reproduced" if is_close and not deviation else "differs"
    return {
        "finding": name,
        "published": math.nan if figure is None else float(figure),
        "ours": math.nan if value is None else float(value),
        "tolerance": tolerance,
        "status": status,
        "ci_low": low,
        "ci_high": high,
        "n": math.nan if n is None else n,
        "note": " ".join(filter(None, [deviation, note])),
        "deviation": deviation,
    }


def scaled(interval: Interval, factor: float) -> Interval:
    return Interval(*(factor * bound for bound in interval))


def interval_of(row: Mapping[Any, Any]) -> Interval:
    return Interval(row["value"], row["ci_low"], row["ci_high"])


def labelled_rows(summary: pd.DataFrame) -> Iterator[tuple[str, dict[Any, Any]]]:
    return zip(scorer_labels(summary), summary.to_dict("records"), strict=True)
