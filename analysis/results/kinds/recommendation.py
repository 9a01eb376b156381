"""Which metric to use: the verdicts, the evidence beside them, and the best one's weak spots."""

import functools
from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.contrasts import weak_spots
from metricprobe.analysis.labels.choice import OTHER_EVIDENCE, heading, measure, recommendations
from metricprobe.analysis.labels.selection import in_percent, pooled, statistic_rows
from metricprobe.analysis.labels.typography import decimals_for, number
from metricprobe.analysis.results.claims.recommendation import of_run, recommendation_claims
from metricprobe.analysis.results.kind import Kind, Plots, View, featured, row_by_row
from metricprobe.analysis.results.selections import titled
from metricprobe.analysis.results.standings import Standing, axis, placed
from metricprobe.analysis.systems.recommendation import COLUMNS
from metricprobe.analysis.tables.layouts import INTERVALS, estimate_cell
from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.core.frames import BOUNDS, POOLED, REAL, SCORER
from metricprobe.core.system_means import SYSTEM_MEAN

_RATES = ("discrimination", "major")
_MOST_PANELS = 4
_BEYOND = (
    "Beyond system is the mean of two discriminations, where the better-rated system wrote the "
    "better text and where it wrote the worse. Chance is 50."
)


def _estimates(rows: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """The deciding measure as `value` and then the others, each with its bounds, as printed."""
    found = {"value": rows if _is_tau(rows) else in_percent(rows)}
    for name in (name for name in OTHER_EVIDENCE if name in rows):
        ends = zip(BOUNDS, [name, f"{name}_low", f"{name}_high"], strict=True)
        own = rows.assign(**{bound: rows[column] for bound, column in ends})
        found[name] = in_percent(own) if name in _RATES else own
    return found


def _is_tau(rows: pd.DataFrame) -> bool:
    return bool(rows["basis"].iloc[0] == "kendall")


def _heading(name: str, rows: pd.DataFrame) -> str:
    return OTHER_EVIDENCE.get(name) or heading(rows["basis"].iloc[0])


def _cells(name: str, rows: pd.DataFrame) -> list[Cell]:
    """Only the deciding measure has an interval, and a link if it is on the listed pairs."""
    is_rate = name in _RATES or (name == "value" and not _is_tau(rows))
    decimals = 1 if is_rate else decimals_for(rows["value"]) if name == "best_of_n" else 3
    if name != "value":
        return [Cell(number(value, decimals)) for value in rows["value"]]
    cells = [
        estimate_cell(row | {"is_best": row["verdict"] == "best"}, decimals, percent=is_rate)
        for row in rows.to_dict("records")
    ]
    is_listed = rows["basis"].iloc[0].startswith("real_errors")
    return [
        cell._replace(estimate=_for_link(cell.estimate) if is_listed else None) for cell in cells
    ]


def _for_link(row: Any) -> dict[str, Any]:
    labels = {name: row[name] for name in SCORER}
    return labels | {"probe": POOLED, "design": REAL}


def _verdict(row: dict[Any, Any]) -> str:
    """The file's `worse` covers all that is not recommended, which a reader must see apart."""
    if row["is_baseline"]:
        return "baseline"
    is_open = row["verdict"] == "worse" and not row["is_lower"]
    return "unproven" if is_open else str(row["verdict"]).replace("_", " ")


def _tables(rows: pd.DataFrame, view: View) -> Iterator[Table]:
    for run, own in recommendations(rows, view.every_score):
        estimates, seconds = _estimates(own), own["seconds_per_1000"]
        headings = {name: _heading(name, own) for name in estimates}
        if view.is_digest:
            estimates.pop("discrimination", None)
            headings["major"] = "Major (%)"
        columns = {
            "Score": list(map(Cell, own["score"])),
            "Verdict": [Cell(_verdict(row)) for row in own.to_dict("records")],
            **{headings[name]: _cells(name, one) for name, one in estimates.items()},
            "Seconds": [Cell(number(x, decimals_for([x]) - (x < 100))) for x in seconds],
        }
        table = Table(
            name=f"recommendation {run}".strip(),
            caption=titled(run, f"Recommendation by {measure(own)}."),
            header=list(columns),
            rows=list(map(list, zip(*columns.values(), strict=True))),
            labels=2,
            note=" ".join(_notes(own, {cell.text for cell in columns["Verdict"]}, view)),
        )
        yield featured(table)


def _notes(rows: pd.DataFrame, verdicts: set[str], view: View) -> Iterator[str]:
    if "as good" in verdicts:
        yield "As good: a paired test, corrected by Holm's method, cannot tell it from the best."
    if "unproven" in verdicts:
        yield "Unproven: not clearly above chance, or above a ranking of the systems."
    if rows["basis"].iloc[0].endswith("beyond_system"):
        yield _BEYOND
    if view.is_digest and "major" in rows:
        yield "Major is beyond system, on major errors."
    if "best_of_n" in rows:
        yield "Best-of-n is the mean human score of the pick."
    yield f"Seconds are for 1,000 texts, where a score was computed here. {INTERVALS}"


def _standings(rows: pd.DataFrame, view: View) -> Iterator[Standing]:
    for run, own in recommendations(rows, view.every_score):
        own = own.dropna(subset="value")
        if own.empty:
            continue
        shown, chance = _estimates(own)["value"], 0 if _is_tau(own) else 50
        low, high = axis(shown, chance)
        cells = zip(own["score"], _cells("value", shown), shown.to_dict("records"), strict=True)
        places = [
            placed([(name, cell._replace(estimate=row))], low, high)[0]._replace(cell=cell)
            for name, cell, row in cells
        ]
        note = "Higher is better. The dashes mark chance, and the lines are 95% intervals."
        title = titled(run, f"Ranking by {measure(own)}.")
        yield Standing(title, note, places, 100 * (chance - low) / (high - low))


def _lines(rows: pd.DataFrame, run: str, view: View) -> dict[str, tuple[float, str]]:
    """What a trivial choice gets, by the column that it stands in."""
    lines = {"value": (0.0 if _is_tau(rows) else 50.0, "chance"), "major": (50.0, "chance")}
    lines |= {"discrimination": (50.0, "chance"), "kendall": (0.0, "chance")}
    summary = pooled(statistic_rows(view.record.summary, "discrimination"))
    if len(known := summary[summary["metric"] == SYSTEM_MEAN]) == 1:
        lines["discrimination"] = 100 * known["value"].item(), "knowing only the system"
    if (curves := of_run(view, "best_of_n", run)) is not None:
        own = curves[curves["dimension"] == rows["dimension"].iloc[0]]
        own = own.query("selection == 'baseline' and metric == 'best_system'")
        lines |= {"best_of_n": (own["human"].iloc[-1], "the best system")} if len(own) else {}
    return lines


def _figures(rows: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis.figures import LINES, Plot
    from metricprobe.analysis.figures.choice import verdicts

    for run, own in recommendations(rows, view.every_score):
        estimates, lines = _estimates(own), _lines(own, run, view)
        if len(estimates) > _MOST_PANELS:
            del estimates["kendall"]
        if own["value"].notna().any():
            panels = {_heading(name, own): one for name, one in estimates.items()}
            marks = {_heading(name, own): line for name, line in lines.items()}
            caption = titled(run, f"The verdicts rest on the first panel: {measure(own)}. {LINES}")
            yield Plot(f"recommendation {run}", caption, functools.partial(verdicts, panels, marks))


def _spot_tables(rows: pd.DataFrame, view: View) -> Iterator[Table]:
    if not view.is_digest:
        yield row_by_row("weak_spots", rows.drop(columns="n_sources"), view)


KINDS = [
    Kind(
        name="recommendation",
        columns=[*COLUMNS, "dimension"],
        place=5,
        tables=_tables,
        figures=_figures,
        standings=_standings,
        claims=recommendation_claims,
    ),
    Kind(name="weak_spots", columns=weak_spots.COLUMNS, place=23, tables=_spot_tables),
]
