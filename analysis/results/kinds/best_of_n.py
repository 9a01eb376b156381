"""Best-of-n: whether the outputs that a metric picks are better."""

import functools
from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.labels.typography import decimals_for, even_parts, number
from metricprobe.analysis.results.claims.best_of_n import best_of_n_claims
from metricprobe.analysis.results.kind import Kind, Plots, View, featured
from metricprobe.analysis.results.selections import (
    BASELINES,
    INTERVALS,
    grid,
    named,
    parts,
    plain_cell,
    titled,
)
from metricprobe.analysis.reward.best_of_n import COLUMNS, MOST_OF_THE_GAIN
from metricprobe.analysis.reward.pools import BASELINE
from metricprobe.analysis.stats.resampling import LEVEL
from metricprobe.analysis.tables.table import Cell, Table

_MOST_PANELS, _MOST_STEPS = 12, 3


def _parts(view: View) -> Iterator[tuple[str, list[pd.DataFrame]]]:
    """The curves, their tests against the baselines, and their shapes."""
    curves, tests, shapes = (named(view.record.details[name], view.record) for name in COLUMNS)
    return parts(curves, tests[tests["against_selection"] == BASELINE], shapes)


def _tables(_: pd.DataFrame, view: View) -> Iterator[Table]:
    for part, (curves, tests, shapes) in _parts(view):
        yield featured(_curve_table(part, curves, shapes, _direction(curves)))
        yield _test_table(part, tests, _decimals(curves))


def _decimals(curves: pd.DataFrame) -> int:
    return decimals_for(curves["human"])


def _direction(curves: pd.DataFrame) -> str:
    """Read from the oracle, since the runs of a sweep may differ in it."""
    oracle = _baseline(curves, "oracle")["human"]
    return "Lower" if oracle.iloc[-1] < oracle.iloc[0] else "Higher"


def _baseline(curves: pd.DataFrame, name: str) -> pd.DataFrame:
    return curves[(curves["selection"] == BASELINE) & (curves["metric"] == name)]


def _curve_table(part: str, curves: pd.DataFrame, shapes: pd.DataFrame, direction: str) -> Table:
    largest, decimals = int(curves["n"].max()), _decimals(curves)
    doubled = [2**power for power in range(1, (largest - 1).bit_length())]
    steps = [some[0] for some in even_parts(doubled, -(-len(doubled) // _MOST_STEPS))]
    ends = {row["label"]: _shape(row) for row in shapes.to_dict("records")}
    body = []
    for label, own in curves.groupby("label", sort=False):
        by_n = own.rename(columns={"human": "value"}).set_index("n").to_dict("index")
        body.append(
            [
                Cell(str(label)),
                Cell(ends.get(label, "")),
                *(Cell(number(by_n[n]["value"], decimals)) for n in steps),
                plain_cell(by_n[largest], decimals),
            ]
        )
    return Table(
        name=f"best of n {part}".strip(),
        caption=titled(
            part, f"Mean human score of the pick from n outputs. {direction} is better."
        ),
        header=["Picked by", "Curve", *(f"n = {n}" for n in [*steps, largest])],
        rows=body,
        labels=2,
        note=" ".join(_notes(curves, shapes)),
    )


def _shape(row: dict[Any, Any]) -> str:
    return row["shape"] if pd.isna(row["n"]) else f"{row['shape']} at {row['n']:.0f}"


def _notes(curves: pd.DataFrame, shapes: pd.DataFrame) -> Iterator[str]:
    last = curves.iloc[-1]
    yield f"Ranges are {INTERVALS} ({last['n_sources']:,} sources)."
    if smaller := last["n_sources"] - last["n_whole"]:
        yield f"A pool of fewer than n outputs is taken whole; {smaller:,} have under {last['n']}."
    if len(best := _baseline(curves, "best_system")):
        yield f"The best system, {best['system'].iloc[0]}, was chosen on these same ratings."
    if "flattens" in set(shapes["shape"]):
        yield f"A curve flattens where it has {MOST_OF_THE_GAIN:.0%} of its largest gain."
    if "mbr" in set(curves["selection"]):
        yield "MBR scores each of the n against the rest of its whole pool."


def _test_table(part: str, tests: pd.DataFrame, decimals: int) -> Table:
    rows = tests[tests["against_metric"] != "oracle"]
    rows = rows.assign(
        row="over " + rows["against_metric"].map(BASELINES),
        value=rows["difference"],
        is_significant=rows["p_holm"] < LEVEL,
    )
    caption = titled(part, "Gain in human score of the pick from the whole pool.")
    note = (
        f"A positive gain is better. Ranges are {INTERVALS}. * Differs from zero (paired test, "
        f"p < {LEVEL} after Holm's correction within the column)."
    )
    return grid(f"best of n gains {part}".strip(), caption, rows, decimals, note)


def _figures(rows: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis.figures import Plot
    from metricprobe.analysis.figures.best_of_n import best_of_n_curves

    for part, (curves,) in parts(rows):
        scores = view.named(curves[curves["selection"] != BASELINE])
        caption = (
            "The mean human score of the output that each score picks from n. "
            f"{_direction(curves)} is better. Bands are {INTERVALS}."
        )
        for page in even_parts(list(scores["score"].unique()), _MOST_PANELS):
            own = [scores[scores["score"].isin(page)], curves[curves["selection"] == BASELINE]]
            draw = functools.partial(best_of_n_curves, pd.concat(own, ignore_index=True))
            is_answer = "recommendation" not in view.record.details
            yield Plot(f"best of n {part}".strip(), titled(part, caption), draw, is_answer)


KINDS = [
    Kind(
        name="best_of_n",
        columns=COLUMNS["best_of_n"],
        place=62,
        tables=_tables,
        figures=_figures,
        claims=best_of_n_claims,
    ),
    *(Kind(name=name, columns=COLUMNS[name]) for name in ("best_of_n_tests", "best_of_n_shapes")),
]
