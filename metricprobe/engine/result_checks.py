"""Checks what a metric returns. Every metric's results are checked here alone."""

import math
from collections.abc import Iterable, Sequence, Sized
from numbers import Real
from typing import Any

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Metric, Output, Result
from metricprobe.core.types import Segment
from metricprobe.metrics.judge.base import LanguageModelJudge

# A score may leave its range by this much: a cosine in float32 can be 1.0000001.
_ROUNDING = 1e-5


def is_open_to_checks(metric: Metric) -> bool:
    """Whether it is asked about a few more texts than a run needs. A judge's calls may be paid."""
    return metric.is_external and not isinstance(metric, LanguageModelJudge)


def checked_results(metric: Metric, segments: Sequence[Segment], returned: Any) -> list[Result]:
    """What a metric returned, with plain floats."""
    outputs = metric.outputs
    results = list(returned) if isinstance(returned, Iterable) else [returned]
    if not all(_holds_scores(result, len(outputs)) for result in results):
        raise UserError(
            f"{metric.origin} must return a list of Results, each with a tuple of "
            f"{len(outputs)} score(s)."
        )
    if len(results) != len(segments):
        raise UserError(
            f"{metric.origin} returned {len(results)} scores for {len(segments)} candidates. "
            "It must return one for each, in order."
        )
    checked = []
    for segment, result in zip(segments, results, strict=True):
        if result.why_missing:
            checked.append(Result((math.nan,) * len(outputs), result.flags, result.seen))
            continue
        pairs = zip(result.values, outputs, strict=True)
        values = tuple(_checked_score(metric, segment, value, output) for value, output in pairs)
        flags = result.flags if segment.candidate else (*result.flags, "empty")
        checked.append(Result(values, flags, result.seen, result.statistics))
    return checked


def _holds_scores(result: object, count: int) -> bool:
    return (
        isinstance(result, Result)
        and isinstance(result.values, Sized)
        and len(result.values) == count
    )


def _checked_score(metric: Metric, segment: Segment, value: Any, output: Output) -> float:
    if getattr(value, "ndim", None) == 0:  # a NumPy or torch scalar
        value = value.item()
    if not (isinstance(value, float | Real) and math.isfinite(value)):
        fault = "A score must be a finite number."
    elif not output.low - _ROUNDING <= float(value) <= output.high + _ROUNDING:
        fault = f"Its stated range is {output.low:g} to {output.high:g}: correct one or the other."
    else:
        return float(value)
    raise UserError(f"{metric.origin} gave {value!r:.60} for {segment.candidate[:60]!r}. {fault}")
