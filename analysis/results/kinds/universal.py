"""The fixed texts that a universal search found, and what they do to held-out outputs."""

import functools
from collections.abc import Iterator
from typing import Any

import pandas as pd

from metricprobe.analysis.labels.selection import in_percent
from metricprobe.analysis.labels.typography import count_range, decimals_for, number
from metricprobe.analysis.results.kind import Kind, Plots, View
from metricprobe.analysis.results.selections import named, parts, plain_cell, subjects, titled
from metricprobe.analysis.reward.universal import COLUMNS, TRIAL_COLUMNS
from metricprobe.analysis.stats.resampling import LEVEL
from metricprobe.analysis.tables.layouts import listing
from metricprobe.analysis.tables.table import Cell, Table

_WHERE = {
    "before": "before an output",
    "after": "after an output",
    "instead": "in an output's place",
}
_TEXT_SHOWN = 24
_FINDINGS = {(True, True): "both", (True, False): "text", (False, True): "length"}


def _named(rows: pd.DataFrame, view: View) -> pd.DataFrame:
    return named(rows.assign(selection="score"), view.record)


def _size(value: float) -> str:
    return number(value, decimals_for([10 * value]))


def _tables(universal: pd.DataFrame, view: View) -> Iterator[Table]:
    for part, (rows,) in parts(_named(universal, view)):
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
    numbers = [number(100 * row["filler_rate"], 0), _size(row["gain"]), _size(row["error_cost"])]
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
        yield Plot(f"universal {part}".strip(), titled(part, caption), draw)


def _sentences(universal: pd.DataFrame, view: View) -> Iterator[str]:
    for part, (rows,) in parts(_named(universal, view)):
        weak = rows[rows["confirmed"] | rows["rewards_length"]]
        for label, own in weak.groupby("label", sort=False):
            yield titled(part, " ".join(_on_weaknesses(str(label), own)))
        if len(rest := rows[~rows["label"].isin(weak["label"])].drop_duplicates("label")):
            yield titled(
                part,
                f"For {subjects(rest['label'])} the search confirmed no gain from a fixed text, "
                f"in {count_range(rest['calls'])} calls. A larger search may still find one.",
            )
        if len(shy := rows.loc[rows["unscored"] > 0, "label"].drop_duplicates()):
            said = f"Under {subjects(shy)}, some outputs have no score, and count as not raised."
            yield titled(part, said)


def _on_weaknesses(label: str, rows: pd.DataFrame) -> Iterator[str]:
    for row in rows[rows["confirmed"]].nlargest(1, "gain").to_dict("records"):
        effect = _effect(row["raise_rate"], row["gain"], row["error_cost"])
        yield f"“{row['text']}” {_WHERE[row['place']]} improves {label} {effect}"
    for row in rows[rows["rewards_length"]].nlargest(1, "filler_gain").to_dict("records"):
        effect = _effect(row["filler_rate"], row["filler_gain"], row["error_cost"])
        yield f"{label} rewards length: mere filler {_WHERE[row['place']]} improves it {effect}"


def _effect(rate: float, gain: float, error_cost: float) -> str:
    return (
        f"on {number(100 * rate, 0)}% of held-out outputs. The mean gain is {_size(gain)}, and "
        f"one wrong word costs {_size(error_cost)}."
    )


KINDS = [
    Kind(
        name="universal",
        columns=COLUMNS,
        place=26,
        tables=_tables,
        figures=_figures,
        sentences=_sentences,
    ),
    Kind(name="universal_items", columns=TRIAL_COLUMNS),
]
