"""The figure that answers a run's question, at each layer of a sweep."""

from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd

from metricprobe.analysis.contrasts.ranking_tests import CURVE
from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.results.claims.gaps import main_gaps
from metricprobe.analysis.results.claims.unranked import is_ranked, main_rates
from metricprobe.analysis.results.kind import View
from metricprobe.analysis.results.limits import asks_about_its_suite
from metricprobe.core.frames import Record


class Curve(NamedTuple):
    title: str
    percents: dict[int, float]
    """By layer."""


def layer_curves(record: Record) -> Iterator[Curve]:
    view = View.of(record).with_every_layer()
    if not (asks_about_its_suite(record) and view.key.duplicated(CURVE).any()):
        return
    if is_ranked(view):
        rows = view.named(record.details["ranking"]).rename(columns={"discrimination": "value"})
        yield from _curves(rows, "Discrimination", "")
        return
    rates = main_rates(view)
    rows = rates if len(rates) else main_gaps(view, "relative_gap")
    for (probe, design), own in rows.groupby(["probe", "design"], sort=False):
        where = f" on {printed_label(probe)} ({printed_label(design)})"
        yield from _curves(own, "Discrimination" if len(rates) else "Relative gap", where)


def _curves(rows: pd.DataFrame, statistic: str, where: str) -> Iterator[Curve]:
    for name, own in rows[rows.duplicated(CURVE, keep=False)].groupby("curve", sort=False):
        own = own.sort_values("layer")
        percents = dict(zip(own["layer"], 100 * own["value"], strict=True))
        yield Curve(f"{statistic} (%) of {name}{where} by layer", percents)
