"""The results of a search."""

import functools
from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.items import scored_items
from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import FEWEST_ITEMS, in_percent, statistic_rows
from metricprobe.analysis.labels.typography import number
from metricprobe.analysis.results.claims.search import search_claims
from metricprobe.analysis.results.kind import Kind, MergedOn, Plots, View, featured
from metricprobe.analysis.results.standings import Standing, placed
from metricprobe.analysis.search.results import COLUMNS, ERRORS, STACK_COLUMNS, STACKS
from metricprobe.analysis.search.shown import RATES, named_rows, rate_rows
from metricprobe.analysis.tables.layouts import INTERVALS, estimate_cell
from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.core.frames import BOUNDS, POOLED, SCORER, SUITE_COLUMNS, Record

_EXAMPLES_A_SPOT = 2
_RATES_CAPTION = "Discrimination (%) against a random error and against each sentence's worst"
_RATES_HEADER = ["n", "Tried", "Random", "Worst case"]
_NO_RANKING = (
    "n counts sentences. The worst case falls with the errors tried for each, and every score met "
    "its own errors, so these figures do not rank metrics."
)


def _tables(search: pd.DataFrame, view: View) -> Iterator[Table]:
    names = ("search", "search_effort", "discovered", "discovered_items")
    search, effort, spots, members = (named_rows(view.record.details[n], view.key) for n in names)
    if search.empty:
        return
    yield featured(_overview(search[search["probe"] == POOLED], effort, spots))
    yield featured(_spots(spots))
    if search["probe"].nunique() > 2:
        yield _by_probe(rate_rows(search[search["probe"] != POOLED]))
    if len(members):
        yield _examples(view.record, members)
    yield _effort(effort)


def _overview(pooled: pd.DataFrame, effort: pd.DataFrame, spots: pd.DataFrame) -> Table:
    tested = dict(zip(effort["score"], effort["conditions_tested"], strict=True))
    confirmed = spots["score"].tolist()
    body = []
    for score, own in pooled.groupby("score", sort=False):
        stacks = own[own["statistic"] == "errors_tolerated"].to_dict("records")
        tolerated = estimate_cell(stacks[0] if stacks else {}, 2, percent=False)
        found = Cell(f"{confirmed.count(score)} of {tested[score]}")
        body.append([Cell(str(score)), *_rates(rate_rows(own)), tolerated, found])
    return Table(
        name="search",
        caption=f"{_RATES_CAPTION}.",
        header=["Score", *_RATES_HEADER, "Errors tolerated", "Blind spots"],
        rows=body,
        labels=1,
        note=(
            f"{_rates_note(rate_rows(pooled))} Errors tolerated: the most errors found in a text "
            "that does not score below the correct one, as a mean over sentences. Blind spots: "
            "conditions confirmed, of those tested; a metric that fails evenly has none."
        ),
    )


def _by_probe(rows: pd.DataFrame) -> Table:
    body = [
        [Cell(str(score)), Cell(printed_label(probe)), *_rates(own)]
        for (score, probe), own in rows.groupby(["score", "probe"], sort=False)
    ]
    return Table(
        name="search by probe",
        caption=f"{_RATES_CAPTION}, by probe.",
        header=["Score", "Probe", *_RATES_HEADER],
        rows=body,
        labels=2,
        note=(
            f"{_rates_note(rows)} The budget goes to the probes with most failures: where little "
            "was tried, search that probe alone."
        ),
    )


def _rates(rows: pd.DataFrame) -> list[Cell]:
    drawn, worst = rows.assign(is_few=rows["n"] < FEWEST_ITEMS).to_dict("records")
    counts = [Cell(f"{worst['n']:,}"), Cell(number(worst["edits_tried"], 1))]
    return [*counts, _rate(drawn), _rate(worst)]


def _rates_note(rows: pd.DataFrame) -> str:
    few = f" † Fewer than {FEWEST_ITEMS} sentences." if (rows["n"] < FEWEST_ITEMS).any() else ""
    return f"{INTERVALS} {_NO_RANKING}{few}"


