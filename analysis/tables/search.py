"""The tables of a search."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.items import scored_items
from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import FEWEST_ITEMS
from metricprobe.analysis.labels.typography import number
from metricprobe.analysis.search.shown import named_rows, rate_rows
from metricprobe.analysis.tables.layouts import INTERVALS, estimate_cell
from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.core.frames import BOUNDS, POOLED, SCORER, Record

_EXAMPLES_A_SPOT = 2
_RATES_CAPTION = "Discrimination (%) against a random error and against each sentence's worst"
_RATES_HEADER = ["n", "Tried", "Random", "Worst case"]
_NO_RANKING = (
    "n counts sentences. The worst case falls with the errors tried for each, and every score met "
    "its own errors, so these figures do not rank metrics."
)


def search_tables(record: Record, key: pd.DataFrame) -> Iterator[Table]:
    search, effort = (named_rows(record, name, key) for name in ("search", "search_effort"))
    if search is None or effort is None:
        return
    spots = named_rows(record, "discovered", key)
    members = named_rows(record, "discovered_items", key)
    yield _overview(search[search["probe"] == POOLED], effort, spots)
    if spots is not None:
        yield _spots(spots)
    if search["probe"].nunique() > 2:
        yield _by_probe(rate_rows(search[search["probe"] != POOLED]))
    if members is not None:
        yield _examples(record, members)
    yield _effort(effort)


def _overview(pooled: pd.DataFrame, effort: pd.DataFrame, spots: pd.DataFrame | None) -> Table:
    tested = dict(zip(effort["score"], effort["conditions_tested"], strict=True))
    confirmed = [] if spots is None else spots["score"].tolist()
    body = []
    for score, own in pooled.groupby("score", sort=False):
        stacks = own[own["statistic"] == "errors_tolerated"].to_dict("records")
        tolerated = estimate_cell(stacks[0] if stacks else {}, 2, percent=False)
        found = Cell(f"{confirmed.count(score)} of {tested[score]}")
        body.append([Cell(str(score)), *_rates(rate_rows(own)), tolerated, found])
    return Table(
        name="search",
        caption=f"{_RATES_CAPTION}.",
        header=["Score", *_RATES_HEADER, "Tolerated", "Spots"],
        rows=body,
        labels=1,
        note=(
            f"{_rates_note(rate_rows(pooled))} Tolerated: the most errors found in a text that "
            "does not score below the correct one, as a mean over sentences. Spots: conditions "
            "confirmed, of those tested; a metric that fails evenly has none."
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
    few = f" † Fewer than {FEWEST_ITEMS} sentences." * bool((rows["n"] < FEWEST_ITEMS).any())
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
