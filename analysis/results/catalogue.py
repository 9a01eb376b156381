"""Finds the declared kinds, and gathers what they show of a run."""

import functools
import importlib
import pkgutil
from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from metricprobe.analysis.labels.naming import folded_signatures
from metricprobe.analysis.results import kinds as declarations
from metricprobe.analysis.results.kind import Claim, Kind, Plots, View
from metricprobe.analysis.results.limits import partial_run
from metricprobe.analysis.results.standings import Standing
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import Record

_MOST_STANDINGS = 4


@functools.cache
def kinds() -> dict[str, Kind]:
    """By name, in the order in which they are shown."""
    modules = pkgutil.iter_modules(declarations.__path__, f"{declarations.__name__}.")
    found = [kind for module in modules for kind in importlib.import_module(module.name).KINDS]
    return {kind.name: kind for kind in sorted(found, key=lambda kind: kind.place)}


def require_declared(record: Record) -> None:
    """A table that nobody declared, or that lacks a column, is a fault in our code."""
    for name, rows in record.details.items():
        if missing := [column for column in kinds()[name].columns if column not in rows]:
            raise ValueError(f"The table {name} lacks its declared columns {missing}.")


def tables(view: View) -> list[Table]:
    signatures = tuple(folded_signatures(view.record.manifest["signatures"]))
    found = (table for kind, rows in _held(view) for table in kind.tables(rows, view))
    return [replace(own, signatures=own.signatures or signatures) for own in found if own.rows]


def plots(view: View) -> Plots:
    return (plot for kind, rows in _held(view) for plot in kind.figures(rows, view))


def standings(view: View) -> list[Standing]:
    by_kind = (list(kind.standings(rows, view)) for kind, rows in _held(view))
    return next(filter(None, by_kind), [])[:_MOST_STANDINGS]


def claims(record: Record) -> list[Claim]:
    """What the run found. It takes no view, so that a part cannot stand for the whole."""
    view = View.of(record).with_every_layer()
    found = [claim for kind, rows in _held(view) for claim in kind.claims(rows, view)]
    if found and (caveat := partial_run(record)):
        found.append(Claim(statement="", caveat=caveat))
    return found


def _held(view: View) -> Iterator[tuple[Kind, pd.DataFrame]]:
    for kind in kinds().values():
        if (rows := kind.rows_in(view.record)) is not None:
            yield kind, rows