def _effort(effort: pd.DataFrame) -> Table:
    stages = ["drawn", "guided", "stacked"]
    body = [
        [
            Cell(row["score"]),
            Cell(f"{row['calls']:,}"),
            *(Cell(f"{row[f'{stage}_failures']:,} of {row[stage]:,}") for stage in stages),
        ]
        for row in effort.to_dict("records")
    ]
    return Table(
        name="search effort",
        caption="The metric calls of the search, and the failures among the items of each stage.",
        header=["Score", "Calls", "Drawn at random", "Guided", "Stacked"],
        rows=body,
        labels=1,
    )


def _spots(spots: pd.DataFrame) -> Table:
    body = [
        [
            *(Cell(str(row[name])) for name in ("score", "rank", "description")),
            Cell(f"{row['n']:,}"),
            _rate({**row, "value": row["failure_rate"]}),
            Cell(number(100 * row["rest_failure_rate"], 1)),
            Cell("<0.001" if row["p_holm"] < 0.001 else number(row["p_holm"], 3)),
        ]
        for row in spots.to_dict("records")
    ]
    return Table(
        name="discovered",
        caption="Blind spots that the search discovered, with failure rates (%) on held-out text.",
        header=["Score", "Rank", "Condition", "n", "Fails", "Rest", "p"],
        rows=body,
        labels=3,
        note=(
            f"{INTERVALS} A failure is an error that does not score below the correct text. "
            "p is corrected for the conditions tested, by Holm's method."
        ),
    )


def _examples(record: Record, members: pd.DataFrame) -> Table:
    """The shortest failures, which are the easiest to read."""
    items = scored_items(record, ["item_id", "source_id", "a", "b"]).astype({"layer": "Int64"})
    failures = items[items["outcome"] < 1]
    rows = members.merge(failures[["item_id", *SCORER, "source_id", "a", "b"]])
    body = []
    for (score, rank), own in rows.groupby(["score", "rank"], sort=False):
        short = own.sort_values("a", key=lambda texts: texts.str.len(), kind="stable")
        for row in short.drop_duplicates("source_id").head(_EXAMPLES_A_SPOT).to_dict("records"):
            body.append([Cell(str(score)), Cell(str(rank)), Cell(row["a"]), Cell(row["b"])])
    return Table(
        name="discovered examples",
        caption="Examples of each blind spot: the wrong text does not score below the correct one.",
        header=["Score", "Rank", "Correct", "Wrong"],
        rows=body,
        labels=4,
    )


def _rate(row: dict[Any, Any]) -> Cell:
    return estimate_cell(row | {bound: 100 * row[bound] for bound in BOUNDS}, 1, percent=True)


def _figures(search: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis import figures

    caption = (
        "Discrimination against a random error, and against the worst that the search found "
        f"for each sentence; n counts sentences. {figures.LINES}"
    )
    rows = named_rows(search, view.key)
    yield from figures.paged("search", caption, figures.worst_cases, rows, "probe")
    spots = named_rows(view.record.details["discovered"], view.key)
    for score, own in spots.groupby("score", sort=False):
        caption = f"The blind spots of {score}, on held-out sentences. {figures.LINES}"
        draw = functools.partial(figures.discovered_spots, own)
        yield figures.Plot(f"discovered {score}", caption, draw)


def _standings(search: pd.DataFrame, view: View) -> Iterator[Standing]:
    rows = in_percent(statistic_rows(named_rows(search, view.key), *RATES))
    cells = [
        (f"{row['score']}, {RATES[row['statistic']]}", estimate_cell(row, 1, percent=True))
        for row in rows[rows["probe"] == POOLED].to_dict("records")
    ]
    title = "Discrimination (%) against a random error, and against each sentence's worst."
    note = "The dashes mark chance. Each metric met its own errors, so this is no ranking."
    yield Standing(title, note, placed(cells, 0, 100), 50)


KINDS = [
    Kind(
        name="search",
        columns=COLUMNS["search"],
        place=25,
        combining="recomputed",
        tables=_tables,
        figures=_figures,
        standings=_standings,
        claims=search_claims,
    ),
    *(
        Kind(name=name, columns=COLUMNS[name], combining="recomputed")
        for name in ("discovered", "discovered_items", "search_effort")
    ),
    Kind(name="found", columns=SUITE_COLUMNS, combining="recomputed"),
    Kind(name=ERRORS, columns=["item_id", "text_id", "turn"], combining=MergedOn(["item_id"])),
    Kind(name=STACKS, columns=STACK_COLUMNS, combining=MergedOn([*SCORER, "text_id"])),
]
