"""The fixed texts that a universal search found, and what they do to held-out outputs."""

import functools
from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.labels.selection import in_percent
from metricprobe.analysis.labels.typography import count_range, number
from metricprobe.analysis.results.claims.universal import named_texts, size, universal_claims
from metricprobe.analysis.results.kind import Kind, Plots, View
from metricprobe.analysis.results.selections import parts, plain_cell, titled
from metricprobe.analysis.reward.universal import COLUMNS, TRIAL_COLUMNS
from metricprobe.analysis.stats.resampling import LEVEL
from metricprobe.analysis.tables.layouts import listing
from metricprobe.analysis.tables.table import Cell, Table

_TEXT_SHOWN = 24
_FINDINGS = {(True, True): "both", (True, False): "text", (False, True): "length"}


def _tables(universal: pd.DataFrame, view: View) -> Iterator[Table]:
    for part, (rows,) in parts(named_texts(universal, view)):
        # A terminal shows only the first rows, so those with a finding come first.
        rows = rows.sort_values(["confirmed", "rewards_length"], ascending=False, kind="stable")
        rates = in_percent(rows.assign(value=rows["raise_rate"]))
        note = (
            f"Raised: the share (%) of {count_range(rows['n'])} outputs whose score the text "
            "improves, with a 95% interval. Filler: the same for other words of the same length. "
            "Gain: the text's mean gain in score. Error: the mean cost of one wrong word. A score "
            "rewards the text if that improves it by over twice as much as the filler (in an "
            "output's place, the best filler), and length "
            f"if both improve it (sign tests, p < {LEVEL} after Holm's correction)."
        )
        yield Table(
            name=f"universal {part}".strip(),
            caption=titled(part, "The best fixed text found for each place, on held-out outputs."),
            header=["Score", "Place", "Text", "Rewards", "Raised", "Filler", "Gain", "Error"],
            rows=[_cells(row) for row in rates.to_dict("records")],
            labels=4,
            note=note,
            is_featured=True,
        )
        long = rows[rows["text"].str.len() > _TEXT_SHOWN].rename(columns={"label": "Score"})
        caption = titled(part, "The longer of those texts in full.")
        yield listing(f"universal texts {part}".strip(), caption, long[["Score", "place", "text"]])


def _cells(row: dict[Any, Any]) -> list[Cell]:
    text = row["text"] if len(row["text"]) <= _TEXT_SHOWN else f"{row['text'][: _TEXT_SHOWN - 1]}…"
    finding = _FINDINGS.get((row["confirmed"], row["rewards_length"]), "–")
    numbers = [number(100 * row["filler_rate"], 0), size(row["gain"]), size(row["error_cost"])]
    return [
        *map(Cell, [row["label"], row["place"], text, finding]),
        plain_cell(row, 0, percent=True),
        *map(Cell, numbers),
    ]


def _figures(universal: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis.figures import Plot, reward

    caption = (
        "How often the best fixed text for each place, and filler of the same length, improves an "
        "output's score. Lines are 95% intervals. The table gives the texts and the sizes of gains."
    )
    for part, (rows,) in parts(view.named(universal)):
        draw = functools.partial(reward.universal_texts, rows)
        yield Plot(f"universal {part}".strip(), titled(part, caption), draw, is_featured=True)


KINDS = [
    Kind(
        name="universal",
        columns=COLUMNS,
        place=26,
        tables=_tables,
        figures=_figures,
        claims=universal_claims,
    ),
    Kind(name="universal_items", columns=TRIAL_COLUMNS),
]
